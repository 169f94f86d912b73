"""A battle as one HTML file that needs nothing else: chart, tracks, story and pictures."""

import base64
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from flask import render_template

from device.station import Station
from engine.base.units import Point
from engine.core.archive import public_entries
from engine.core.events import Accepted, Opened
from engine.core.journal import Entry
from engine.core.log import LogEntry, log_of, readable_events
from engine.core.moment import Moment
from engine.core.registry import AnyGame
from engine.core.seats import SPECTATOR
from engine.measuring import outline_points
from engine.refusals import limits
from engine.table import Piece
from engine.table.pose import Pose
from engine.text import Wording

_DASHES = ("none", "7 4", "2 3", "10 3 2 3", "14 6")
"""Sides differ by more than colour. In thousandths of the chart's width."""


@dataclass(frozen=True)
class _Track:
    piece: Piece
    poses: list[Pose]
    is_afloat: bool


def battle_report(station: Station, game_id: int, word: Wording) -> str:
    journal, history = station.referee.journal, station.referee.history_of(game_id)
    game, entries = history.game, list(public_entries(journal, history))
    end = Moment(history.match_at(entries[-1].head))
    word = word.in_units(end.match.unit)
    undone = {entry.undoes for entry in entries}
    played = [entry for entry in entries if entry.kind in ("step", "note") and entry.revision not in undone]
    log = log_of(game, played)
    pictured = [entry.revision for entry in log if entry.revision in station.evidence][
        -limits.REPORT_PICTURES :
    ]

    def told(entry: LogEntry) -> dict[str, Any]:
        jpeg = (
            station.evidence.picture(entry.revision, entry.rulings, word)
            if entry.revision in pictured
            else None
        )
        return {**entry.model_dump(context=word), "picture": jpeg and base64.b64encode(jpeg).decode()}

    parts = (part for entry in log for part in _by_turn(told(entry)))
    return render_template(
        "report.html",
        title=history.saved.title or word(game.title),
        game=word(game.title),
        day=history.saved.begun[:10],
        result=end.result and word(end.result.text),
        chart=_chart(end, _tracks(game, played, end), word),
        panels=[panel.model_dump(context=word) for panel in end.view(SPECTATOR).panels],
        turns=[(turn, list(group)) for turn, group in groupby(parts, lambda part: part["turn"])],
    )


def _by_turn(entry: dict[str, Any]) -> list[dict[str, Any]]:
    """An entry cut where a new turn begins. Its rulings and picture go with the first part."""
    lines = groupby(zip(entry["line_turns"], entry["lines"], strict=True), lambda pair: pair[0])
    first, *rest = ({"turn": turn, "lines": [line for _, line in group]} for turn, group in lines)
    return [entry | first, *({"kind": entry["kind"], "rulings": (), **part} for part in rest)]


def _tracks(game: AnyGame, played: Iterable[Entry], end: Moment) -> list[_Track]:
    poses: dict[str, list[Pose]] = {}
    for event in (event for entry in played for event in readable_events(game, entry)):
        if isinstance(event, Opened):
            poses = {name: [pose] for name, pose in event.poses.items()}
        elif isinstance(event, Accepted):
            poses.setdefault(event.piece, []).append(event.pose)
    board = end.match.board
    return [_Track(p, poses[p.name], p.name in board.poses) for p in board.table.pieces if p.name in poses]


def _chart(end: Moment, tracks: list[_Track], word: Wording) -> dict[str, Any]:
    table, shapes = end.match.board.table, end.view(SPECTATOR).shapes
    points = [(0.0, 0.0), (table.mat.width_mm, table.mat.height_mm)]
    points += [point for shape in shapes for point in shape.points]
    (west, east), (south, north) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    unit = (east - west) / 1000
    box = (west - 10 * unit, -north - 10 * unit, 1020 * unit, north - south + 20 * unit)
    sides = list(dict.fromkeys(seat.side for seat in end.seats))

    def dashes(side: str | None) -> str:
        pattern = _DASHES[sides.index(side) % len(_DASHES)] if side in sides else "1 4"
        return pattern if pattern == "none" else " ".join(f"{int(n) * 2 * unit:.1f}" for n in pattern.split())

    return {
        "box": " ".join(f"{mm:.0f}" for mm in box),
        "unit": unit,
        "mat": table.mat,
        "areas": [(shape.role, _path(shape.points)) for shape in shapes if shape.kind != "mark"]
        + [("land", _path(terrain.outline_mm)) for terrain in table.terrain],
        "key": [
            (seat.side, word(seat.label), _DASHES[sides.index(seat.side) % len(_DASHES)])
            for seat in end.seats
        ],
        "tracks": [
            {
                "name": track.piece.name,
                "side": track.piece.side,
                "dashes": dashes(track.piece.side),
                "line": _path(pose.point for pose in track.poses),
                "base": _path(track.poses[-1].to_mat(y, x) for x, y in outline_points(track.piece.base)),
                "end": track.poses[-1].point,
                "is_afloat": track.is_afloat,
            }
            for track in tracks
        ],
    }


def _path(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{-y:.1f}" for x, y in points)
