"""The Fate phase, and finding out the wind (T4, W1, W2)."""

from collections.abc import Iterable
from typing import Literal

from engine.core.cards import likeliest_first
from engine.core.events import Accepted
from engine.core.flow.events import Narrated
from engine.core.flow.rolls import EnterRoll, box_roll
from engine.core.flow.step import Plan
from engine.core.placing import put_on_mat
from engine.core.prompts import CardDue, Choice, PickInput, Prompt, coloured, form
from engine.core.sides import Side, named
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.display.signals import Count
from engine.games.dreadfleet.commands import Draw, GiveStrength, NameSide, Pick, Proceed
from engine.games.dreadfleet.documents.cards import FateCard, Order
from engine.games.dreadfleet.documents.effects import MovePieces, MoveWind
from engine.games.dreadfleet.events import FirstNamed, PhaseBegan, StrengthSet
from engine.games.dreadfleet.gauge import gauge_reading, move_wind, present_mark
from engine.games.dreadfleet.offers import picked, piece_choices, proceed
from engine.games.dreadfleet.ship_events import Entered
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.abilities import EffectsDue
from engine.games.dreadfleet.steps.damage import Reminder, blind_draw, take_card
from engine.games.dreadfleet.steps.effects import resolving
from engine.games.dreadfleet.steps.initiative import how_to_roll
from engine.games.dreadfleet.steps.orders import OrderTest
from engine.games.dreadfleet.steps.shifting import accept_shifts, free_to_shift, shifted_pieces, with_shifts
from engine.games.dreadfleet.steps.step import Step
from engine.games.dreadfleet.wind import mark_of, shifted
from engine.refusals.errors import AgainstRules
from engine.text import Message, aloud, in_turn, say

_OTHER = "other"
_USUAL_STRONGEST = 6


class FatePhase(Step):
    rule = "T4"
    kind: Literal["fate-phase"] = "fate-phase"

    def run(self, draft: Play) -> Plan:
        draft.emit(PhaseBegan(phase="fate"))
        return (DrawFate(side=draft.state.order_of_play[0]),)


class DrawFate(Step):
    rule, takes = "T4", (Draw,)
    kind: Literal["draw-fate"] = "draw-fate"
    side: Side
    mark_before: int | None = None
    """Players who draw their own card may move the gauge before they name it."""

    def movable(self, state: State) -> Iterable[str]:
        """They may also do as their card says before they name it."""
        can_move = any(isinstance(e, MovePieces) for card in state.terms.fate for e in card.effects)
        return free_to_shift(state) if can_move and not state.box_draws else ()

    def run(self, draft: Play) -> Plan | None:
        if draft.state.mode == "light":
            return (ReadWind(),)
        if draft.state.box_draws and self.side != draft.state.order_of_play[0]:
            return self.answer(draft, Draw())
        return (
            (self.but(mark_before=draft.state.mark),) if draft.state.mark and not self.mark_before else None
        )

    def ask(self, state: State, situation: Situation) -> Prompt:
        text = say("dread-ask-fate", side=named(self.side))
        if state.box_draws:
            return self.prompt(self.side, text, [Choice(label=say("dread-draw-fate"), command=Draw())])
        titles = [(n, card.label(n)) for n, card in enumerate(state.terms.fate)]
        options = likeliest_first([*titles, (_OTHER, say("dread-other-card"))], state.decks["fate"].to_come)
        card = PickInput(key="card", label=say("dread-card-drawn"), options=options)
        due = CardDue(deck="fate", command={"type": Draw().type}, occasion=str(state.turns_begun))
        return self.prompt(self.side, text, forms=(form(card.label, Draw, card),), card=due, shifts_only=True)

    def answer(self, draft: Play, command: Draw) -> Plan:
        state, first = draft.state, draft.state.order_of_play
        then = [DrawFate(side=first[1])] if self.side == first[0] else []
        if state.box_draws and command.card is None:
            index = blind_draw(draft, "fate")
        elif command.card == _OTHER and not state.box_draws:
            return (ReadWind(drawer=self.side), *then)
        elif (
            isinstance(command.card, int)
            and 0 <= command.card < len(state.terms.fate)
            and not state.box_draws
        ):
            index = command.card
        else:
            raise AgainstRules(say("dread-wrong-card"), self.rule)
        take_card(draft, "fate", index)
        card = state.terms.fate[index]
        title = card.label(index)
        draft.emit(Narrated(text=say("dread-log-fate", side=named(self.side), title=title)))
        return (*self._effects(state, draft.situation, card, title), self._wind(state, card, title), *then)

    def _effects(self, state: State, situation: Situation, card: FateCard, title: Message) -> Plan:
        if not (card.title or card.effects or card.br) and card.strength is not None:
            return (Reminder(seat=self.side, piece=None, title=title, text=say("dread-by-hand")),)
        has_veered = self._has_veered(state)
        left = (e.but(marks=0) if has_veered and isinstance(e, MoveWind) else e for e in card.effects)
        effects = resolving(EffectsDue(title=title, effects=tuple(left), side=self.side))
        if card.br and not any(effect.can_apply(state, situation) for effect in effects):
            return (FreeRepair(side=self.side),)
        return effects

    def _wind(self, state: State, card: FateCard, title: Message) -> Step:
        if card.strength is None:
            return ReadWind(drawer=self.side, card=title)
        if self._has_veered(state):
            return Veer(strength=card.strength)
        return Veer(strength=card.strength, marks=card.marks, rolls=card.roll_wind)

    def _has_veered(self, state: State) -> bool:
        return not state.box_draws and state.mark != self.mark_before


