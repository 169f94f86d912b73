"""Drawing Damage cards, and the statuses that cards leave behind (B5, V7, X1, X3)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from engine.core.cards import likeliest_first
from engine.core.flow.events import Narrated
from engine.core.flow.step import Plan
from engine.core.prompts import CardDue, Choice, Option, PickInput, Prompt, form
from engine.core.sides import Side
from engine.core.situation import Situation
from engine.games.dreadfleet.commands import Draw, Proceed
from engine.games.dreadfleet.documents.cards import DamageCard
from engine.games.dreadfleet.documents.effects import (
    AddStatus,
    ChangeValue,
    DamageKind,
    DealDamage,
    PieceEffect,
    Remind,
    Stat,
    When,
)
from engine.games.dreadfleet.events import CardSorted, DamageCounted, Drawn, Reshuffled
from engine.games.dreadfleet.offers import proceed
from engine.games.dreadfleet.ship_events import StatusAdded, StatusEnded, ValueSet
from engine.games.dreadfleet.state import DeckName, Play, State, Status
from engine.games.dreadfleet.steps.abilities import effects_due
from engine.games.dreadfleet.steps.shifting import accept_shifts, free_to_shift, shifted_pieces, with_shifts
from engine.games.dreadfleet.steps.step import PieceStep, Step
from engine.games.dreadfleet.values import CAPPED, printed, value
from engine.refusals.errors import AgainstRules
from engine.text import Message, say, verbatim

_KINDS: tuple[DamageKind, ...] = ("hull", "crew", "speed", "special")
_NONE_LEFT = "none"


class Reminder(Step):
    """What a card says that the box cannot apply."""

    rule, takes, full_only = "T3", (Proceed,), True
    kind: Literal["reminder"] = "reminder"
    seat: Side | None
    piece: str | None
    title: Message
    text: Message

    def movable(self, state: State) -> Iterable[str]:
        """In an activation, a piece that moves is more likely the next to act."""
        return () if state.phase in ("action", "monsters") else free_to_shift(state)

    def ask(self, state: State, situation: Situation) -> Prompt:
        text = say("dread-ask-reminder", title=self.title, text=self.text)
        if self.piece:
            text = say("dread-ask-reminder-on", piece=self.piece, title=self.title, text=self.text)
        prompt = self.prompt(self.seat, text, proceed(say("dread-applied")), piece=self.piece)
        return with_shifts(prompt.but(shifts_only=True), state, situation)

    def answer(self, draft: Play, command: Proceed) -> Plan:
        accept_shifts(draft, shifted_pieces(draft.state, draft.situation))
        draft.emit(Narrated(text=say("dread-log-applied", title=self.title)))
        return ()


class Damage(PieceStep):
    """So many cards, one after another."""

    rule, takes, full_only = "B5", (Draw,), True
    kind: Literal["damage"] = "damage"
    cards: int = 1
    only: DamageKind | None = None
    dealt_by: Side | None = None
    turned: int | None = None
    """A card that has turned up, and of which the box knows only the picture."""

    def has_lapsed(self, state: State) -> bool:
        if self.turned is not None:
            return not state.is_afloat(self.piece)
        return super().has_lapsed(state) or self.cards <= 0

    def run(self, draft: Play) -> Plan | None:
        state, wanted = draft.state, self._wanted(draft.state)
        if self.turned is not None:
            return self._turned_up(draft, self.turned) if state.terms.damage[self.turned].kind else None
        if not state.box_draws:
            return None
        deck, cards = state.decks["damage"], state.terms.damage
        if not any(cards[card].kind in (*wanted, None) for card in (*deck.pile, *deck.discards)):
            return self._none_left(draft)
        while cards[card := blind_draw(draft, "damage")].kind not in (*wanted, None):
            self._pass_over(draft, card)
        return self._suffer(draft, cards[card], card)

    def ask(self, state: State, situation: Situation) -> Prompt:
        if self.turned is not None:
            text = say("dread-ask-kind", title=state.terms.damage[self.turned].label(self.turned))
            kinds = (Choice(label=say("dread-damage-kind", kind=k), command=Draw(card=k)) for k in _KINDS)
            return self.prompt(state.seat_for(self.piece), text, kinds, piece=self.piece)
        options = (
            *damage_options(state, self._wanted(state)),
            Option(value=_NONE_LEFT, label=say("dread-none-left")),
        )
        label = say("dread-card-drawn")
        only = self.only or ("escort" if state.kind_of(self.piece) == "escort" else "any")
        return self.prompt(
            state.seat_for(self.piece),
            say("dread-ask-damage", piece=self.piece, count=self.cards, only=only),
            forms=(form(label, Draw, PickInput(key="card", label=label, options=options)),),
            piece=self.piece,
            card=self._due(state),
        )

    def answer(self, draft: Play, command: Draw) -> Plan:
        if self.turned is not None:
            if (kind := next((kind for kind in _KINDS if kind == command.card), None)) is None:
                raise AgainstRules(say("dread-wrong-card"), self.rule)
            draft.emit(CardSorted(card=self.turned, kind=kind))
            return (self,)
        if command.card == _NONE_LEFT:
            return self._none_left(draft)
        return self._suffer(draft, *named_damage(draft.state, command.card, self._wanted(draft.state)))

    def _due(self, state: State) -> CardDue:
        wanted, during = (*self._wanted(state), None), state.activation and state.active.piece
        return CardDue(
            deck="damage",
            command={"type": Draw().type},
            occasion=f"{state.turns_begun} {state.phase} {during} {self.piece}",
            count=self.cards,
            passed_over=tuple(n for n, card in enumerate(state.terms.damage) if card.kind not in wanted),
        )

    def _turned_up(self, draft: Play, index: int) -> Plan:
        card, again = draft.state.terms.damage[index], self.but(turned=None)
        if card.kind in self._wanted(draft.state):
            return again._suffer(draft, card, index)
        self._pass_over(draft, index)
        return (again,)

    def _pass_over(self, draft: Play, index: int) -> None:
        take_card(draft, "damage", index)
        title = draft.state.terms.damage[index].label(index)
        draft.emit(Narrated(text=say("dread-log-passed-over", piece=self.piece, title=title)))

    def _wanted(self, state: State) -> tuple[DamageKind, ...]:
        if self.only:
            return (self.only,)
        return _KINDS[:3] if state.kind_of(self.piece) == "escort" else _KINDS

    def _none_left(self, draft: Play) -> Plan:
        if draft.state.rules.no_card_left == "damage_anyway":
            return self._suffer(draft, _bare_card(self.only or "hull"), None)
        draft.emit(Narrated(text=say("dread-log-none-left", piece=self.piece)))
        return ()

    def _suffer(self, draft: Play, card: DamageCard, index: int | None) -> Plan:
        if card.kind is None:
            return (self.but(turned=index),)
        if self.dealt_by:
            draft.emit(DamageCounted(side=self.dealt_by, total=draft.state.damage_dealt[self.dealt_by] + 1))
        return (*suffer(draft, self.piece, card, index, self.dealt_by), self.but(cards=self.cards - 1))


def blind_draw(draft: Play, name: DeckName) -> int:
    """X3. The card is still in the pile."""
    if not draft.state.decks[name].pile:
        draft.emit(Reshuffled(deck=name))
    deck = draft.state.decks[name]
    return draft.dice.pick(deck.pile, name, deck.drawn)


def take_card(draft: Play, name: DeckName, card: int, *, kept: bool = False) -> bool:
    """Whether the deck had it. The players' own may hold more copies than its file."""
    deck = draft.state.decks[name]
    if card not in deck.pile and card in deck.discards:
        draft.emit(Reshuffled(deck=name))
    if has_it := card in draft.state.decks[name].pile:
        draft.emit(Drawn(deck=name, card=card, kept=kept))
    return has_it


