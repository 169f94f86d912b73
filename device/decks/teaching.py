"""Teaching one deck: adding what the camera sees to its lesson, and saving the lesson as a deck's file."""

import hashlib
import math
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from device.decks.lesson import Copy, Group, Lesson
from device.decks.pictures import CardPictures
from engine.core.deck_files import MOST_CARDS, MOST_COPIES, PrintedCard
from engine.files.json_files import read_json, write_json
from engine.files.spelling import clean_name
from engine.refusals import limits
from engine.refusals.errors import BadInput
from engine.text import Message, say
from vision.photos import Picture
from vision.playing_cards.grouping import CutCard, sort_batch
from vision.playing_cards.views import Face

_LESSON = "lesson.json"
_UNMOVED_MM = 1.5
_LEGIBLE_PX_PER_MM = 2.0


class ShownBefore(BadInput):
    """Players may say that these are other copies."""


def lessons_in(folder: Path) -> Iterator[Lesson]:
    for path in sorted(folder.glob(f"*/{_LESSON}")):
        with suppress(BadInput):  # It says what is wrong when it is opened.
            yield read_json(path, Lesson)


class Teaching:
    """Every change is on disk at once. `folder` holds the lessons of one kind of deck."""

    def __init__(self, folder: Path, name: str) -> None:
        self._name = clean_name(name)
        if not self._name or len(self._name) > limits.NAME_LENGTH or not self._name.isprintable():
            raise BadInput(say("file-library-bad-name", most=limits.NAME_LENGTH))
        self._folder = folder / hashlib.blake2b(self._name.casefold().encode(), digest_size=8).hexdigest()
        self._shown = CardPictures(self._folder)

    def read(self) -> Lesson:
        path = self._folder / _LESSON
        return read_json(path, Lesson) if path.exists() else Lesson(name=self._name)

    def write(self, lesson: Lesson) -> None:
        write_json(self._folder / _LESSON, lesson)
        in_use = {copy.picture for group in lesson.groups for copy in group.copies}
        for unused in {path.stem for path in self._folder.glob("*.png")} - in_use:
            self._shown.delete(unused)

    def forget(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def picture(self, name: str, turns: int = 0) -> Picture | None:
        picture = self._shown.read(name)
        return None if picture is None else np.ascontiguousarray(np.rot90(picture, -turns))

    def add(self, picture: Picture, px_per_mm: float, *, again: bool = False) -> list[Message]:
        """Count the cards in a picture of the mat, and say how that went."""
        lesson = before = self.read()
        known = [Face(g.key, seen) for g in lesson.groups if (seen := self.picture(g.key)) is not None]
        batch = sort_batch(picture, px_per_mm, known)
        if not batch.cards:
            raise BadInput(say("teach-none-found"))
        fresh = [card for card in batch.cards if again or not _was_left_lying(lesson, card)]
        if not again and (earlier := lesson.batch_of([card.group for card in fresh]) or not fresh):
            raise ShownBefore(say("teach-shown-before", batch=earlier if fresh else lesson.batches))
        keys = {face.key: face.key for face in known}
        for card in fresh:
            copy = Copy(picture=self._shown.keep(card.picture), batch=before.batches + 1, at_mm=card.at_mm)
            lesson = lesson.adding(copy, keys.get(card.group))
            keys.setdefault(card.group, copy.picture)
        if len(lesson.groups) > MOST_CARDS or sum(len(g.copies) for g in lesson.groups) > limits.CARDS:
            self.write(before)
            raise BadInput(say("teach-too-many", different=MOST_CARDS, most=limits.CARDS))
        self.write(lesson)
        notes = [say("teach-added", count=len(fresh), new=len(lesson.groups) - len(before.groups))]
        notes += [say("teach-left-lying", count=left)] if (left := len(batch.cards) - len(fresh)) else []
        notes += [say("teach-coarse")] if px_per_mm < _LEGIBLE_PX_PER_MM and not before.groups else []
        return notes + ([say("teach-covered", count=batch.covered)] if batch.covered else [])

    def as_deck(
        self, typed: Sequence[PrintedCard], pictures: CardPictures
    ) -> tuple[list[dict[str, object]], Lesson]:
        """A deck's cards with the lesson's among them, and the lesson as it will be once they are saved."""
        lesson = self.read()
        cards: list[dict[str, object] | None] = [
            card.model_dump(mode="json", by_alias=True) for card in typed
        ]
        groups, taken = [], set()
        for group in lesson.groups:
            if (picture := self.picture(group.key, group.turns)) is None:
                raise BadInput(say("teach-picture-lost"))
            name, count = pictures.keep(picture, is_back=group.is_back), len(group.copies)
            groups.append(group.but(saved_as=name, saved_copies=count, tied_to=None))
            if group.is_back:
                continue
            at = card_of(group, typed)
            counted: dict[str, object] = {"picture": name, "copies": min(count, MOST_COPIES)}
            if at is None or at in taken:  # two pictures of one typed card make two cards
                cards.append({**(cards[at] or {} if at is not None else {}), **counted})
            else:
                is_recounted = group.saved_copies not in (0, count) and not group.tied_to
                cards[at] = {**(cards[at] or {}), **(counted if is_recounted else {"picture": name})}
                taken.add(at)
        for at, card in enumerate(typed):
            if at not in taken and card.picture in lesson.saved:
                cards[at] = {**(cards[at] or {}), "picture": None} if card.can_lose_picture() else None
        saved = tuple(group.saved_as for group in groups)
        return [card for card in cards if card], lesson.but(groups=tuple(groups), saved=saved, is_saved=True)


def card_of(group: Group, cards: Sequence[PrintedCard]) -> int | None:
    """The place in the deck of the card that a group is, or is to be."""
    tied = (n for n, card in enumerate(cards) if group.tied_to and card.title == group.tied_to)
    saved = (n for n, card in enumerate(cards) if group.saved_as and card.picture == group.saved_as)
    return next(tied, next(saved, None))


def _was_left_lying(lesson: Lesson, card: CutCard) -> bool:
    copies = (copy for group in lesson.groups if group.key == card.group for copy in group.copies)
    return any(math.dist(copy.at_mm, card.at_mm) < _UNMOVED_MM for copy in copies)
