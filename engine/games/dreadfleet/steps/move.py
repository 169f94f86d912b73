"""The move step, and the desperate manoeuvre that can take its place (V1 to V3, V6)."""

import math
from collections.abc import Iterable, Mapping
from typing import Literal

from engine.core.events import Accepted, ReturnAsked
from engine.core.flow.events import Narrated, Rolled
from engine.core.flow.step import Plan
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Ruling
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.games.dreadfleet.allowances import allowance_of, can_anchor, can_manoeuvre, what_holds
from engine.games.dreadfleet.commands import EndMove, Fire, GiveOrder, Manoeuvre, MoveAgain
from engine.games.dreadfleet.events import ActivationSet
from engine.games.dreadfleet.moves import allowance_text, is_allowed, passage_of, scene_before
from engine.games.dreadfleet.offers import picked
from engine.games.dreadfleet.ship_events import FlagSet, LockSet
from engine.games.dreadfleet.shots import guns_of
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.boarding import Board
from engine.games.dreadfleet.steps.broadside import (
    ChooseTarget,
    Shoot,
    check_enemy,
    check_target,
    target_choices,
)
from engine.games.dreadfleet.steps.contacts import Collect, Contacts, Dock
from engine.games.dreadfleet.steps.endings import anchor_choices, drifting, endings, with_verdict
from engine.games.dreadfleet.steps.launch import launch, put_beside
from engine.games.dreadfleet.steps.orders import ChooseOrder
from engine.games.dreadfleet.steps.step import CommandTest, PieceStep, Roll, Step
from engine.games.dreadfleet.suggested_moves import suggested_move
from engine.movement import judge_move
from engine.refusals.errors import AgainstRules
from engine.table.pose import Pose
from engine.text import aloud, in_turn, say


