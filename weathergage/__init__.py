"""A camera referee for naval tabletop games.

Programs may rely on the command line, the HTTP routes and the names in `__all__`.
"""

from importlib.metadata import version

from engine.text import add_catalogues

__all__ = ["__version__"]
__version__ = version("weathergage")

add_catalogues(__file__)
