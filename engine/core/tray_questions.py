"""What the tray has to ask about a roll or card that is due. Like a sighting, it is never stored."""

from typing import Literal

from engine.base.value import Value
from engine.core.commands import Command
from engine.core.prompts import Choice, Prompt
from engine.core.throws import Face
from engine.display.signals import Signal
from engine.text import Message, aloud


class AnswerTray(Command):
    """The referee hands it to whatever reads the dice, which may then send the roll. No game sees it.

    `face` says what a die shows, and `name` that it is the one asked for by its colour or owner. `count`
    takes dice that were not counted, `again` forgets those that were, and `mine` turns to another prompt.
    """

    type: Literal["tray"] = "tray"
    action: Literal["face", "name", "count", "again", "mine"]
    die: int | None = None
    face: Face | None = None


class TrayQuestion(Value):
    """It is put in the prompt's own place, so buttons, ring, voice and phones need know nothing of it."""

    prompt: str
    text: Message | None = None
    """With none, the prompt's own question stands, and nothing new is called."""
    choices: tuple[Choice, ...] = ()
    shows: Signal | None = None
    can_wait: bool = False
    """The prompt is about something else, so it keeps its question and what Next does."""

    def put_in(self, prompt: Prompt) -> Prompt:
        if prompt.id != self.prompt:
            return prompt
        if self.can_wait:
            news = (self.text,) if self.text else ()
            return prompt.but(choices=(*prompt.choices, *self.choices), news=(*prompt.news, *news))
        asked = prompt.but(choices=(*self.choices, *prompt.choices), shows=self.shows or prompt.shows)
        return asked.but(text=self.text, call=aloud(self.text) or self.text) if self.text else asked
