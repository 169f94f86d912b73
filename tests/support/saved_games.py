"""What a saved game must still hold when a later release opens it."""

from engine.core.seats import TABLE
from engine.text import ENGLISH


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
