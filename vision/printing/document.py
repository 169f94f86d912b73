"""Gathers the parts of a print job into one PDF."""

from collections.abc import Iterator
from threading import Lock

from engine.refusals.errors import BadInput
from engine.table import Table
from engine.text import ENGLISH, Length, Wording, say
from vision.printing import cards, mat, notices
from vision.printing.job import PARTS, Part, PrintJob
from vision.printing.pages import Section, typeset
from vision.printing.spares import free_ids

# ReportLab's fonts are shared by the whole process, and keep a position in their file.
_typesetting = Lock()


def make_pdf(table: Table, job: PrintJob | None = None, wording: Wording = ENGLISH) -> bytes:
    """The same job always gives the same bytes."""
    job = job or PrintJob()
    with _typesetting:
        sections = [
            section
            for part in PARTS
            if part in job.parts
            for section in _sections(part, table, job, wording)
            if section.blocks
        ]
        if not sections:
            raise BadInput(say("print-nothing"))
        return typeset(sections, job.paper, wording)


def _sections(part: Part, table: Table, job: PrintJob, wording: Wording) -> Iterator[Section]:
    pieces = [piece for piece in table.pieces if job.pieces is None or piece.name in job.pieces]
    match part:
        case "references":
            blocks = list(mat.references(table, wording))
            yield Section(say("print-references-title"), say("print-references-how"), blocks)
        case "survey":
            yield Section(say("print-survey-title"), say("print-survey-how"), [mat.survey_sheet()])
        case "cards":
            whole = [(piece, cards.card(piece, table.dictionary, wording)) for piece in pieces]
            blocks = sorted((card for _, card in whole if card), key=lambda card: -card.height)
            yield Section(say("print-cards-title"), say("print-cards-how"), blocks, job.tint)
            large = (piece for piece, card in whole if card is None)
            blocks = [label for piece in large for label in cards.labels(piece, table.dictionary, wording)]
            yield Section(say("print-labels-title"), say("print-labels-how"), blocks, job.tint)
        case "flags":
            blocks = [flag for piece in pieces for flag in cards.flags(piece, table.dictionary, wording)]
            yield Section(say("print-flags-title"), say("print-flags-how"), blocks, job.tint)
        case "spares":
            blocks = [
                cards.loose_marker(n, job.spare_mm, table.dictionary)
                for n in free_ids(job.spares, table, avoid=job.reserved_ids)
            ]
            how = say("print-spares-how", size=Length(mm=job.spare_mm, unit="mm"))
            yield Section(say("print-spares-title"), how, blocks, job.tint)
        case "wind":
            blocks = list(mat.wind_marks(table.mat, job.wind_marks, wording))
            yield Section(say("print-wind-title"), say("print-wind-how"), blocks)
        case "tray" if table.tray and table.tray.marker:
            tab = mat.tray_tab(table.tray.marker, table.tray.height_mm, table.dictionary, wording)
            yield Section(say("print-tray-title"), say("print-tray-how"), [tab])
        case "buttons" if job.buttons:
            yield Section(job.buttons.title, None, list(notices.chart_tables(job.buttons, wording)))
        case "address" if job.address is not None:
            yield Section(
                say("print-address-title"), say("print-address-how"), [notices.address_code(job.address)]
            )
