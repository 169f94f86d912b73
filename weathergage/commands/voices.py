"""`weathergage voices`."""

from pathlib import Path

import click

from engine.text import ENGLISH, LANGUAGES, Language, say
from weathergage.commands import options


@click.command("voices")
@click.argument("languages", nargs=-1, type=click.Choice(LANGUAGES))
@click.option("--into", type=options.FOLDER, help="By default, the folder that the box looks in.")
def command(languages: tuple[Language, ...], into: Path | None) -> int:
    """Fetch Piper's voices, about 60 MB each, for some languages or for all.

    The status is 1 if one could not be fetched.
    """
    from importlib.util import find_spec

    from device.voice.voices import fetch_voice, voices_folder
    from engine.refusals.errors import DeviceFault

    if not find_spec("piper"):
        click.echo(ENGLISH(say("voice-no-piper")), err=True)
        return 1
    status = 0
    for language in languages or LANGUAGES:
        try:
            model = fetch_voice(into or voices_folder(), language)
            click.echo(ENGLISH(say("voice-ready", name=model.stem, folder=str(model.parent))))
        except DeviceFault as fault:
            click.echo(fault, err=True)
            status = 1
    return status
