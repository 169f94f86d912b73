"""The wind that players set, and each ship's angle to it."""

import math
from bisect import bisect_right
from typing import NamedTuple, get_args

from engine.core.close_calls import answer_by_die, close_call, rule_it
from engine.core.draft import Draft
from engine.core.prompts import Form, Option, PickInput, Prompt, pick
from engine.core.ruling import Reason, Ruling
from engine.core.situation import Situation
from engine.display.shapes import Shape
from engine.display.signals import Count, Wind
from engine.games.signal_close_action.commands import RuleAttitude, SetWind, occasional
from engine.games.signal_close_action.events import WindSet
from engine.games.signal_close_action.ship_events import AttitudeRuled
from engine.games.signal_close_action.state import Attitude, Battle, RuledAttitude
from engine.games.signal_close_action.words import (
    COMPASS,
    POINT_DEG,
    attitude_text,
    centimetres,
    compass_point,
)
from engine.measuring.doubt import WIDER
from engine.refusals.errors import AgainstRules, BadInput
from engine.table.pose import Pose, turn_deg
from engine.text import Message, say, verbatim

ATTITUDES: tuple[Attitude, ...] = get_args(Attitude)

_UNTURNED_DEG = 1.0
_LINE_MM = 120.0


class Trim(NamedTuple):
    """How a ship lies to the wind."""

    off_deg: float
    """From her bow to the eye of the wind; positive to starboard."""
    attitudes: tuple[Attitude, ...]
    """The ruling, and on a close call the other that it could be."""
    is_players_word: bool = False

    @property
    def badge(self) -> Message:
        attitude, angle = attitude_text(self.attitudes[0]), round(abs(self.off_deg))
        return say("signal-badge", attitude=attitude, angle=angle, answers=len(self.attitudes))

    @property
    def sentence(self) -> Message:
        angle = round(abs(self.off_deg), 1)
        side = "none" if angle in (0, 180) else "starboard" if self.off_deg > 0 else "port"
        return say("signal-why-wind", angle=angle, side=side)


def trim_of(battle: Battle, situation: Situation, ship: str) -> Trim | None:
    pose, wind, word = situation.poses.get(ship), battle.wind, battle.ships[ship].ruled
    if pose is None or wind is None:
        return None
    off_deg = turn_deg(pose.heading_deg, wind.from_deg)
    # The wind is given in the mat's frame, so the whole of the heading's uncertainty counts.
    margin = WIDER * pose.uncertainty_deg
    slack = max(_UNTURNED_DEG, margin)
    if word and word.wind_deg == wind.from_deg and abs(turn_deg(word.heading_deg, pose.heading_deg)) <= slack:
        return Trim(off_deg, (word.attitude,), is_players_word=True)
    limits, angle = battle.rules.wind_angles.limits, round(abs(off_deg), 6)
    nearest = min(limits, key=lambda limit: abs(limit - angle))
    nudges = (0.0, margin, -margin) if nearest > angle else (0.0, -margin, margin)
    attitudes = dict.fromkeys(ATTITUDES[bisect_right(limits, angle + nudge)] for nudge in nudges)
    return Trim(off_deg, tuple(attitudes)[:2])


def wind_ruling(battle: Battle, situation: Situation, ship: str) -> Ruling | None:
    trim = trim_of(battle, situation, ship)
    if trim is None:
        return None
    pose, (first, *others) = situation.poses[ship], map(attitude_text, trim.attitudes)
    texts = [trim.sentence, *(say("table-could-be", first=first, second=other) for other in others)]
    texts += [say("signal-log-attitude", ship=ship, attitude=first)] if trim.is_players_word else []
    eye = Pose(x_mm=pose.x_mm, y_mm=pose.y_mm, heading_deg=pose.heading_deg + trim.off_deg)
    angle = verbatim(f"{abs(trim.off_deg):.0f}°")
    return Ruling(
        title=say("signal-ship-and-wind", ship=ship),
        verdict=trim.badge,
        answer="close" if others else "plain",
        reasons=tuple(Reason(rule=None, text=text) for text in texts),
        shapes=(
            Shape(kind="line", role="arc", points=(pose.point, pose.to_mat(_LINE_MM))),
            Shape(kind="line", role="range", points=(pose.point, eye.to_mat(_LINE_MM)), label=angle),
        ),
        shows=Count(number=ATTITUDES.index(trim.attitudes[0]) + 1, of=len(ATTITUDES)),
    )


def move_call(battle: Battle, situation: Situation, ship: str) -> Message | None:
    """The two things that players look up in their chart."""
    if not (
        ship in battle.ships and ship in situation.accepted and (trim := trim_of(battle, situation, ship))
    ):
        return None
    sailed = centimetres(math.dist(situation.accepted[ship].point, situation.poses[ship].point))
    return say("signal-call-sailed", ship=ship, distance=sailed, **trim.badge.args)


def wind_in_doubt(battle: Battle, situation: Situation, ship: str) -> Prompt | None:
    """It can wait, since only the players' chart knows whether it matters."""
    trim = trim_of(battle, situation, ship)
    if trim is None or len(trim.attitudes) == 1:
        return None
    first, second = map(attitude_text, trim.attitudes)
    answers = ((rule_it(attitude_text(a)), RuleAttitude(ship=ship, attitude=a)) for a in trim.attitudes)
    text = say("signal-ask-attitude", ship=ship, first=first, second=second)
    ruling, by_die = wind_ruling(battle, situation, ship), RuleAttitude(ship=ship)
    prompt = close_call(f"{ship} to the wind", None, text, answers, by_die, piece=ship, ruling=ruling)
    return prompt.but(aside=True)


def rule_attitude(draft: Draft[Battle], command: RuleAttitude) -> None:
    battle, ship, attitude, die = draft.state, command.ship, command.attitude, None
    battle.require_fighting(ship)
    trim = trim_of(battle, draft.situation, ship)
    if trim is None or battle.wind is None:
        raise AgainstRules(say("signal-no-angle", ship=ship))
    if attitude is None and len(trim.attitudes) > 1:
        (die,) = draft.dice.roll(1, "attitude", battle.turn.number, ship, *sorted(trim.attitudes))
        attitude = answer_by_die(draft.situation.rules, trim.attitudes, die)
    attitude = attitude or trim.attitudes[0]
    heading_deg = draft.situation.poses[ship].heading_deg
    word = RuledAttitude(attitude=attitude, heading_deg=heading_deg, wind_deg=battle.wind.from_deg)
    draft.emit(AttitudeRuled(ship=ship, word=word, die=die))


def set_wind(draft: Draft[Battle], command: SetWind) -> None:
    wind = draft.state.wind
    if command.from_deg is not None:
        wind = Wind(from_deg=command.from_deg % 360, strength=wind.strength if wind else None)
    if wind is None:
        raise BadInput(say("signal-wind-needs-direction"))
    draft.emit(WindSet(wind=wind if command.strength is None else wind.but(strength=command.strength)))


def wind_form(label: Message) -> Form:
    degrees = (point * POINT_DEG for point in range(len(COMPASS)))
    options = tuple(Option(value=deg, label=compass_point(deg), shows=Wind(from_deg=deg)) for deg in degrees)
    return occasional(
        label, SetWind, PickInput(key="from_deg", label=say("signal-wind-from"), options=options)
    )


def attitude_form(ship: str) -> Form:
    label = say("signal-rule-attitude")
    return occasional(
        label, RuleAttitude, pick("attitude", label, ((a, attitude_text(a)) for a in ATTITUDES)), ship=ship
    )