class Veer(Step):
    """W2."""

    rule = "W2"
    kind: Literal["veer"] = "veer"
    strength: int
    marks: int = 0
    rolls: bool = False

    def run(self, draft: Play) -> Plan:
        state = draft.state
        if self.marks and state.mark and not self.rolls:
            move_wind(draft, shifted(state.mark, self.marks, state.rules.wind_marks))
        draft.emit(StrengthSet(strength=self.strength))
        return (RollWind(),) if self.rolls else ()


class FreeRepair(Step):
    rule, takes, full_only = "T4", (Pick,), True
    kind: Literal["free-repair"] = "free-repair"
    side: Side

    def has_lapsed(self, state: State) -> bool:
        return super().has_lapsed(state) or not self._ships(state)

    def ask(self, state: State, situation: Situation) -> Prompt:
        choices = (
            *piece_choices(situation, self._ships(state)),
            Choice(label=say("dread-no-order"), command=Pick()),
        )
        return self.prompt(self.side, say("dread-ask-free-repair", side=named(self.side)), choices)

    def answer(self, draft: Play, command: Pick) -> Plan:
        if command.piece is None:
            return ()
        ship = picked(command.piece, self._ships(draft.state), self.rule)
        return (OrderTest(piece=ship, order=self._orders(draft.state, ship)[0]),)

    def _orders(self, state: State, ship: str) -> list[Order]:
        return [order for order in state.terms.orders_for(ship) if order.kind == "repair"]

    def _ships(self, state: State) -> list[str]:
        return [s for s in state.ships(self.side) if state.vessels[s].repairable and self._orders(state, s)]


class RollWind(Step):
    """W1. With their own dice, players either put the gauge on the mark or enter it."""

    rule, takes = "W1", (EnterRoll, Proceed)
    kind: Literal["roll-wind"] = "roll-wind"

    def run(self, draft: Play) -> Plan | None:
        if not draft.state.box_rolls:
            return None
        move_wind(draft, mark_of(*box_roll(draft, _WIND).faces))
        return ()

    def ask(self, state: State, situation: Situation) -> Prompt:
        mark = gauge_reading(state, situation)
        choices = proceed(say("dread-gauge-on", mark=mark)) if mark else ()
        return self.prompt(None, say("dread-ask-wind"), choices, forms=(_MARK_FORM,))

    def answer(self, draft: Play, command: EnterRoll | Proceed) -> Plan:
        if isinstance(command, EnterRoll):
            move_wind(draft, mark_of(*_WIND.by_players(command.faces)))
        # The gauge was read before this command; if it has been lifted since, ask again.
        return () if draft.state.mark else (self,)