def damage_options(state: State, wanted: Sequence[DamageKind] = _KINDS) -> tuple[Option, ...]:
    """The plain kinds, and each card that does more or is known only by its picture."""
    cards = state.terms.damage
    plain = [(kind, say("dread-damage-kind", kind=kind)) for kind in wanted]
    apart = {n: c for n, c in enumerate(cards) if c.kind is None or (c.effects and c.kind in wanted)}
    others = [(n, card.label(n)) for n, card in apart.items()]
    left = [n if n in apart else cards[n].kind for n in state.decks["damage"].to_come]
    return likeliest_first([*plain, *others], left)


def named_damage(
    state: State, named: int | str | None, wanted: Sequence[DamageKind] = _KINDS
) -> tuple[DamageCard, int | None]:
    cards, deck = state.terms.damage, state.decks["damage"]
    if isinstance(named, int) and 0 <= named < len(cards) and cards[named].kind in (*wanted, None):
        return cards[named], named
    kind = next((kind for kind in wanted if kind == named), None)
    if kind is None:
        raise AgainstRules(say("dread-wrong-card"), "B5")
    plain = (n for n in (*deck.pile, *deck.discards) if cards[n].kind == kind and not cards[n].effects)
    return _bare_card(kind), next(plain, None)


def _bare_card(kind: DamageKind) -> DamageCard:
    """Known only by its kind, and so without a title."""
    return DamageCard.model_construct(kind=kind)


