"""`python -m weathergage`."""

from weathergage.cli import main

main()
