"""How a move can be ended, and what is called before the press."""

from collections.abc import Iterator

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
from engine.games.dreadfleet.moves import is_allowed, scene_before
from engine.games.dreadfleet.shots import guns_of, must_declare, rams_at, shot_call
from engine.games.dreadfleet.state import State
from engine.games.dreadfleet.steps.abilities import calls_on_activation
from engine.games.dreadfleet.steps.broadside import target_choices
from engine.games.dreadfleet.steps.contacts import hosts_reached, tokens_reached
from engine.movement import drift
from engine.text import SILENCE, Message, aloud, in_turn, say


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
    if not flees:
        choices = _collecting(state, situation, piece, _docking(state, situation, piece, choices))
    return choices + anchor_choices(state, situation, piece)


def _docking(state: State, situation: Situation, piece: str, choices: list[Choice]) -> list[Choice]:
    """V5. Docking would cost an escort its shot, so it comes first only when there is none."""
    if not hosts_reached(state, situation, piece):
        return choices
    label, command = say("dread-done-docking", piece=piece), EndMove(piece=piece, hold_fire=True, dock=True)
    choices = [choice.but(command=choice.command.but(dock=False)) for choice in choices]
    choices.insert(2 if len(choices) > 1 else 0, Choice(label=label, command=command, piece=piece))
    return choices


def _collecting(state: State, situation: Situation, piece: str, choices: list[Choice]) -> list[Choice]:
    """V4. Every ending takes the treasure, but for a last one that is otherwise like the first."""
    if not tokens_reached(state, situation, piece):
        return choices
    first, *others = (choice.but(command=choice.command.but(collect=True)) for choice in choices)
    label = say("dread-done-no-treasure", label=first.label)
    leave = first.but(label=label, command=first.command.but(collect=False), shows=None)
    if first.label.id == "dread-done":
        first = first.but(label=say("dread-done-collecting", piece=piece))
    return [first, *others, leave]


def shots_after_moving(state: State, situation: Situation, piece: str) -> list[Choice]:
    def ending(target: str, gun: int | None) -> EndMove:
        return EndMove(piece=piece, target=target, weapon=gun)

    return target_choices(state, situation, piece, ending, guns_of(state, piece))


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
    rams = _rams_ahead(state, situation, piece) if is_allowed(passage) else []
    verdict = aloud(passage.verdict) or SILENCE
    prompt = prompt.but(rulings=(passage, *rams, *boarding), shows=passage.shows, call=verdict)
    if not is_allowed(passage):
        return prompt
    shot, is_legal = first.ruling, passage.answer == "yes"
    sequel = [*_errands(first, piece), *map(shot_call, rams), *(one.call for one in boarding)]
    sequel += [shot_call(shot)] if shot else []
    if not is_legal:  # The players have the move to settle first, and hear the rest after the press.
        said, prompt = [verdict], prompt.but(unsaid=tuple(sequel))
    elif sequel:
        said = [passage.call, *sequel]
    else:
        legal = say("dread-call-declare" if must_declare(state) else "dread-call-legal", piece=piece)
        said = [legal, passage.call]
    if is_legal and state.mode == "light" and state.activation is None:
        said += calls_on_activation(state, situation, piece)
    if state.hands_off and state.mode == "light":
        has_met = any(reason.rule in ("V4", "V7", "V8", "V9") for reason in passage.reasons)
        guns = {
            c.command.weapon
            for c in prompt.choices
            if c.ruling and isinstance(c.command, EndMove) and c.command.piece == piece
        }
        is_plain = is_legal and not (
            has_met or len(guns) > 1 or must_declare(state) or (shot and shot.answer == "close")
        )
        following = _next_to_play(state, piece) if is_plain else None
        first = first.but(hands_off=following is not None)
        said.append(following or say("call-press"))
    return prompt.but(call=in_turn(*said), choices=(first, *prompt.choices[1:]))


def _rams_ahead(state: State, situation: Situation, piece: str) -> list[Ruling]:
    if not state.terms.vessels[piece].weapons:
        return []
    active = activation_of(state, situation, piece)
    met = (other for other in state.enemies(piece) if other not in active.touching)
    return [ram.ruling for other in met for ram in rams_at(state, situation, piece, other) if not ram.refusal]


def _errands(choice: Choice, piece: str) -> Iterator[Message]:
    if isinstance(ending := choice.command, EndMove):
        if ending.collect:
            yield say("dread-call-collects", piece=piece)
        if ending.dock:
            yield say("dread-call-docks", piece=piece)


def _next_to_play(state: State, piece: str) -> Message | None:
    """T5. None when the phase ends with this piece."""
    side = state.side_of(piece)
    sides = (opponent(side), side)[: 1 + state.rules.leftovers_act] if side else ()
    return next((to_play(named(s)) for s in sides if set(state.yet_to_act(s)) - {piece}), None)
