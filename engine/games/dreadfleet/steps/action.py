"""The Action and Monster phases: who activates what (T5, T6)."""

import math
from collections.abc import Iterable, Mapping
from typing import Literal

from engine.core.flow.events import Narrated
from engine.core.flow.step import Plan
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Ruling
from engine.core.sides import SIDES, Side
from engine.core.sides import other as opponent
from engine.core.situation import Situation
from engine.display.signals import Count
from engine.games.dreadfleet.allowances import activation_of, what_holds
from engine.games.dreadfleet.boarding import boarding_ahead
from engine.games.dreadfleet.commands import Activate, EndMove, NameSide
from engine.games.dreadfleet.events import ActivationSet, PhaseBegan
from engine.games.dreadfleet.moves import is_allowed, passage_of
from engine.games.dreadfleet.offers import picked, side_choices
from engine.games.dreadfleet.options import side_name
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.broadside import target_choices
from engine.games.dreadfleet.steps.damage import reminders_due
from engine.games.dreadfleet.steps.initiative import roll_off
from engine.games.dreadfleet.steps.move import Move, anchor_choices, check_ending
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
        if not yet_to_act(state, side):
            side = opponent(side)
            if not state.rules.leftovers_act or not yet_to_act(state, side):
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
        if self._moved(state, situation):
            return {}
        moves = (suggested_move(state, situation, piece) for piece in self.pieces(state))
        return next(filter(None, moves), {})

    def ask(self, state: State, situation: Situation) -> Prompt:
        moved, side = self._moved(state, situation), side_name(self.seat)
        unmoved = [piece for piece in self.pieces(state) if piece not in moved]
        choices = [
            Choice(
                label=say(
                    "dread-stay" if _surely_stays(state, situation, piece) else "dread-activate", piece=piece
                ),
                command=Activate(piece=piece),
                piece=piece,
                shows=situation.towards(piece),
            )
            for piece in sorted(unmoved, key=lambda piece: _likelihood(state, situation, piece), reverse=True)
        ]
        if not moved:
            text = say("dread-ask-piece", side=side, mode=state.mode)
            if self.monster:
                text = say("dread-ask-monster", side=side, piece=self.monster)
            return self.prompt(self.seat, text, choices, piece=self.monster)
        passages = {piece: passage_of(state, situation, piece) for piece in moved}
        endings = [choice for piece in moved for choice in _endings(state, situation, piece, passages[piece])]
        ruling = passages[moved[0]]
        text = say("dread-ask-moved", piece=moved[0])
        return self.prompt(
            self.seat,
            text,
            endings + choices,
            piece=moved[0],
            rulings=(ruling, *boarding_ahead(state, situation, moved[0])),
        )

    def answer(self, draft: Play, command: Activate | EndMove) -> Plan:
        state, piece = draft.state, command.piece
        ending = EndMove(piece=piece) if _surely_stays(state, draft.situation, piece) else None
        if isinstance(command, EndMove):
            check_ending(state, draft.situation, command, self.pieces(state))
            ending = command.but(prompt=None, id=None)
        picked(piece, self.pieces(state), self.rule)
        draft.emit(ActivationSet(activation=activation_of(state, draft.situation, piece).but(seat=self.seat)))
        steps = reminders_due(state, None, "activation", state.in_play)
        steps += reminders_due(state, piece, "activation", state.statuses_on(piece))
        steps.append(WindInDoubt(piece=piece))
        if ending is None:
            draft.emit(Narrated(text=say("dread-log-activated", side=side_name(self.seat), piece=piece)))
            steps.append(ChooseOrder(piece=piece))
        return (*steps, Headwind(piece=piece), Move(piece=piece, ending=ending), Rest())

    def pieces(self, state: State) -> list[str]:
        if self.monster:
            return [name for name in yet_to_act(state, None) if name == self.monster]
        return yet_to_act(state, self.seat)

    def _moved(self, state: State, situation: Situation) -> list[str]:
        """The one that went farthest first: the others were probably only nudged."""
        moves, accepted = situation.moves, situation.accepted
        moved = [piece for piece in self.pieces(state) if piece in moves]
        return sorted(moved, key=lambda piece: -math.dist(moves[piece].point, accepted[piece].point))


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
        if monsters := yet_to_act(draft.state, None):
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


def yet_to_act(state: State, side: Side | None) -> list[str]:
    return [name for name in state.fleet(side) if not state.vessels[name].has_acted]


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
    """In Light mode a piece that is picked has done its moving, unless the press beat the camera."""
    return state.mode == "light" and not _in_hand(state, situation, piece)


def _endings(state: State, situation: Situation, piece: str, passage: Ruling) -> list[Choice]:
    """The plain activation first, then each broadside, so that the nearest two take two and three presses."""
    first = Choice(
        label=say("dread-check-move", piece=piece),
        command=EndMove(piece=piece),
        detail=passage.verdict,
        piece=piece,
        shows=situation.towards(piece),
    )
    choices = [first]
    if is_allowed(passage):
        shots = target_choices(state, situation, piece, lambda target: EndMove(piece=piece, target=target))
        label = say("dread-done-no-shot" if shots else "dread-done", piece=piece)
        plain = first.but(label=label, command=EndMove(piece=piece, hold_fire=True))
        choices = [plain, *shots, *anchor_choices(state, situation, piece)]
    if state.mode == "full" and state.kind_of(piece) != "escort":
        label = say("dread-with-order" if state.terms.orders_for(piece) else "dread-activate", piece=piece)
        choices.append(
            Choice(label=label, command=Activate(piece=piece), shows=Count(number=len(choices) + 1))
        )
    return choices
