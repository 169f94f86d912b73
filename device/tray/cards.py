"""Turning a card face up in the tray is drawing it."""

import logging
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from device.decks.pictures import CardPictures
from device.decks.samples import SAMPLE, SAMPLE_BACKS
from device.tray.lying_cards import LyingCard, LyingCards
from device.tray.shots import Shots
from device.tray.watcher import TrayPicture
from engine.core.calls import Caller
from engine.core.cards import DeckInPlay
from engine.core.codec import parse_command
from engine.core.deck_files import pictures_in
from engine.core.journal import Entry
from engine.core.moment import Moment
from engine.core.prompts import CardDue, Choice, Prompt
from engine.core.referee import Referee
from engine.core.tray_questions import TrayQuestion
from engine.display.signals import Doubt
from engine.refusals.errors import WeathergageError
from engine.text import Message, say
from vision.playing_cards.reading import CardReader, SeenCard
from vision.playing_cards.views import Face, View

_OFFERED = 3
_log = logging.getLogger(__name__)


class TrayCards:
    """`see` and `follow` are for the tray's thread. It looks for cards only while one is due.

    `landings` says how often dice have been thrown into the tray.
    """

    def __init__(
        self,
        referee: Referee,
        caller: Caller,
        pictures: CardPictures,
        landings: Callable[[], int] = int,
        *,
        simulated: bool,
    ) -> None:
        self._referee, self._caller, self._pictures, self._simulated = referee, caller, pictures, simulated
        self._landings, self._shots = landings, Shots()
        self._names: tuple[str, ...] = ()
        self._reader: CardReader | None = None
        self._backs: dict[str, Face] = {}
        self._lying = LyingCards()
        self._unread: TrayPicture | None = None
        self._waiting: list[LyingCard] = []
        """Laid for the present occasion, and not yet drawn."""
        self._early: list[LyingCard] = []
        self._occasion: tuple[object, ...] = ()
        self._change: Entry | None = None
        self._asked: str | None = None

    def see(self, picture: TrayPicture) -> None:
        self.follow(picture.taken_s)
        if (prompt := _due(self._referee.moment)) is None:
            self._unread = picture
            return
        self._begin(self._referee.moment, prompt)  # The last card may have led straight to another ship's.
        new = self._read(picture)
        self._shots.follow(prompt.card, self._landings(), picture.taken_s)
        for card in new:
            card.meant = self._shots.meant(prompt.card) if prompt.card and prompt.card.earlier else ()
            # One that was never drawn may be moved, as out of the glare.
            if card.was in self._waiting and card.was.was is None:
                card.meant, card.was = card.was.meant, None
        # Only the last thing that was done in the tray is worth a question about moving.
        self._waiting = [one for one in self._waiting if one in self._lying.cards and not self._is_old(one)]
        self._waiting += new
        self._draw()

    def follow(self, now_s: float = 0.0) -> None:
        moment = self._referee.moment
        prompt, was_asked = _due(moment), self._asked
        self._shots.follow(prompt.card if prompt else None, self._landings(), now_s)
        if moment.change == self._change and (prompt and prompt.id) == was_asked:
            return
        self._change, self._asked = moment.change, prompt.id if prompt else None
        if moment.change is None or moment.change.kind != "step":
            self._waiting = []
        elif was_asked and was_asked != self._asked:  # players have answered it themselves
            doubts = [one for one in self._waiting if self._is_in_doubt(one)]
            self._waiting = [one for one in self._waiting if doubts and one is not doubts[0]]
        if prompt and prompt.card:
            self._begin(moment, prompt)
            if self._unread:
                early, self._unread = self._read(self._unread), None
                is_step = moment.change and moment.change.kind == "step"
                self._early = (
                    [one for one in early if not one.was][-1:] if prompt.card.count and is_step else []
                )
                self._waiting = [one for one in self._waiting if one in self._lying.cards] + self._early
        self._draw()

    def awaited(self, moment: Moment) -> Prompt | None:
        """The prompt that a card in the tray would answer, if the camera has been taught its deck."""
        prompt = _due(moment)
        return prompt if prompt and prompt.card and self._taught(_decks(moment)[prompt.card.deck]) else None

    def _taught(self, deck: DeckInPlay) -> list[str]:
        """Nobody owns the sample cards, so they are looked for on the simulated table alone."""
        names = (card.picture for card in deck.cards if card.picture)
        return [name for name in names if self._simulated or not name.startswith(SAMPLE)]

    def _begin(self, moment: Moment, prompt: Prompt) -> None:
        assert prompt.card is not None
        occasion = (moment.saved, prompt.card.deck, prompt.card.occasion)
        if occasion != self._occasion:
            self._occasion, self._waiting = occasion, []

    def _read(self, picture: TrayPicture) -> list[LyingCard]:
        reader = self._reader_for(_decks(self._referee.moment))
        if reader is None:
            return []
        view = View(np.ascontiguousarray(picture.picture[..., ::-1]), picture.px_per_mm)
        new = self._lying.see(view, reader.read(view), partly_hidden=picture.covered)
        new = [one for one in new if self._is_face_up(one.seen)]
        return [] if picture.first else [one for one in new if not (picture.moved and one.was)]

    def _is_face_up(self, card: SeenCard) -> bool:
        """Something with only a card's outline could be a back, unless the backs are known."""
        if card.likeliest:
            return card.likeliest[0] not in self._backs
        return any(back.shape == card.place.shape for back in self._backs.values())

    def _reader_for(self, decks: Mapping[str, DeckInPlay]) -> CardReader | None:
        fronts = [name for deck in decks.values() for name in self._taught(deck)]
        backs = (*self._pictures.backs(), *(SAMPLE_BACKS if self._simulated else ())) if fronts else ()
        if (names := (*dict.fromkeys(fronts), *backs)) != self._names:
            faces = [Face(name, seen) for name in names if (seen := self._pictures.read(name)) is not None]
            self._names, self._reader = names, CardReader(faces) if faces else None
            self._backs = {face.key: face for face in faces if face.key in backs}
        return self._reader

    def _draw(self) -> None:
        said: list[Message] = []
        standing = self._caller.at(self._referee.moment).call if self._waiting else None
        question = None
        while self._waiting and (prompt := _due(self._referee.moment)):
            self._begin(self._referee.moment, prompt)
            said += self._set_aside(prompt)
            sure = [one for one in self._waiting if not self._is_in_doubt(one)]
            if question := self._too_many(prompt) or (None if sure else self._doubt(prompt)):
                break
            if sure:
                said += self._send(prompt, sure[0])
        self._referee.ask_about_card(question)
        self._tell(said, standing.id if standing else None)

    def _set_aside(self, prompt: Prompt) -> list[Message]:
        """Cards of another deck, and those that the rules pass over."""
        assert prompt.card is not None
        decks, due, said = _decks(self._referee.moment), prompt.card, []
        for card in [one for one in self._waiting if one.seen.is_sure]:
            index = _index_in(decks[due.deck], card.seen.likeliest[0])
            if index is not None and index not in due.passed_over:
                continue
            self._waiting.remove(card)
            homes = [deck for deck in decks.values() if _index_in(deck, card.seen.likeliest[0]) is not None]
            if due.count and homes and not self._is_old(card):
                wrong = say("card-wrong-deck", found=homes[0].title, due=decks[due.deck].title)
                said.append(wrong if index is None else say("card-passed-over"))
        return said

    def _too_many(self, prompt: Prompt) -> TrayQuestion | None:
        laid = sum(not self._is_old(one) for one in self._waiting)
        if prompt.card and prompt.card.count and laid > prompt.card.count:
            text = say("card-too-many", laid=laid, due=prompt.card.count)
            return TrayQuestion(prompt=prompt.id, text=text, shows=Doubt())
        return None

    def _doubt(self, prompt: Prompt) -> TrayQuestion | None:
        if not self._waiting or prompt.card is None:
            return None
        card, seen = self._waiting[0], self._waiting[0].seen
        names = () if seen.is_strange else seen.likeliest[: 1 if seen.is_sure else None]
        choices = tuple(one for due in card.meant or [prompt.card] for one in self._choices(due, names))
        if not choices:
            text = say("card-unknown")
        elif card in self._early:
            text = say("card-laid-early")
        elif len(card.meant) > 1 and seen.is_sure and not card.was:
            earlier, piece = (str(due.command["piece"]) for due in card.meant)
            text = say("card-whose", earlier=earlier, piece=piece)
        else:
            text = say("card-moved" if card.was else "card-unsure")
        can_wait = prompt.card.count is None
        return TrayQuestion(prompt=prompt.id, text=text, choices=choices, shows=Doubt(), can_wait=can_wait)

    def _choices(self, due: CardDue, names: Sequence[str]) -> tuple[Choice, ...]:
        """One for each of the first few that would count."""
        moment = self._referee.moment
        deck, piece, choices = _decks(moment)[due.deck], due.command.get("piece"), []
        places = (_index_in(deck, name) for name in names)
        for place in [n for n in places if n is not None and n not in due.passed_over][:_OFFERED]:
            title = deck.cards[place].label(place)
            label = (
                say("card-for", piece=str(piece), title=title) if piece else say("card-it-is", title=title)
            )
            choices.append(Choice(label=label, command=parse_command(moment.match.game, due.naming(place))))
        return tuple(choices)

    def _send(self, prompt: Prompt, card: LyingCard) -> list[Message]:
        self._waiting = [one for one in self._waiting if one is not card and not self._is_old(one)]
        assert prompt.card is not None
        due = card.meant[0] if card.meant else prompt.card
        [choice] = self._choices(due, card.seen.likeliest[:1])
        try:
            self._referee.submit(choice.command)
        except WeathergageError as refusal:  # as when a player has just picked it
            _log.info("A card in the tray was not drawn: %s", refusal)
            return []
        self._shots.drawn_for(due)
        moment = self._referee.moment
        self._change, self._asked = moment.change, asked.id if (asked := _due(moment)) else None
        return [choice.label]

    def _tell(self, said: list[Message], heard: str | None) -> None:
        """Before the game's own call, which a remark would cut off."""
        if not said:
            return
        moment = self._referee.moment
        call = self._caller.at(moment).call
        called = call.sentences if call and call.id != heard else ()
        if unsaid := [one for one in said if not set(pictures_in(one)) & set(pictures_in(*called))]:
            self._caller.remark(moment, *unsaid, *called)

    def _is_old(self, card: LyingCard) -> bool:
        return card.was is not None or card in self._early

    def _is_in_doubt(self, card: LyingCard) -> bool:
        return self._is_old(card) or not card.seen.is_sure or len(card.meant) > 1


def _due(moment: Moment) -> Prompt | None:
    if moment.saved is None or not _decks(moment):
        return None
    return next((prompt for prompt in moment.prompts if prompt.card), None)


def _decks(moment: Moment) -> Mapping[str, DeckInPlay]:
    return moment.match.game.decks(moment.match.state)


def _index_in(deck: DeckInPlay, picture: str) -> int | None:
    return next((n for n, card in enumerate(deck.cards) if card.picture == picture), None)
