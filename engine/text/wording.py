"""Turns a message into a sentence."""

import logging
import re
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from babel.lists import format_list

from engine.base.units import PACE_MM
from engine.text.catalogue import bundle_for, has_message
from engine.text.message import Argument, Language, Length, Message, Unit, Words, say
from engine.text.renamed import RENAMED

Units = Literal["paces", "cm"]

_MM_AND_DECIMALS = {"paces": (PACE_MM, 2), "inches": (25.4, 2), "cm": (10.0, 1), "mm": (1.0, 1)}
_SPOKEN_QUARTERS = {"paces": 1, "inches": 1, "cm": 2, "mm": 4}
"""The least step that an umpire would call, in quarters of the unit."""
_MARK = "\ue000"
"""Stands before a length in words until its sentence is whole, since it may open one or follow "de"."""
_SIGNS = {
    "unit-sign-dice": r"\b(\d{1,9})[Dd]6\b",
    "unit-sign-die": r"\b[Dd]([36])\b",
    "unit-sign-or-more": r"(\d{1,9})\+",
    "unit-sign-plus": r"\+(\d{1,9})",
    "unit-sign-minus": r"(?<!\w)[-−](\d{1,9})",
    "unit-sign-times": r"×(\d{1,9})",
    "unit-sign-divided": r"÷(\d{1,9})",
    "unit-sign-degrees": r"(\d{1,9})°",
    "unit-sign-to": r"→()",
}
"""Players' shorthand, for when a sentence that was written for the page is read aloud."""
_NUMBERED = re.compile(r"(.*[^\W\d]) ([1-9][0-9]?)")
"""A name such as "Archers 2" would be heard as "archers too", or run into the figure that follows it."""
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Wording:
    """One reader's language and units."""

    language: Language = "en"
    units: Unit = "paces"
    terse: bool = False
    """Use the message `ID-terse` where there is one. It may be empty."""
    spoken: bool = False
    """Round lengths as an umpire would, and put them in words."""

    def in_units(self, units: Unit | None) -> "Wording":
        """For a game that has units of its own, whatever the reader's."""
        return replace(self, units=units or self.units)

    def __call__(self, message: Message) -> str:
        text = self._worded(message)
        if self.terse:
            text = re.sub(" {2,}", " ", text).strip()
        return self._fitted(text) if self.spoken else text

    def _worded(self, message: Message) -> str:
        message_id = RENAMED.get(message.id, message.id)
        bundle = bundle_for(message_id, self.language)
        if self.terse and bundle.has_message(f"{message_id}-terse"):
            message_id += "-terse"
        pattern = bundle.get_message(message_id).value if bundle.has_message(message_id) else None
        if pattern is None:
            # An imported game may name a message that this release lacks, or a club's be untranslated.
            _log.error("No message %s in %s", message.id, self.language)
            is_in_english = self.language != "en" and has_message(message_id)
            return replace(self, language="en")._worded(message) if is_in_english else message.id
        args = {name: self._plain(value) for name, value in message.args.items()}
        text, errors = bundle.format_pattern(pattern, args)
        if errors:
            _log.error("Message %s in %s: %s", message.id, self.language, errors[0])
        return str(text)

    def _plain(self, value: Argument) -> int | float | str:
        match value:
            case Message():
                return self._worded(value)
            case Words():
                return getattr(value, self.language) or value.en
            case Length() if self.spoken:
                return _MARK + self._worded(_called(value.mm, value.unit or self.units))
            case Length():
                unit = value.unit or self.units
                size_mm, decimals = _MM_AND_DECIMALS[unit]
                amount = round(value.mm / size_mm, decimals)
                return self(say(f"unit-{unit}", amount=int(amount) if amount.is_integer() else amount))
            case str() if self.spoken and (found := _NUMBERED.fullmatch(value)):
                return self._worded(say("unit-numbered", name=found[1], number=int(found[2])))
            case tuple():
                items = [str(self._plain(item)) for item in value]
                return format_list([item for item in items if item or not self.terse], locale=self.language)
        return value

    def _in_words(self, message_id: str, found: re.Match[str]) -> str:
        return self._worded(say(message_id, number=int(found[1] or 0)))

    def _fitted(self, text: str) -> str:
        for message_id, sign in _SIGNS.items():
            text = re.sub(sign, partial(self._in_words, message_id), text)
        text = text.replace(" · ", ", ")
        if self.language == "fr":
            text = re.sub(rf"\b([Dd]|[Qq]u)e {_MARK}(?=un\b)", r"\1’", text)
        text = re.sub(rf"(^|[.!?]\s+){_MARK}(.)", lambda found: found[1] + found[2].upper(), text)
        return text.replace(_MARK, "")


def _called(mm: float, unit: str) -> Message:
    if mm < 0:
        return say("unit-minus", length=_called(-mm, unit))
    step = _SPOKEN_QUARTERS[unit]
    steps = max(round(4 * mm / _MM_AND_DECIMALS[unit][0] / step), 1 if mm else 0)
    whole, quarters = divmod(steps * step, 4)
    return say(f"unit-spoken-{unit}", whole=whole, count=say("unit-count", count=whole), quarters=quarters)


ENGLISH = Wording()
