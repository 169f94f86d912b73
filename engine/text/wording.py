"""Turns a message into a sentence."""

import logging
from dataclasses import dataclass
from typing import Literal

from babel.lists import format_list

from engine.base.units import PACE_MM
from engine.text.catalogue import bundle_for
from engine.text.message import Argument, Language, Length, Message, Words, say
from engine.text.renamed import RENAMED

Units = Literal["paces", "cm"]

_MM_AND_DECIMALS = {"paces": (PACE_MM, 2), "cm": (10.0, 1), "mm": (1.0, 1)}
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Wording:
    """One reader's language and units."""

    language: Language = "en"
    units: Units = "paces"

    def __call__(self, message: Message) -> str:
        message_id = RENAMED.get(message.id, message.id)
        bundle = bundle_for(message_id, self.language)
        pattern = bundle.get_message(message_id).value if bundle.has_message(message_id) else None
        if pattern is None:
            # An imported game may name a message that this release lacks; its log must still open.
            _log.error("No message %s in %s", message.id, self.language)
            return message.id
        args = {name: self._plain(value) for name, value in message.args.items()}
        text, errors = bundle.format_pattern(pattern, args)
        if errors:
            _log.error("Message %s in %s: %s", message.id, self.language, errors[0])
        return str(text)

    def _plain(self, value: Argument) -> int | float | str:
        match value:
            case Message():
                return self(value)
            case Words():
                return getattr(value, self.language) or value.en
            case Length():
                unit = value.unit or self.units
                size_mm, decimals = _MM_AND_DECIMALS[unit]
                amount = round(value.mm / size_mm, decimals)
                return self(say(f"unit-{unit}", amount=int(amount) if amount.is_integer() else amount))
            case tuple():
                return format_list([str(self._plain(item)) for item in value], locale=self.language)
        return value


ENGLISH = Wording()
