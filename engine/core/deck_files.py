"""What every game's deck files share: a card may be known by its picture, its title or both."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Self

from pydantic import Field, ValidationError, model_validator

from engine.files.fields import Document, FileValue, Problem, Role, Text, Whole
from engine.text import Message, say, verbatim

MOST_CARDS, MOST_COPIES = 200, 60
PICTURE_ID = r"^[a-z0-9-]{1,40}$"
PictureId = Annotated[str, Field(pattern=PICTURE_ID), Role("card_picture")]
"""Names a picture in the club's data folder. No file of rules and no saved game holds the picture itself."""


class PrintedCard(FileValue):
    """A game adds what the card does. A picture alone must be enough, since teaching gives no more."""

    picture: PictureId | None = None
    title: Text | None = None
    copies: Annotated[Whole, Field(ge=1, le=MOST_COPIES)] = 1

    @model_validator(mode="after")
    def _is_known_by_something(self) -> Self:
        self.require_unless_pictured("title")
        return self

    def require_unless_pictured(self, key: str) -> None:
        if self.picture is None and getattr(self, key) is None:
            raise Problem(say("card-key-or-picture", key=key), key)

    def can_lose_picture(self) -> bool:
        try:
            type(self).model_validate(self.but(picture=None).model_dump())
        except ValidationError:
            return False
        return True

    def numbered(self, number: int) -> Message:
        """In place of a title. It tells the card from those of the game's other decks too."""
        raise NotImplementedError

    def label(self, index: int) -> Message:
        """What it is called, given its place in the file. Phones show its picture wherever this stands."""
        title = verbatim(self.title) if self.title else self.numbered(index + 1)
        return say("card-pictured", title=title, picture=self.picture) if self.picture else title


class DeckFile(Document):
    """A kind of file that can be taught to the camera. A game narrows `cards` to its own."""

    cards: tuple[PrintedCard, ...] = Field(alias="card")


def deck_kinds(documents: Mapping[str, type[Document]]) -> dict[str, type[DeckFile]]:
    return {kind: model for kind, model in documents.items() if issubclass(model, DeckFile)}


def pictures_in(*messages: object) -> tuple[str, ...]:
    """Of the cards that these messages name."""
    return tuple(_pictures(messages))


def _pictures(part: object) -> Iterator[str]:
    if isinstance(part, tuple):
        for one in part:
            yield from _pictures(one)
    elif isinstance(part, Message) and part.id == "card-pictured":
        yield str(part.args.get("picture"))
    elif isinstance(part, Message):
        yield from _pictures(tuple(part.args.values()))
