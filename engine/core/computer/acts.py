"""The box's next act, worked out from a moment. Nothing here writes, so any thread may think."""

import logging
from dataclasses import dataclass, field, replace
from typing import Any

from engine.core.codec import parse_command
from engine.core.commands import Command
from engine.core.computer.asking import question_for
from engine.core.computer.captain import Answer, Decision, Move, Role
from engine.core.computer.intent import Intent, PlayOn, is_for_people
from engine.core.computer.strength import Strength
from engine.core.dice import Dice
from engine.core.match import Match
from engine.core.moment import Moment
from engine.core.prompts import DiceInput, Form, Prompt
from engine.refusals.errors import Stale
from engine.table.pose import Pose
from engine.text import Message, say

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Intend:
    prompt: Prompt
    intent: Intent


@dataclass(frozen=True)
class Play:
    prompt: Prompt
    role: Role
    command: Command
    why: Message | None = None
    moved: dict[str, Pose] = field(default_factory=dict)
    """The models that it has had moved, and where they stand."""


Act = Intend | Play


def next_act(moment: Moment) -> Act | None:
    """None while it waits: for people, for a model to be moved, or after an undo."""
    if not moment.match.board.computer or (moment.undo_request and moment.undo_request.is_open):
        return None
    keys = {prompt.key for prompt in moment.game_prompts}
    if any(not prompt.aside and prompt.key not in keys for prompt in moment.asked):
        return None  # To play on would close a dispute unanswered.
    for prompt in moment.asked:
        role, intent = moment.box_roles.get(prompt.key), moment.intents.get(prompt.id)
        if (
            role is None
            or is_for_people(prompt)
            or (intent and not intent.move and _is_fresh(moment, intent))
        ):
            continue
        return None if moment.holds_the_box and not intent else _act_on(moment, prompt, role, intent)
    return None


def urged_act(moment: Moment, command: PlayOn) -> Act:
    """What it does when a player will not wait."""
    shown = (one for one in moment.prompts if one.offers(command.type) and command.prompt in (None, one.id))
    key = next((one.key for one in shown), None)
    if key is None:
        raise Stale(say("referee-stale"))
    prompt = next(one for one in moment.asked if one.key == key)
    if prompt.roll and not prompt.choices:
        return Play(prompt, moment.box_roles[key], _rolled(moment, prompt.roll))
    intent = moment.intents.get(prompt.id)
    if intent and intent.move and command.piece:
        intent = replace(intent, vouched=intent.vouched | {command.piece})
    act = _act_on(moment, prompt, moment.box_roles[key], intent, is_urged=True)
    return act or Intend(prompt, intent or Intent(_revision(moment)))


def stuck_at(moment: Moment, prompt: Prompt) -> Intend:
    """A game never stops because the box cannot play it: people answer for it this once."""
    return Intend(prompt, Intent(_revision(moment), is_stuck=True))


def decision_on(
    moment: Moment,
    prompt: Prompt,
    role: str,
    strength: Strength,
    made: Move | None = None,
    standing: dict[str, Pose] | None = None,
) -> Decision | None:
    match: Match[Any] = moment.match
    if moment.situation.new_terrain:
        match = replace(match, board=match.board.but(poses=dict(moment.situation.accepted)))
    question = question_for(match, prompt.key, role, strength, made, standing)
    return match.game.captain.decide(question) if question and match.game.captain else None


def _act_on(
    moment: Moment, prompt: Prompt, role: Role, intent: Intent | None, *, is_urged: bool = False
) -> Act | None:
    try:
        if intent and intent.move and _is_fresh(moment, intent):
            return _taking(moment, prompt, role, intent, is_urged)
        decision = decision_on(moment, prompt, role.name, moment.match.board.computer[role.name])
    except Exception:
        _log.exception("The box could not decide")
        return stuck_at(moment, prompt)
    if isinstance(decision, Answer):
        match = moment.match
        if match.trail.open and match.game.rolls_unseen(match.state) and not is_urged:
            # The last shot may yet sink the ship that would answer it.
            return Intend(prompt, Intent(_revision(moment), waits=True))
        return Play(prompt, role, decision.command, decision.why)
    vouched = intent.vouched if intent and intent.move == decision else frozenset()
    return Intend(prompt, Intent(_revision(moment), decision, vouched=vouched))


def _taking(moment: Moment, prompt: Prompt, role: Role, intent: Intent, is_urged: bool) -> Act | None:
    move, standing = intent.move, intent.standing(moment.situation)
    assert move is not None
    seen = [moment.sightings[name] for name in standing.keys() - intent.vouched if name in moment.sightings]
    if intent.course_due(moment.situation) or (not is_urged and any(one.in_hand for one in seen)):
        return None
    decision = decision_on(moment, prompt, role.name, moment.match.board.computer[role.name], move, standing)
    if isinstance(decision, Answer):
        return Play(prompt, role, decision.command, decision.why or move.why, standing)
    astray = {
        course.piece: standing[course.piece]
        for course in move.courses
        if standing[course.piece] != course.pose
    }
    return Intend(prompt, replace(intent, refused=astray)) if astray else stuck_at(moment, prompt)


def _rolled(moment: Moment, form: Form) -> Command:
    """The state names the roll, so that undo cannot fish for a better one."""
    assert moment.saved is not None
    dice, state = Dice(moment.saved.seed), moment.match.state.model_dump_json()
    blanks = (blank for blank in form.inputs if isinstance(blank, DiceInput))
    faces = [face for blank in blanks for face in dice.roll(blank.count, state, sides=blank.sides)]
    return parse_command(moment.match.game, form.with_faces(faces))


def _revision(moment: Moment) -> int:
    return moment.change.revision if moment.change else 0


def _is_fresh(moment: Moment, intent: Intent) -> bool:
    """A correction or another seat's step leaves its prompt open, but may change what is best."""
    return intent.since == _revision(moment)
