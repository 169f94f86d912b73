"""The Action and Monster phases: who activates what (T5, T6)."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from engine.core.calls import to_play
from engine.core.flow.events import Narrated
from engine.core.flow.step import Plan
from engine.core.guidance import NUDGE
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Ruling
from engine.core.sides import SIDES, Side, named
from engine.core.sides import other as opponent
from engine.core.situation import Situation
from engine.games.dreadfleet.allowances import activation_of, what_holds
from engine.games.dreadfleet.commands import Activate, EndMove, NameSide
from engine.games.dreadfleet.events import ActivationSet, FirstNamed, PhaseBegan
from engine.games.dreadfleet.moves import passage_of
from engine.games.dreadfleet.offers import picked, side_choices
from engine.games.dreadfleet.shots import must_declare
from engine.games.dreadfleet.state import Activation, Play, State
from engine.games.dreadfleet.steps.abilities import abilities_due
from engine.games.dreadfleet.steps.damage import reminders_due
from engine.games.dreadfleet.steps.endings import drifting, endings, shots_after_moving, with_verdict
from engine.games.dreadfleet.steps.initiative import roll_off
from engine.games.dreadfleet.steps.move import Move, check_ending
from engine.games.dreadfleet.steps.orders import ChooseOrder
from engine.games.dreadfleet.steps.sails import Headwind, WindInDoubt
from engine.games.dreadfleet.steps.step import PieceStep, Step
from engine.games.dreadfleet.suggested_moves import suggested_move
from engine.measuring.doubt import WIDER
from engine.table.pose import Pose
from engine.text import say

_TIE_MM = 0.1


class Alternate(Step):
    rule = "T5"
    kind: Literal["alternate"] = "alternate"
    side: Side | None = None
    """The first player, at the start of the phase."""

    def run(self, draft: Play) -> Plan:
        state = draft.state
        side = self.side or state.order_of_play[0]
        if self.side is None:
            draft.emit(PhaseBegan(phase="action"))
            if not state.first_is_known:
                return (FirstMove(),)
        if not state.yet_to_act(side):
            side = opponent(side)
            if not state.rules.leftovers_act or not state.yet_to_act(side):
                return ()
        return (ChoosePiece(seat=side), Alternate(side=opponent(side)))


class ChoosePiece(Step):
    """Any piece yet to act may simply be moved, and one press then plays its whole activation."""

    rule, takes = "T5", (Activate, EndMove)
    kind: Literal["choose-piece"] = "choose-piece"
    seat: Side
    monster: str | None = None

    def has_lapsed(self, state: State) -> bool:
        return not self.pieces(state)

    def movable(self, state: State) -> Iterable[str]:
        pieces = self.pieces(state)
        aboard = [escort for piece in pieces for escort in state.escorts_to_launch(piece)]
        return pieces + aboard if state.mode == "light" else pieces

    def proposals(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        if moved := self._moved(state, situation):
            is_legal = passage_of(state, situation, moved[0]).answer == "yes"
            return {} if is_legal else suggested_move(state, situation, self.seat, moved[:1])
        return suggested_move(state, situation, self.seat, self.pieces(state))

    def ask(self, state: State, situation: Situation) -> Prompt:
        moved, side = self._moved(state, situation), named(self.seat)
        unmoved = [piece for piece in self.pieces(state) if piece not in moved]
        unmoved.sort(key=lambda piece: _likelihood(state, situation, piece), reverse=True)
        choices = [choice for piece in unmoved for choice in _beginnings(state, situation, piece)]
        if not moved:
            if self.monster:
                text = say("dread-ask-monster", side=side, piece=self.monster)
                return self.prompt(self.seat, text, choices, piece=self.monster)
            text = say("dread-ask-piece", side=side, mode=state.mode)
            return self.prompt(self.seat, text, choices, call=to_play(side))
        passages = {piece: passage_of(state, situation, piece) for piece in moved}
        choices[:0] = [c for piece in moved for c in _endings(state, situation, piece, passages[piece])]
        prompt = self.prompt(self.seat, say("dread-ask-moved", piece=moved[0]), choices, piece=moved[0])
        return with_verdict(prompt, state, situation, moved[0], passages[moved[0]])

    def answer(self, draft: Play, command: Activate | EndMove) -> Plan:
        state, piece = draft.state, picked(command.piece, self.pieces(draft.state), self.rule)
        ending = EndMove(piece=piece) if _surely_stays(state, draft.situation, piece) else None
        if isinstance(command, EndMove):
            check_ending(state, draft.situation, command, self.pieces(state))
            ending = command.but(prompt=None, id=None)
        draft.emit(ActivationSet(activation=activation_of(state, draft.situation, piece).but(seat=self.seat)))
        steps = reminders_due(state, None, "activation", state.in_play)
        steps += reminders_due(state, piece, "activation", state.statuses_on(piece))
        steps += abilities_due(state, "activation", piece)
        steps.append(WindInDoubt(piece=piece))
        active, orders = draft.state.active, ending is None
        if orders:
            draft.emit(Narrated(text=say("dread-log-activated", side=named(self.seat), piece=piece)))
        if isinstance(command, Activate) and command.with_order and _may_be_tested(state, active):
            steps, orders = [*steps, ChooseOrder(piece=piece)], False
        test, move = Headwind(piece=piece, orders=orders), Move(piece=piece, ending=ending, orders=orders)
        return (*steps, test, move, Rest())

    def pieces(self, state: State) -> list[str]:
        if self.monster:
            return [name for name in state.yet_to_act(None) if name == self.monster]
        return state.yet_to_act(self.seat)

    def _moved(self, state: State, situation: Situation) -> list[str]:
        """The one that went farthest first: the others were probably only nudged."""
        moves, accepted = situation.moves, situation.accepted
        moved = [piece for piece in self.pieces(state) if piece in moves]
        return sorted(moved, key=lambda piece: -math.dist(moves[piece].point, accepted[piece].point))


class FirstMove(Step):
    """T2 in Light mode: the side that moves a piece has gone first."""

    rule, takes = "T2", (NameSide, Activate, EndMove)
    kind: Literal["first-move"] = "first-move"

    def run(self, draft: Play) -> Plan | None:
        return (Alternate(side=draft.state.first),) if draft.state.first_is_known else None

    def movable(self, state: State) -> Iterable[str]:
        return [name for side in SIDES for name in ChoosePiece(seat=side).movable(state)]

    def proposals(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        side = (*self._movers(state, situation), *state.order_of_play)[0]
        return ChoosePiece(seat=side).proposals(state, situation)

    def ask(self, state: State, situation: Situation) -> Prompt:
        movers = self._movers(state, situation)
        if len(movers) != 1:
            text = say("dread-ask-which-first" if movers else "dread-ask-first-move")
            return self.prompt(None, text, side_choices(state, "dread-goes-first", state.order_of_play))
        prompt = ChoosePiece(seat=movers[0]).ask(state, situation)
        after_all = side_choices(state, "dread-goes-first", [opponent(movers[0])])
        return prompt.but(key=self.kind, choices=(*prompt.choices, *after_all))

    def answer(self, draft: Play, command: NameSide | Activate | EndMove) -> Plan:
        if isinstance(command, NameSide):
            draft.emit(FirstNamed(side=command.side))
            return (Alternate(side=command.side),)
        state = draft.state
        own = (name for name in self.pieces(state) if draft.seat in (None, state.side_of(name)))
        side = state.terms.sides[picked(command.piece, own, "T5")]
        draft.emit(FirstNamed(side=side))
        return (*ChoosePiece(seat=side).answer(draft, command), Alternate(side=opponent(side)))

    def pieces(self, state: State) -> list[str]:
        return [name for side in SIDES for name in state.yet_to_act(side)]

    def _movers(self, state: State, situation: Situation) -> list[Side]:
        """A piece that may only have been knocked does not count against one that has sailed."""
        moves = {name: pose for name, pose in situation.moves.items() if name in self.pieces(state)}
        sailed = [name for name, pose in moves.items() if not pose.is_near(situation.accepted[name], *NUDGE)]
        return [side for side in SIDES if side in map(state.side_of, sailed or moves)]


class Rest(Step):
    rule = "T5"
    kind: Literal["rest"] = "rest"

    def run(self, draft: Play) -> Plan:
        draft.emit(ActivationSet(activation=None))
        return ()


class Monsters(Step):
    rule = "T6"
    kind: Literal["monsters"] = "monsters"

    def run(self, draft: Play) -> Plan:
        if monsters := draft.state.yet_to_act(None):
            draft.emit(PhaseBegan(phase="monsters"))
        return [Control(piece=monster) for monster in monsters]


class Control(PieceStep):
    """A monster goes to the opponent of whoever owns the nearest ship."""

    rule, takes = "T6", (NameSide,)
    kind: Literal["control"] = "control"

    def run(self, draft: Play) -> Plan | None:
        state, scene = draft.state, draft.situation.scene
        nearest = [
            min(
                ((scene.range_mm(self.piece, ship), ship) for ship in state.ships(side)),
                default=(math.inf, ""),
            )
            for side in SIDES
        ]
        doubt_mm = math.hypot(*(scene.uncertainty_mm(self.piece, ship) for _, ship in nearest if ship))
        (red_mm, _), (blue_mm, _) = nearest
        if red_mm != blue_mm and abs(red_mm - blue_mm) > _TIE_MM + WIDER * doubt_mm:
            return self._handed_to("blue" if red_mm < blue_mm else "red")
        if state.rules.monster_ties == "first_player":
            return self._handed_to(state.order_of_play[0])
        if state.box_rolls:
            return self._handed_to(roll_off(draft, f"monster {self.piece}", "dread-roll-off"))
        return None

    def ask(self, state: State, situation: Situation) -> Prompt:
        choices = side_choices(state, "dread-controls", state.order_of_play)
        return self.prompt(None, say("dread-ask-control", piece=self.piece), choices, piece=self.piece)

    def answer(self, draft: Play, command: NameSide) -> Plan:
        return self._handed_to(command.side)

    def _handed_to(self, side: Side) -> Plan:
        return (ChoosePiece(seat=side, monster=self.piece),)


def _in_hand(state: State, situation: Situation, piece: str) -> int:
    """How likely it is that a player is still moving the piece; 0 when there is no sign of that."""
    sighting = situation.sightings.get(piece)
    if (
        sighting is None
        or situation.standing(piece)
        or (sighting.status == "hidden" and what_holds(state, piece))
    ):
        return 0
    return ("still", "hidden", "gone", "moving").index(sighting.status)


def _likelihood(state: State, situation: Situation, piece: str) -> tuple[int, bool]:
    """Of being the piece meant when none has moved. In Light mode that is one that cannot."""
    return (_in_hand(state, situation, piece), state.mode == "light" and bool(what_holds(state, piece)))


def _surely_stays(state: State, situation: Situation, piece: str) -> bool:
    """In Light mode a piece that is picked has done its moving, unless it must move or is still in hand."""
    return state.mode == "light" and not (
        _in_hand(state, situation, piece) or drifting(state, situation, piece)
    )


def _beginnings(state: State, situation: Situation, piece: str) -> Iterator[Choice]:
    """For a piece that has not moved. One that stays has nothing left to do but fire."""
    stays, towards = _surely_stays(state, situation, piece), situation.towards(piece)
    if stays and not must_declare(state):
        for shot in shots_after_moving(state, situation, piece)[:1]:
            label = say("dread-stay-and-fire", piece=piece, target=shot.piece or "")
            yield shot.but(label=label, piece=piece, shows=towards)
    label = say("dread-stay" if stays else "dread-activate", piece=piece)
    plain = Choice(label=label, command=Activate(piece=piece), piece=piece, shows=towards)
    can_wait = not (state.box_rolls and state.terms.orders_for(piece))
    if can_wait or not _may_be_tested(state, activation_of(state, situation, piece)):
        yield plain
    else:  # The box rolls the test of W6 at once, so an order has to be asked for now.
        yield plain.but(label=say("dread-without-order", piece=piece))
        yield plain.but(
            label=say("dread-with-order", piece=piece), command=Activate(piece=piece, with_order=True)
        )


def _may_be_tested(state: State, active: Activation) -> bool:
    is_ahead = "ahead" in (active.attitude, active.attitude_could_be)
    return is_ahead and bool(state.strength) and not what_holds(state, active.piece)


def _endings(state: State, situation: Situation, piece: str, passage: Ruling) -> Iterator[Choice]:
    yield from endings(state, situation, piece, passage)
    if state.mode == "full" and state.kind_of(piece) != "escort":
        label = say("dread-with-order" if state.terms.orders_for(piece) else "dread-activate", piece=piece)
        yield Choice(label=label, command=Activate(piece=piece, with_order=True))
