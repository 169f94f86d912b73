"""What a saved game must still hold when a later release opens it."""

import json
from pathlib import Path

from engine.core.seats import TABLE
from engine.text import ENGLISH

DUE = json.loads((Path(__file__).parents[1] / "fixtures/format-1/games-due.json").read_text())
"""The summary of each game that the first release saved."""
# These two are sunk. That release showed them undamaged, and today's shows them as they went down.
DUE["dreadfleet"]["values"] |= {"Skylark": [12, 0, 2, 2, 6, 0], "Cinder": [11, 0, 1, 1, 6, 0]}


def summary(referee):
    """Only what players can see, so that it holds however the state is kept inside."""
    moment = referee.moment
    view = moment.view(TABLE)
    return {
        "turn": view.turn,
        "phase": view.phase,
        "wind": view.wind and [view.wind.from_deg, view.wind.strength],
        "poses": {name: [*pose.point, pose.heading_deg] for name, pose in moment.match.board.poses.items()},
        "values": {name: [stat.value for stat in card.stats] for name, card in view.cards.items()},
        "notes": [ENGLISH(entry.lines[0]) for entry in referee.log() if entry.kind == "note"],
        "steps": sum(entry.kind == "step" and not entry.undone for entry in referee.log()),
    }
