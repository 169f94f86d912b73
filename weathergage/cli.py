"""The `weathergage` command."""

import io
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import click

from engine.refusals.errors import WeathergageError

_MODULES = {
    "calibrate": "calibrate",
    "demo": "demo",
    "dice": "dice",
    "doctor": "doctor",
    "measure": "measure",
    "print": "print_",
    "sample": "sample",
    "serve": "serve",
    "voices": "voices",
}
_BAD_INPUT = 2
_INTERRUPTED = 130


class _LazyGroup(click.Group):
    """Imports only the command that is run: on a Pi, importing them all takes seconds."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = import_module(f"weathergage.commands.{_MODULES[cmd_name]}").command
        return command


@click.group(cls=_LazyGroup)
@click.version_option(package_name="weathergage")
def group() -> None:
    """A camera referee for naval tabletop games."""


def main(arguments: list[str] | None = None) -> None:
    """Run a command. Bad input of any kind ends in one plain message and status 2."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors in ("strict", "surrogateescape"):
        sys.stdout.reconfigure(errors="replace")  # a ship's name may not fit the terminal's encoding
    try:
        status = group.main(arguments or ["--help"], "weathergage", standalone_mode=False)
    except click.ClickException as error:
        _refuse(error.format_message())
    except WeathergageError as error:
        _refuse(str(error))
    except OSError as error:  # such as output sent to a full disk
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the same write again on its way out
        _refuse(str(error))
    except click.Abort:
        sys.exit(_INTERRUPTED)
    sys.exit(status if isinstance(status, int) else 0)


def _refuse(cause: str) -> NoReturn:
    click.echo(f"weathergage: {cause}", err=True)
    sys.exit(_BAD_INPUT)
