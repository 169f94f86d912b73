"""`weathergage calibrate`: a survey from photos."""

from os.path import realpath
from pathlib import Path

import click

from engine.refusals.errors import BadInput
from engine.text import LANGUAGES, Language, Wording, say

_FILE = click.Path(path_type=Path, readable=False)


@click.command("calibrate")
@click.argument("photos", metavar="PHOTO...", nargs=-1, required=True, type=_FILE)
@click.option("--table", "table_file", required=True, type=_FILE, help="The table file.")
@click.option("--out", required=True, type=_FILE, help="Where to save the calibration.")
@click.option(
    "--lens", type=_FILE, help="An earlier calibration of this camera: two or three photos then do."
)
@click.option("--language", type=click.Choice(LANGUAGES), default="en", show_default=True)
def command(
    photos: tuple[Path, ...], table_file: Path, out: Path, lens: Path | None, language: Language
) -> None:
    """Survey the lens and the references.

    Each photo shows the references and the survey sheet, lying flat on another part of the mat.
    """
    from engine.files.documents import read_document
    from engine.files.json_files import read_json, write_json
    from engine.table import Table
    from vision.calibration import Calibration
    from vision.photos import read_photo
    from vision.survey import Survey

    if realpath(out) in map(realpath, (table_file, *photos)):
        raise BadInput(say("survey-would-overwrite", file=click.format_filename(out)))
    survey = Survey(read_document(table_file, Table), read_json(lens, Calibration) if lens else None)
    unused = [
        (click.format_filename(photo), problem)
        for photo in photos
        if (problem := survey.add(read_photo(photo)).problem)
    ]
    progress = survey.progress
    if not progress.positions:
        raise BadInput(say("survey-photo-unusable", photo=unused[0][0], cause=unused[0][1]))
    write_json(out, survey.calibration())

    saved = say("survey-saved", file=click.format_filename(out), positions=progress.positions)
    skipped = [say("survey-photo-unused", photo=name, cause=cause) for name, cause in unused]
    for line in (*skipped, saved, *progress.notes, progress.message):
        click.echo(Wording(language)(line))