class Move(PieceStep):
    rule, takes = "V1", (EndMove, MoveAgain, Manoeuvre, Fire, GiveOrder)
    kind: Literal["move"] = "move"
    ending: EndMove | None = None
    """Given already, by a player who moved first and pressed afterwards."""
    queried: bool = False
    """The players have been told that the move is not legal, and may now allow it."""
    orders: bool = False
    """It can still be given an order. Moving without one says that it gets none."""

    def movable(self, state: State) -> Iterable[str]:
        return (self.piece, *(state.escorts_to_launch(self.piece) if state.mode == "light" else ()))

    def proposals(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        return suggested_move(state, situation, state.active.seat, [self.piece])

    def run(self, draft: Play) -> Plan | None:
        return None if self.ending is None else self._end(draft, self.ending)

    def ask(self, state: State, situation: Situation) -> Prompt:
        piece, active, passage = self.piece, state.active, passage_of(state, situation, self.piece)
        has_moved, accepts = piece in situation.moves, self.queried and not is_allowed(passage)
        allowance = allowance_text(allowance_of(state, active))
        text = say("dread-ask-move", piece=piece, allowance=allowance)
        choices = self._endings(state, situation, passage, accepts)
        if active.extra_shots and passage.answer != "close":
            shots = target_choices(state, situation, piece, lambda target, _: Fire(target=target))
            choices += [s.but(label=say("dread-fire-under-way", target=s.piece or "")) for s in shots]
        choices += ChooseOrder(piece=piece).choices(state) if self._takes_orders(state) else []
        if self._may_manoeuvre(state):
            choices.append(Choice(label=say("dread-manoeuvre"), command=Manoeuvre()))
        call = aloud(text, allowance=aloud(allowance, "asked") or allowance)
        prompt = self.prompt(active.seat, text, choices, piece=piece, call=call)
        if has_moved or accepts:
            prompt = with_verdict(prompt, state, situation, piece, passage)
        if not accepts:
            return prompt
        text = say("dread-ask-queried", piece=piece)
        return prompt.but(text=text, call=in_turn(prompt.call, aloud(text)))

    def _endings(self, state: State, situation: Situation, passage: Ruling, accepts: bool) -> list[Choice]:
        """Next alone never allows an illegal move, nor leaves in place a ship that the wind would carry."""
        piece, has_moved = self.piece, self.piece in situation.moves
        if has_moved and not accepts:
            return endings(state, situation, piece, passage)
        label = say("dread-allow-it") if accepts else say("dread-stay", piece=piece)
        back = Choice(label=say("dread-move-again"), command=MoveAgain())
        return [
            *([back] if has_moved else drifting(state, situation, piece)),
            Choice(label=label, command=EndMove(piece=piece, anyway=accepts), piece=piece),
            *anchor_choices(state, situation, piece, anyway=accepts),
        ]

    def answer(self, draft: Play, command: EndMove | MoveAgain | Manoeuvre | Fire | GiveOrder) -> Plan:
        match command:
            case EndMove():
                check_ending(draft.state, draft.situation, command, [self.piece])
                return self._end(draft, command)
            case MoveAgain():
                draft.emit(ReturnAsked(piece=self.piece))
                return (Move(piece=self.piece, orders=self.orders),)
            case GiveOrder():
                if not self._takes_orders(draft.state):
                    raise AgainstRules(say("dread-too-late-for-order", piece=self.piece), "O1")
                return (*ChooseOrder(piece=self.piece).answer(draft, command), Move(piece=self.piece))
            case Manoeuvre():
                if not self._may_manoeuvre(draft.state):
                    raise AgainstRules(say("dread-no-manoeuvre", piece=self.piece), "V6")
                return (
                    ManoeuvreTest(piece=self.piece, penalty=self._models_in_contact(draft)),
                    Move(piece=self.piece),
                )
            case Fire():
                return self._fire_under_way(draft, command)

    def _takes_orders(self, state: State) -> bool:
        return self.orders and state.mode == "full" and not state.active.past_orders

    def _may_manoeuvre(self, state: State) -> bool:
        is_fresh = state.active.slide_paces is None and state.active.sailed_mm is None
        return state.mode == "full" and is_fresh and can_manoeuvre(state, self.piece)

    def _models_in_contact(self, draft: Play) -> int:
        state = draft.state
        return len({*filter(state.is_afloat, state.active.touching), *state.locked_with(self.piece)})

    def _fire_under_way(self, draft: Play, command: Fire) -> Plan:
        state, situation, piece, active = draft.state, draft.situation, self.piece, draft.state.active
        if not active.extra_shots or command.target is None:
            raise AgainstRules(say("dread-move-first", piece=piece), "T5")
        _check_shot(state, situation, piece, command.target, was_offered=command.prompt is not None)
        here, so_far = situation.poses[piece], allowance_of(state, active).but(least_mm=0.0)
        leg = judge_move(scene_before(situation, active), piece, here, so_far)
        if here != active.start and leg.status == "illegal":
            return (Move(piece=piece, queried=True),)
        active = active.but(extra_shots=active.extra_shots - 1, sailed_mm=leg.length_mm)
        draft.emit(Accepted(piece=piece, pose=here), ActivationSet(activation=active))
        return (Shoot(piece=piece, target=command.target), Move(piece=piece))

    def _end(self, draft: Play, ending: EndMove) -> Plan:
        state, situation, piece = draft.state, draft.situation, self.piece
        passage = passage_of(state, situation, piece)
        if ending.anchor and not can_anchor(state, situation, piece):
            draft.emit(Narrated(text=say("dread-log-no-anchorage", piece=piece)))
            return (Move(piece=piece),)
        if not is_allowed(passage) and not ending.anyway:
            text = say("dread-log-queried", piece=piece, verdict=passage.verdict)
            draft.emit(Narrated(text=text, ruling=passage))
            return (Move(piece=piece, queried=True, orders=self.orders),)
        for escort in put_beside(state, situation, piece):
            launch(draft, escort, piece)
        moved = situation.poses[piece] != state.active.start
        self._accept(draft, passage, moved)
        if ending.anchor is not None and ending.anchor != draft.state.vessels[piece].anchored:
            draft.emit(FlagSet(piece=piece, flag="anchored", on=ending.anchor))
        gunfire: list[Step] = (
            [Shoot(piece=piece, target=ending.target, weapon=ending.weapon)] if ending.target else []
        )
        if ending.target or not ending.hold_fire:
            others = (gun for gun in guns_of(state, piece) if not (ending.target and gun == ending.weapon))
            gunfire += [ChooseTarget(piece=piece, weapon=gun) for gun in others]
        errands = (Collect(piece=piece, wanted=ending.collect), Dock(piece=piece, wanted=ending.dock))
        return (Contacts(piece=piece, moved=moved), *errands, *gunfire, Board(piece=piece))

    def _accept(self, draft: Play, passage: Ruling, moved: bool) -> None:
        state, piece = draft.state, self.piece
        how = "allowed" if not is_allowed(passage) else "moved" if moved else "stayed"
        how = "rested" if how == "stayed" and passage.answer == "yes" else how
        text = say("dread-log-move", piece=piece, how=how, verdict=passage.verdict)
        draft.emit(Narrated(text=text, ruling=passage if is_allowed(passage) else passage.but(shows=None)))
        if not moved:
            return
        draft.emit(Accepted(piece=piece, pose=draft.situation.poses[piece]))
        # Only a nudge is plainly legal for a piece that is held. Anything more, however allowed, frees it.
        if passage.answer != "yes":
            if what_holds(state, piece) == "anchored":
                draft.emit(FlagSet(piece=piece, flag="anchored", on=False))
            set_free(draft, piece)


class ManoeuvreTest(CommandTest):
    rule = "V6"
    kind: Literal["manoeuvre-test"] = "manoeuvre-test"
    penalty: int

    def throw(self, state: State) -> Throw:
        return self.command_throw(state, say("dread-roll-manoeuvre", piece=self.piece), self.penalty)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        if roll.successes:
            set_free(draft, self.piece)
            return (Slide(piece=self.piece),)
        draft.emit(ActivationSet(activation=draft.state.active.but(slide_paces=0)))
        return ()


class Slide(Roll, PieceStep):
    rule = "V6"
    kind: Literal["slide"] = "slide"

    def throw(self, state: State) -> Throw:
        return Throw(state.active.seat, say("dread-roll-slide", piece=self.piece), self.piece)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        paces = math.ceil(roll.faces[0] / 2) + 1
        draft.emit(ActivationSet(activation=draft.state.active.but(slide_paces=paces)))
        return ()


def set_free(draft: Play, piece: str) -> None:
    draft.emit(*(LockSet(piece=piece, other=other, on=False) for other in draft.state.locked_with(piece)))
    if draft.state.vessels[piece].aground:
        draft.emit(FlagSet(piece=piece, flag="aground", on=False))


def check_ending(state: State, situation: Situation, ending: EndMove, pieces: Iterable[str]) -> None:
    """What a camera frame may have changed since a choice was offered leads to a question, not a refusal."""
    piece, was_offered = picked(ending.piece, pieces, "T5"), ending.prompt is not None
    if ending.weapon not in guns_of(state, piece):
        raise AgainstRules(say("dread-no-such-gun", piece=piece), "B1")
    if ending.target is not None:
        _check_shot(state, situation, piece, ending.target, ending.weapon, was_offered=was_offered)
    if ending.anchor and (state.kind_of(piece) != "ship" or state.vessels[piece].on_fire):
        raise AgainstRules(say("dread-no-anchor", piece=piece), "V3")
    if ending.anchor and not was_offered and not can_anchor(state, situation, piece):
        raise AgainstRules(say("dread-log-no-anchorage", piece=piece), "V3")


def _check_shot(
    state: State,
    situation: Situation,
    piece: str,
    target: str,
    weapon: int | None = None,
    *,
    was_offered: bool,
) -> None:
    check_enemy(state, piece, target)
    if not was_offered:
        check_target(state, situation, piece, target, weapon)
