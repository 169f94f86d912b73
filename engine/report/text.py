"""A report as aligned tables, for people."""

import math

from babel.numbers import format_decimal

from engine.base.units import PACE_MM
from engine.measuring import Call, Measurement
from engine.report.report import Report
from engine.text import Wording, say

_CALLS: tuple[Call, ...] = ("band", "contact", "arc", "enfilade", "sight")
_PIECE_COLUMNS = ("piece", "side", "east", "north", "heading", "within")


def report_text(report: Report, wording: Wording) -> str:
    parts = [_pieces(report, wording)] if report.scene.poses else []
    if report.pairs:
        unit_mm, pattern = (PACE_MM, "0.00") if wording.units == "paces" else (10.0, "0.0")
        rows = [
            [pair.firer, pair.target, _figure(pair.range_mm / unit_mm, pattern, wording)]
            + [_ruling(pair, call, wording) for call in _CALLS]
            for pair in report.pairs
        ]
        parts.append(_aligned(("from", "to", wording.units, *_CALLS), rows, {2}, wording))
    notes = list(report.warnings)
    if unseen := tuple(p.name for p in report.scene.table.pieces if p.name not in report.scene.poses):
        notes.insert(0, say("report-unseen", names=unseen))
    if not report.scene.terrain and any(pair.sight != "blocked" for pair in report.pairs):
        notes.insert(0, say("report-no-terrain"))
    if any(pair.close_calls for pair in report.pairs):
        notes.insert(0, say("report-close-calls"))
    if notes:
        parts.append("\n".join(map(wording, notes)))
    return "\n\n".join(parts)


def _pieces(report: Report, wording: Wording) -> str:
    def figure(value: float) -> str:
        return _figure(value, "0.0", wording)

    rows = []
    for name, piece in report.scene.pieces.items():
        pose = report.scene.poses[name]
        place = [figure(pose.x_mm), figure(pose.y_mm), f"{figure(round(pose.heading_deg, 1) % 360)}°"]
        mm, deg = (
            figure(math.ceil(bound * 10) / 10) for bound in (pose.uncertainty_mm, pose.uncertainty_deg)
        )
        doubt = f"±{mm} mm ±{deg}°"
        rows.append([name, piece.side or "", *place, doubt])
    return _aligned(_PIECE_COLUMNS, rows, {2, 3, 4}, wording)


def _figure(value: float, pattern: str, wording: Wording) -> str:
    return format_decimal(value, pattern, locale=wording.language)


def _ruling(pair: Measurement, call: Call, wording: Wording) -> str:
    """A close call lists what it could be, the likeliest first."""
    verdicts = pair.could_be.get(call, (getattr(pair, call),))
    words = (wording(say("report-verdict", verdict=f"{call}-{verdict}".lower())) for verdict in verdicts)
    return "/".join(words) + ("?" if len(verdicts) > 1 else "")


def _aligned(columns: tuple[str, ...], rows: list[list[str]], to_right: set[int], wording: Wording) -> str:
    rows = [[wording(say("report-column", column=column)) for column in columns], *rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            (cell.rjust if n in to_right else cell.ljust)(widths[n]) for n, cell in enumerate(row)
        ).rstrip()
        for row in rows
    )
