"""`weathergage sample`: something to measure, for those with no table yet."""

import shlex
from pathlib import Path

import click

from engine.refusals.errors import BadInput
from engine.text import ENGLISH, say


@click.command("sample")
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
def command(folder: Path) -> None:
    """Write a rendered photo and its table file into FOLDER."""
    from engine.files.atomic import write_atomically
    from engine.files.reading import read_bytes
    from engine.refusals.limits import PICTURE_BYTES
    from vision.photos import encode_jpeg
    from vision.simulated.sample import TABLE_FILE, sample_photo

    photo, table = folder / "photo.jpg", folder / "table.toml"
    files = {table: TABLE_FILE.read_bytes(), photo: encode_jpeg(sample_photo(), quality=90)}
    for path, content in files.items():
        if path.exists() and read_bytes(path, PICTURE_BYTES) != content:
            raise BadInput(say("sample-would-overwrite", source=click.format_filename(path)))
    for path, content in files.items():
        write_atomically(path, content)
    click.echo(ENGLISH(say("sample-written")))
    click.echo("  " + shlex.join(["weathergage", "measure", str(photo), "--table", str(table)]))