def suffer(
    draft: Play, piece: str, card: DamageCard, index: int | None, dealt_by: Side | None = None
) -> Plan:
    """X1."""
    if card.kind is None:
        return (Damage(piece=piece, turned=index),)
    rules = draft.state.rules
    held = index if index is not None and take_card(draft, "damage", index, kept=True) else None
    title = card.label(index or 0) if card.title or card.picture else say("dread-damage-kind", kind=card.kind)
    losses = {"hull": rules.hull_loss, "crew": rules.crew_loss, "speed": rules.speed_loss}
    plain, others = _parted(card.effects)
    status = status_of(draft.state, title, plain).but(kind=card.kind, card=held)
    if card.kind != "special":
        changes = {**status.changes, card.kind: status.changes.get(card.kind, 0) - losses[card.kind]}
        status = status.but(changes=changes, last_turn=None, ends_on=None)
    draft.emit(StatusAdded(piece=piece, status=status))
    seat = draft.state.seat_for(piece)
    if card.kind == "special" and not card.effects:
        return (Reminder(seat=seat, piece=piece, title=title, text=say("dread-by-hand")),)
    return (
        *sudden_effects(title, plain, piece, seat, dealt_by),
        *(due.but(dealt_by=dealt_by) for due in effects_due(draft.state, title, tuple(others), piece)),
    )


def _parted(effects: Iterable[PieceEffect]) -> tuple[list[PieceEffect], list[PieceEffect]]:
    """Those that fall on the piece that drew the card and are discarded with it, and the others."""
    plain, others, is_plain = list[PieceEffect](), list[PieceEffect](), False
    for written in effects:
        effect = written.but(on="this_piece") if written.on == "same" and is_plain else written
        is_plain = effect.is_plain and isinstance(effect, ChangeValue | AddStatus | DealDamage | Remind)
        (plain if is_plain else others).append(effect)
    return plain, others


def end_status(draft: Play, piece: str | None, status: Status) -> None:
    """Damage that players have already made good by hand is not given back a second time."""
    draft.emit(StatusEnded(piece=piece, status=status))
    if piece is None:
        return
    for stat, by in status.changes.items():
        now, by_hand = value(draft.state, piece, stat), draft.state.vessels[piece].adjusted.get(stat, 0)
        twice = min(-by, by_hand, now - printed(draft.state, piece, stat))
        if stat in CAPPED and twice > 0:
            draft.emit(ValueSet(piece=piece, stat=stat, value=now - twice, adjustment=by_hand - twice))


def status_of(state: State, title: Message, effects: Sequence[PieceEffect]) -> Status:
    """The lasting part of some effects, as one status that lasts as long as the longest."""
    changes: Counter[Stat] = Counter()
    status = Status(id=state.statuses_made, title=title, kind="passing")
    lasting = [effect for effect in effects if is_lasting(effect)]
    for effect in lasting:
        if isinstance(effect, ChangeValue | AddStatus) and effect.value:
            changes[effect.value] += int(effect.by)
        if isinstance(effect, AddStatus):
            status = status.but(
                kind="status",
                fire=status.fire or effect.fire,
                guns_out=(*status.guns_out, *filter(None, [effect.guns_out])),
                ends_on=effect.ends_on or status.ends_on,
                damage_each_turn=status.damage_each_turn + effect.damage_each_turn,
            )
        elif isinstance(effect, Remind):
            status = status.but(reminders=(*status.reminders, (effect.when, effect.text)))
    turns = [getattr(effect, "turns", None) or 0 for effect in lasting]
    return status.but(
        changes=dict(changes), last_turn=state.turn + max(turns) - 1 if turns and all(turns) else None
    )


def is_lasting(effect: PieceEffect) -> bool:
    return not isinstance(effect, DealDamage) and not (isinstance(effect, Remind) and effect.when == "now")


def sudden_effects(
    title: Message, effects: Sequence[PieceEffect], piece: str, seat: Side | None, dealt_by: Side | None
) -> list[Step]:
    steps: list[Step] = []
    for effect in effects:
        if isinstance(effect, DealDamage):
            steps.append(Damage(piece=piece, cards=int(effect.cards), only=effect.only, dealt_by=dealt_by))
        elif isinstance(effect, Remind) and effect.when == "now":
            steps.append(Reminder(seat=seat, piece=piece, title=title, text=verbatim(effect.text)))
    return steps


def reminders_due(state: State, piece: str | None, when: When, statuses: Sequence[Status]) -> list[Step]:
    return [
        Reminder(
            seat=state.seat_for(piece) if piece else status.owner,
            piece=piece,
            title=status.title,
            text=verbatim(text),
        )
        for status in statuses
        for due, text in status.reminders
        if due == when
    ]
