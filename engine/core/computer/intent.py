"""What the box means to do about a prompt of its own, and what people are shown in that prompt's place."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.core.commands import Command
from engine.core.computer.captain import Course, Move, Role
from engine.core.computer.courses import order_of, shapes_of, way_to_go
from engine.core.computer.roles import GiveRoles
from engine.core.guidance import NUDGE, guidance, guidance_call
from engine.core.prompts import Choice, Prompt
from engine.core.situation import Situation
from engine.display.signals import Verdict
from engine.table.pose import Pose
from engine.text import SILENCE, Unit, aloud, in_turn, say


class PlayOn(Command):
    """Have the box step, or roll, now. It vouches for the `piece` being at its place. No game sees it."""

    type: Literal["play-on"] = "play-on"
    piece: str | None = None


@dataclass(frozen=True)
class Intent:
    """Like a sighting it is never stored: the same position gives the same one again."""

    since: int
    """The revision of the position that it was made for."""
    move: Move | None = None
    """With none, the prompt is left to people."""
    is_stuck: bool = False
    """It is left to them because the box has found no answer."""
    vouched: frozenset[str] = frozenset()
    """Models that count as being just at their places, on a person's word."""
    refused: Mapping[str, Pose] = field(default_factory=dict)
    """Where they stood when they looked near enough, but would not do."""

    def standing(self, situation: Situation) -> dict[str, Pose]:
        """The models that are near enough to their places, and where."""
        poses = {}
        for course in self.move.courses if self.move else ():
            now = situation.standing(course.piece)
            if course.piece in self.vouched:
                poses[course.piece] = course.pose
            elif now and now.is_near(course.pose, *course.within) and now != self.refused.get(course.piece):
                poses[course.piece] = now
        return poses

    def course_due(self, situation: Situation) -> Course | None:
        standing = self.standing(situation)
        return next((c for c in self.move.courses if c.piece not in standing), None) if self.move else None


def is_for_people(prompt: Prompt) -> bool:
    """Dice and cards of their own, which no captain need be asked about."""
    return not prompt.choices and bool(prompt.roll or prompt.card)


def as_shown(
    prompt: Prompt,
    role: Role,
    intent: Intent | None,
    situation: Situation,
    unit: Unit | None,
    *,
    is_held: bool,
) -> Prompt:
    """Any player may answer it, since nobody sits in the box's seat."""
    if is_for_people(prompt) or (intent and not intent.move):
        news = (say("computer-stuck", role=role.label),) if intent and intent.is_stuck else ()
        text = in_turn(*news, prompt.text) if news else prompt.text
        if prompt.roll and not prompt.choices:
            roll = Choice(label=say("computer-roll"), command=PlayOn(prompt=prompt.id))
            prompt = prompt.but(choices=(roll,))
        return prompt.but(seat=None, box_plays=role.name, text=text, call=text if news else prompt.call)
    take_back = Choice(
        label=say("computer-take-back", role=role.label),
        command=GiveRoles(roles=(role.name,), strength=None),
        confirm=say("computer-confirm-take-back", role=role.label),
    )
    text = say("computer-waits" if is_held else "computer-thinks", role=role.label)
    shown = Prompt(
        key=prompt.key,
        seat=None,
        box_plays=role.name,
        text=text,
        call=aloud(text) or SILENCE,
        choices=(Choice(label=say("computer-play-on"), command=PlayOn()), take_back),
        piece=prompt.piece,
    )
    if intent and intent.move:
        shown = _guiding(shown, intent, intent.move, situation, unit)
    return shown.issued(prompt.id)


def _guiding(shown: Prompt, intent: Intent, move: Move, situation: Situation, unit: Unit | None) -> Prompt:
    due = intent.course_due(situation)
    course = due or move.courses[-1]
    piece, sighting = course.piece, situation.sightings.get(course.piece)
    start = situation.accepted.get(piece)
    now = situation.board.told.get(piece) or (sighting.pose if sighting and sighting.seen else start)
    order = order_of(course, situation, unit)
    there = Choice(label=say("computer-is-there", piece=piece), command=PlayOn(piece=piece))
    shown = shown.but(
        text=order,
        why=move.why,
        call=aloud(order),
        unsaid=(move.why,),
        choices=(there, *shown.choices[1:]),
        piece=piece,
        shapes=shapes_of(course, situation),
        shows=way_to_go(course, now, situation.table.mat),
    )
    if due is None:
        return shown.but(shows=Verdict(status="legal"), call=SILENCE)
    if now and _has_set_out(course, start, now) and (steps := guidance(now, course.pose)):
        nudge = say("computer-nudge", piece=piece, steps=steps)
        return shown.but(text=in_turn(order, nudge), call=guidance_call(nudge))
    return shown


def _has_set_out(course: Course, start: Pose | None, now: Pose) -> bool:
    """Until then the order stands, and a knock does not cut it short."""
    if start is None:
        return now.is_near(course.pose, 10 * NUDGE[0], 180)
    is_on_its_way = not now.is_near(start, *course.within) and now.is_near(course.pose, *NUDGE)
    return is_on_its_way or not now.is_near(start, *NUDGE)