class ReadWind(Step):
    """The cards stay on the table, so the box needs only the wind that they leave."""

    rule, takes = "W2", (GiveStrength, EnterRoll, Proceed, NameSide, Pick)
    kind: Literal["read-wind"] = "read-wind"
    drawer: Side | None = None
    """Of the one card that it is about; with none, it is about both players' cards."""
    knows_mark: bool = False
    card: Message | None = None
    moves_nothing: bool = False
    """The players have said that the pieces which have moved were not moved by a card."""

    def movable(self, state: State) -> Iterable[str]:
        return [*state.waiting(), *free_to_shift(state)]

    def ask(self, state: State, situation: Situation) -> Prompt:
        prompt = self._about_the_wind(state, situation).but(shifts_only=True)
        if prompt.forms or self.moves_nothing or not shifted_pieces(state, situation):
            return prompt
        not_by_fate = Choice(label=say("dread-not-by-fate"), command=Pick())
        return with_shifts(prompt.but(choices=(*prompt.choices, not_by_fate)), state, situation)

    def _about_the_wind(self, state: State, situation: Situation) -> Prompt:
        cards = self._to_do_by_hand(state)
        if not self.knows_mark and gauge_reading(state, situation) is None:
            same = proceed(say("dread-gauge-on", mark=state.mark)) if state.mark else ()
            return self.prompt(self.drawer, say("dread-ask-mark", cards=cards), same, forms=(_MARK_FORM,))
        choices = (
            Choice(
                label=say("dread-strength", strength=n),
                command=GiveStrength(strength=n),
                shows=Count(number=n),
            )
            for n in _strengths(state)
        )
        mark = present_mark(state, situation) or 0
        text = (
            say("dread-ask-strength", mark=mark)
            if self.knows_mark
            else say("dread-ask-fate-strength", cards=cards, mark=mark)
        )
        return self.prompt(self.drawer, text, choices)

    def answer(self, draft: Play, command: GiveStrength | EnterRoll | Proceed | NameSide | Pick) -> Plan:
        if isinstance(command, Pick):
            return (self.but(moves_nothing=True),)
        if isinstance(command, NameSide):  # Never offered, but programs may still open a turn with it.
            if draft.state.first_is_known:
                raise AgainstRules(say("dread-log-first", side=named(draft.state.order_of_play[0])), "T2")
            draft.emit(FirstNamed(side=command.side))
            return (self,)
        if isinstance(command, EnterRoll):
            move_wind(draft, mark_of(*_WIND.by_players(command.faces)))
        if not isinstance(command, GiveStrength):
            return (self.but(knows_mark=True),)
        draft.emit(StrengthSet(strength=command.strength))
        accept_shifts(draft, {} if self.moves_nothing else shifted_pieces(draft.state, draft.situation))
        for monster, pose in put_on_mat(draft.situation, draft.state.waiting()).items():
            draft.emit(Entered(piece=monster, how="appeared"), Accepted(piece=monster, pose=pose))
        return ()

    def _to_do_by_hand(self, state: State) -> Message:
        if self.card:
            return say("dread-card-by-hand", title=self.card)
        if self.drawer:
            return say("dread-fate-by-hand")
        if not state.first_is_known:
            roll = how_to_roll(state)
            return say("dread-open-by-hand", roll=roll, briefly=aloud(roll, "briefly") or roll)
        first, second = map(named, state.order_of_play)
        both = ("dread-ask-status-by-hand", "dread-fate-in-turn")
        return in_turn(*(say(one, first=first, second=second) for one in both))


def _strengths(state: State) -> list[int]:
    """Counting on from the present one. Any that is stronger than the whole deck comes last."""
    now, in_deck = state.strength, [card.strength for card in state.terms.fate if card.strength]
    beyond = max(now, *in_deck or [_USUAL_STRONGEST]) + 1
    return [*range(now, beyond), *range(now), *range(beyond, _USUAL_STRONGEST + 1)]


_WIND = Throw(None, say("dread-roll-wind"), "wind", dice=2, rule="W1", named=coloured("red", "white"))
_MARK_FORM = _WIND.form(EnterRoll, say("dread-enter-mark"))
