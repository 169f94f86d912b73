"""One value to and from the text of one cell. Numbers are left for the model's own reader."""

import re
from typing import Any

from engine.files.fields import Problem
from engine.files.numbers import parse_number
from engine.files.sheets.grids import Spoilt
from engine.files.sheets.parts import Part, in_every_language, plain, spellings
from engine.files.spelling import excerpt
from engine.text import Message, Wording, say

_YES = {"yes", "y", "true", "oui", "o", "vrai", "si", "s", "vero", "1", "x", "✓", "✔", "☑", "✅"}
_NO = {"no", "n", "false", "non", "faux", "falso", "0", "☐"}
_DASHES = {"-", "–", "—", "n/a"}
_LIST_MARK = re.compile(r"[,;\n]")


def is_blank(text: str, part: Part) -> bool:
    """A dash is a blank too, wherever it could not be somebody's own words."""
    is_prose = part.kind == "words" or (part.kind == "text" and not part.optional and not part.role)
    return not text or (text.casefold() in _DASHES and not is_prose)


def says_none(text: str) -> bool:
    return text.casefold() in {word.casefold() for word in in_every_language(say("sheet-none"))}


def flag_in(text: str) -> bool | None:
    word = plain(text) or text.removesuffix("\ufe0f")
    return True if word in _YES else False if word in _NO else None


def choice_in(text: str, choices: Part) -> Part | None:
    if exact := next((one for one in choices.parts if str(one.key) == text), None):
        return exact
    word = plain(text)
    costs = {one: spellings(one)[word] for one in choices.parts if word in spellings(one)}
    best = [one for one, cost in costs.items() if cost == min(costs.values())]
    return best[0] if len(best) == 1 else None


def value_in(text: str, part: Part, unit: str = "") -> Any:
    """Raises `Problem`, whose `key` is for the caller to fill in."""
    if isinstance(text, Spoilt):
        raise Problem(say("sheet-spoilt", value=excerpt(text)))
    if part.kind == "choice" and (choice := choice_in(text, part)):
        return choice.key
    if part.kind not in ("text", "words", "flag") and says_none(text):
        return [] if part.kind == "list" else None
    match part.kind:
        case "choice":
            labels = tuple(one.label for one in part.parts)
            raise Problem(say("file-wrong-choice", key="", value=excerpt(text), choices=labels))
        case "flag" if flag_in(text) is None:
            raise Problem(say("sheet-not-a-flag", value=excerpt(text)))
        case "flag":
            return flag_in(text)
        case "number" if unit and part.unit and parse_number(f"{text} {unit}", part.unit) is not None:
            return f"{text} {unit}"
        case "outline":
            return [point.split() for point in re.split("[;\n]", text) if point.strip()]
        case "list" | "row" if part.item:
            items = _LIST_MARK.split(re.sub(r"(?<=\d) +(?=\d)", ",", text) if part.holds_markers else text)
            return [value_in(item.strip(), part.item, unit) for item in items if item.strip()]
        case "text" if part.most and len(text) > part.most:
            raise Problem(say("file-too-long", key="", bound=int(part.most)))
    return text


def cell_for(value: Any, part: Part, wording: Wording) -> str | float:
    if value is None or value == []:
        return wording(say("sheet-none"))
    match part.kind:
        case "flag":
            return wording(say("sheet-yes") if value else say("sheet-no"))
        case "choice" if choice := part.at(value):
            return _worded(choice, part, wording)
        case "outline":
            return "; ".join(" ".join(str(length).removesuffix(".0") for length in point) for point in value)
        case "list" | "row" if part.item:
            return ", ".join(str(cell_for(item, part.item, wording)) for item in value)
        case "number":
            return f"{value}+" if part.unit == "dice" else value
    return str(value)


def _worded(choice: Part, choices: Part, wording: Wording) -> str:
    """By its label, unless that would not read back."""
    label: Message = choice.label
    text = wording(label)
    return text if choice_in(text, choices) is choice and not _LIST_MARK.search(text) else str(choice.key)
