"""`weathergage print`: the markers, cards and guides, at true scale."""

from pathlib import Path

import click

from engine.refusals.errors import BadInput
from engine.table import Mat, Table
from engine.text import LANGUAGES, Language, Wording, say
from vision.camera_models import CAMERA_MODELS
from vision.printing.job import PAPERS, PARTS, Chart, Paper, Part, PrintJob
from vision.printing.tints import NO_TINT, PRESETS, code_of, tint_named

_FILE = click.Path(path_type=Path, readable=False)


@click.command("print")
@click.option("--table", "table_file", type=_FILE, help="The table file.")
@click.option("--mat", nargs=2, metavar="WIDTH HEIGHT", help="Without a table file: the mat, in millimetres.")
@click.option("--game", "game_name", metavar="NAME", help="Add this game's usual pieces to the table.")
@click.option("--out", type=_FILE, default="weathergage.pdf", show_default=True)
@click.option(
    "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True
)
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Print this part; may be repeated.")
@click.option("--piece", "pieces", multiple=True, help="Print this piece's markers; may be repeated.")
@click.option(
    "--camera",
    type=click.Choice(list(CAMERA_MODELS)),
    default="module3",
    show_default=True,
    help="The camera to advise on.",
)
@click.option("--spares", type=click.IntRange(0), default=0, help="Add this many unused markers.")
@click.option("--spare-size", type=click.IntRange(4), default=18, show_default=True, help="In millimetres.")
@click.option(
    "--tint",
    "tint_name",
    metavar="COLOUR",
    help=f"Print cards in the mat's colour: #rrggbb, {', '.join(PRESETS)}, or {NO_TINT} (the default).",
)
@click.option("--tint-from", type=_FILE, help="Take that colour from a photo of the mat and its references.")
@click.option("--faint", is_flag=True, help="Make tinted markers fainter, for a well-lit table.")
@click.option("--address", help="Add a QR code of the box's address, such as http://weathergage.local.")
@click.option("--language", type=click.Choice(LANGUAGES), default="en", show_default=True)
def command(
    table_file: Path | None,
    mat: tuple[str, str] | None,
    game_name: str | None,
    out: Path,
    paper: Paper,
    only: tuple[Part, ...],
    pieces: tuple[str, ...],
    camera: str,
    spares: int,
    spare_size: int,
    tint_name: str | None,
    tint_from: Path | None,
    faint: bool,
    address: str | None,
    language: Language,
) -> None:
    """Write a PDF of markers, cards and guides, and advise on marker size and camera height."""
    from device.buttons.card import CARD_TITLE, card_tables
    from engine.core.registry import DEFAULT_GAME, pick_game
    from engine.files.atomic import write_atomically
    from engine.report import piece_named
    from vision.printing.advice import advise
    from vision.printing.document import make_pdf

    name = click.format_filename(out)
    if out.suffix.lower() != ".pdf":
        raise BadInput(say("print-not-pdf", source=name))
    table, wording = _table(table_file, mat), Wording(language)
    if tint_from:
        if tint_name is not None:
            raise BadInput(say("tint-or-photo"))
        tint_name = _colour_in(tint_from, table, wording)
    tint = tint_named(NO_TINT if tint_name is None else tint_name, faint)
    if faint and not tint:
        raise BadInput(say("tint-faint-alone"))
    picked = pick_game(game_name or DEFAULT_GAME)
    # With no game named, only the wind marks are wanted of it, and the table's pieces must not trouble it.
    played_on = table if game_name else Table(mat=table.mat)
    has_wind = "wind" in only or not (only or pieces)
    opening = picked.open(played_on, None, None) if game_name or has_wind else None
    table = opening.table if opening and game_name else table
    job = PrintJob(
        paper=paper,
        parts=only or (("cards", "flags", "spares", "address") if pieces else PARTS),
        pieces=[piece_named(piece, table, "--piece") for piece in pieces] or None,
        spares=spares,
        spare_mm=spare_size,
        wind_marks=picked.game.wind_marks(opening.terms, opening.table) if opening else {},
        buttons=Chart(CARD_TITLE, card_tables()),
        address=address,
        tint=tint,
    )
    write_atomically(out, make_pdf(table, job, wording))
    for message in (*advise(table, CAMERA_MODELS[camera], tint).messages, say("print-written", source=name)):
        click.echo(wording(message))


def _colour_in(photo: Path, table: Table, wording: Wording) -> str:
    from vision.photos import read_photo
    from vision.printing.mat_colour import mat_colour
    from vision.tracker import Tracker

    grey, colour = read_photo(photo), read_photo(photo, colour=True)
    reading = Tracker(table.but(pieces=())).observe(grey, 0.0)
    try:
        found = mat_colour(grey, colour, reading, table)
    except BadInput as refusal:
        raise BadInput(say("file-in", source=click.format_filename(photo), cause=refusal.message)) from None
    for message in (say("tint-taken", colour=code_of(found.colour)), *found.doubts):
        click.echo(wording(message))
    return code_of(found.colour)


def _table(table_file: Path | None, size: tuple[str, str] | None) -> Table:
    from engine.files.documents import read_document
    from engine.files.problems import checked
    from engine.table.references import standard_references

    if table_file and not size:
        return read_document(table_file, Table)
    if size and not table_file:
        mat = checked(Mat, {"width_mm": size[0], "height_mm": size[1]}, "--mat")
        return Table(mat=mat, references=standard_references(mat))
    raise BadInput(say("print-table-or-mat"))
