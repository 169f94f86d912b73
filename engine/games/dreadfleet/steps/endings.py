"""How a move can be ended, and what is called before the press."""

from engine.core.calls import to_play
from engine.core.commands import Place
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Ruling
from engine.core.sides import named
from engine.core.sides import other as opponent
from engine.core.situation import Situation
from engine.display.signals import Count
from engine.games.dreadfleet.allowances import activation_of, allowance_of, can_anchor
from engine.games.dreadfleet.boarding import boarding_ahead
from engine.games.dreadfleet.commands import EndMove
from engine.games.dreadfleet.gunnery import must_declare, shot_call
from engine.games.dreadfleet.moves import is_allowed, scene_before
from engine.games.dreadfleet.state import State
from engine.games.dreadfleet.steps.broadside import target_choices
from engine.movement import drift
from engine.text import Message, in_turn, say


def endings(state: State, situation: Situation, piece: str, passage: Ruling) -> list[Choice]:
    """The best shot, no shot, and then the others. Under M8 the box may not pick a target."""
    plain = Choice(label=say("dread-check-move", piece=piece), command=EndMove(piece=piece), piece=piece)
    if not is_allowed(passage):
        return [plain.but(shows=situation.towards(piece))]
    flees = any(reason.rule == "V8" for reason in passage.reasons)
    choices = [] if flees else shots_after_moving(state, situation, piece)
    plain = plain.but(
        label=say("dread-done-no-shot" if choices else "dread-done", piece=piece),
        command=EndMove(piece=piece, hold_fire=True),
        shows=Count(number=0) if choices else situation.towards(piece),
    )
    choices.insert(0 if must_declare(state) else 1, plain)
    return choices + anchor_choices(state, situation, piece)


def shots_after_moving(state: State, situation: Situation, piece: str) -> list[Choice]:
    return target_choices(state, situation, piece, lambda target: EndMove(piece=piece, target=target))


def anchor_choices(state: State, situation: Situation, piece: str, anyway: bool = False) -> list[Choice]:
    anchored = state.vessels[piece].anchored
    if not anchored and not can_anchor(state, situation, piece):
        return []
    label = say("dread-weigh-anchor" if anchored else "dread-drop-anchor", piece=piece)
    return [Choice(label=label, command=EndMove(piece=piece, anchor=not anchored, anyway=anyway))]


def drifting(state: State, situation: Situation, piece: str) -> list[Choice]:
    """W5, for a ship that must move and is seen not to have."""
    active = activation_of(state, situation, piece)
    if situation.standing(piece) is None or situation.poses[piece] != active.start:
        return []
    pose = drift(scene_before(situation, active), piece, allowance_of(state, active))
    label = say("dread-drift", piece=piece)
    return [Choice(label=label, command=Place(piece=piece, pose=pose), piece=piece)] if pose else []


def with_verdict(prompt: Prompt, state: State, situation: Situation, piece: str, passage: Ruling) -> Prompt:
    """Calls the move, and what its first choice would lead to."""
    first, boarding = prompt.choices[0], boarding_ahead(state, situation, piece)
    prompt = prompt.but(rulings=(passage, *boarding), shows=passage.shows, call=passage.call)
    if not is_allowed(passage):
        return prompt
    shot, is_legal = first.ruling, passage.answer == "yes"
    said: list[Message] = [
        passage.call,
        *(one.call for one in boarding),
        *([shot_call(shot)] if shot else ()),
    ]
    if is_legal and not (shot or boarding):
        said.insert(0, say("dread-call-declare" if must_declare(state) else "dread-call-legal", piece=piece))
    if state.hands_off and state.mode == "light":
        has_met = any(reason.rule in ("V4", "V7", "V8", "V9") for reason in passage.reasons)
        is_plain = is_legal and not (has_met or must_declare(state) or (shot and shot.answer == "close"))
        following = _next_to_play(state, piece) if is_plain else None
        first = first.but(hands_off=following is not None)
        said.append(following or say("call-press"))
    return prompt.but(call=in_turn(*said), choices=(first, *prompt.choices[1:]))


def _next_to_play(state: State, piece: str) -> Message | None:
    """T5. None when the phase ends with this piece."""
    side = state.side_of(piece)
    sides = (opponent(side), side)[: 1 + state.rules.leftovers_act] if side else ()
    return next((to_play(named(s)) for s in sides if set(state.yet_to_act(s)) - {piece}), None)
