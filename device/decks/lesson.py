"""How far the teaching of one deck has got, and each change that can be made to it."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from engine.base.units import Point
from engine.base.value import Value
from engine.core.deck_files import PictureId
from engine.refusals.errors import Stale
from engine.text import Words, say


class Copy(Value):
    """One card that the camera was shown."""

    picture: PictureId
    batch: int
    at_mm: Point


class Group(Value):
    """Identical cards. The first one's picture stands for them, and its id names the group."""

    copies: tuple[Copy, ...]
    turns: int = 0
    """Quarter turns clockwise that stand it upright."""
    is_back: bool = False
    tied_to: Words | None = None
    """The title of the typed card that it is to become, when the deck is next saved."""
    saved_as: PictureId | None = None
    saved_copies: int = 0

    @property
    def key(self) -> str:
        return self.copies[0].picture


class Lesson(Value):
    format: Literal[1] = 1
    name: str
    groups: tuple[Group, ...] = ()
    saved: tuple[PictureId, ...] = ()
    """The pictures that the last save gave the deck."""
    is_saved: bool = True

    @property
    def batches(self) -> int:
        return max((copy.batch for group in self.groups for copy in group.copies), default=0)

    def group_of(self, picture: str) -> Group:
        for group in self.groups:
            if any(copy.picture == picture for copy in group.copies):
                return group
        raise Stale(say("teach-card-gone"))

    def batch_of(self, keys: Sequence[str]) -> int | None:
        """An earlier batch that was made of just these groups."""
        for batch in range(self.batches, 0, -1):
            if Counter(keys) == Counter(g.key for g in self.groups for c in g.copies if c.batch == batch):
                return batch
        return None

    def adding(self, copy: Copy, key: str | None) -> "Lesson":
        if key is None:
            turns = self.groups[-1].turns if self.groups else 0
            return self._with((*self.groups, Group(copies=(copy,), turns=turns)))
        return self.changing(key, copies=(*self.group_of(key).copies, copy))

    def changing(self, picture: str, **changes: object) -> "Lesson":
        changed = self.group_of(picture)
        return self._with([group.but(**changes) if group is changed else group for group in self.groups])

    def turning(self, picture: str | None) -> "Lesson":
        """One group, or all."""
        one = picture and self.group_of(picture)
        return self._with([g.but(turns=(g.turns + 1) % 4) if one in (None, g) else g for g in self.groups])

    def without(self, *pictures: str) -> "Lesson":
        kept = (tuple(copy for copy in group.copies if copy.picture not in pictures) for group in self.groups)
        return self._with([group.but(copies=copies) for group, copies in zip(self.groups, kept, strict=True)])

    def without_last_batch(self) -> "Lesson":
        last = self.batches
        return self.without(*(c.picture for group in self.groups for c in group.copies if c.batch == last))

    def splitting(self, picture: str) -> "Lesson":
        group = self.group_of(picture)
        if len(group.copies) == 1:
            return self
        apart = Group(copies=tuple(c for c in group.copies if c.picture == picture), turns=group.turns)
        return self._with((*self.without(picture).groups, apart))

    def merging(self, picture: str, into: str) -> "Lesson":
        moved, kept = self.group_of(picture), self.group_of(into)
        if moved is kept:
            return self
        return self.changing(picture, copies=()).changing(into, copies=kept.copies + moved.copies)

    def _with(self, groups: Sequence[Group]) -> "Lesson":
        return self.but(groups=tuple(group for group in groups if group.copies), is_saved=False)
