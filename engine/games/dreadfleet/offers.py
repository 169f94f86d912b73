"""The choices and forms that several steps have in common."""

from collections.abc import Iterable

from engine.core.prompts import Choice
from engine.core.sides import Side, named
from engine.core.situation import Situation
from engine.display.signals import Bearing
from engine.games.dreadfleet.commands import NameSide, Pick, Proceed
from engine.games.dreadfleet.state import State
from engine.refusals.errors import AgainstRules
from engine.table.pose import bearing_deg
from engine.text import Message, say, verbatim


def proceed(label: Message) -> tuple[Choice]:
    return (Choice(label=label, command=Proceed()),)


def seat_bearing(state: State, side: Side) -> float:
    """A player is taken to stand behind their deployment zone."""
    scenario = state.terms.scenario
    xs, ys = zip(*scenario.deployment(side).zone_mm, strict=True)
    return bearing_deg(
        (scenario.width_mm / 2, scenario.height_mm / 2), (sum(xs) / len(xs), sum(ys) / len(ys))
    )


def towards_side(state: State, side: Side) -> Bearing:
    return Bearing(deg=seat_bearing(state, side), wide=True)


def side_choices(state: State, message_id: str, sides: Iterable[Side]) -> list[Choice]:
    return [
        Choice(
            label=say(message_id, side=named(side)),
            command=NameSide(side=side),
            shows=towards_side(state, side),
        )
        for side in sides
    ]


def piece_choices(situation: Situation, names: Iterable[str]) -> list[Choice]:
    return [
        Choice(label=verbatim(name), command=Pick(piece=name), piece=name, shows=situation.towards(name))
        for name in names
    ]


def picked(name: str | None, among: Iterable[str], rule: str) -> str:
    among = tuple(among)
    if name is None or name not in among:
        raise AgainstRules(say("dread-not-on-offer", among=among), rule)
    return name
