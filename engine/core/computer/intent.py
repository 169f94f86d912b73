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
    waits: bool = False
    """It has an answer that needs no hand, and holds it until people have finished with the last shot."""
    is_stuck: bool = False
    """It is left to them because the box has found no answer."""
    vouched: frozenset[str] = frozenset()
    """Models that count as being at their places on a person's word, unless they are seen near enough."""
    refused: Mapping[str, Pose] = field(default_factory=dict)
    """Where they stood when they looked near enough, but would not do."""

    @property
    def leaves_it_to_people(self) -> bool:
        return not (self.move or self.waits)

    def standing(self, situation: Situation) -> dict[str, Pose]:
        """The models that are near enough to their places, and where."""
        poses = {}
        for course in self.move.courses if self.move else ():
            is_vouched = course.piece in self.vouched
            now = _in_view(situation, course.piece) if is_vouched else situation.standing(course.piece)
            if now and now.is_near(course.pose, *course.within) and now != self.refused.get(course.piece):
                poses[course.piece] = now
            elif is_vouched:
                poses[course.piece] = course.pose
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
    if is_for_people(prompt) or (intent and intent.leaves_it_to_people):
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
    if intent and intent.waits:
        text = say("computer-waits-for-shot")
    shown = Prompt(
        key=prompt.key,
        seat=None,
        box_plays=role.name,
        text=text,
        call=aloud(text) or SILENCE,
        choices=(Choice(label=say("computer-play-on"), command=PlayOn()), take_back),
        piece=prompt.piece,
        # Cards may still be laid for the last shot. Its own is not called until it has taken the model.
        card=prompt.card and (prompt.card.earlier or prompt.card),
    )
    if intent and intent.move:
        shown = _guiding(shown, intent, intent.move, situation, unit)
    return shown.issued(prompt.id)


def _guiding(shown: Prompt, intent: Intent, move: Move, situation: Situation, unit: Unit | None) -> Prompt:
    due = intent.course_due(situation)
    course = due or move.courses[-1]
    piece = course.piece
    start, seen = situation.accepted.get(piece), _in_view(situation, piece)
    now = seen or start
    order = order_of(course, situation, unit)
    there = Choice(label=say("computer-is-there", piece=piece), command=PlayOn(piece=piece))
    if seen and piece not in situation.board.told and not seen.is_near(course.pose, *NUDGE):
        # A press out of habit would have it fire from a place that it has not reached.
        there = there.but(confirm=say("computer-confirm-is-there", piece=piece))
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


def _in_view(situation: Situation, piece: str) -> Pose | None:
    """Even if it has yet to come to rest."""
    sighting = situation.sightings.get(piece)
    return situation.board.told.get(piece) or (sighting.pose if sighting and sighting.seen else None)


def _has_set_out(course: Course, start: Pose | None, now: Pose) -> bool:
    """Until then the order stands, and a knock does not cut it short."""
    if start is None:
        return now.is_near(course.pose, 10 * NUDGE[0], 180)
    is_on_its_way = not now.is_near(start, *course.within) and now.is_near(course.pose, *NUDGE)
    return is_on_its_way or not now.is_near(start, *NUDGE)
