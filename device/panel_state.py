"""The front of the box as the pages are told of it."""

from pydantic import JsonValue

from device.buttons.menu import Entry
from device.ring import Lit
from engine.base.value import Value
from engine.core.ruling import Ruling
from engine.text import Message


class Selected(Value):
    """What Select has reached."""

    prompt: str
    label: Message
    command: dict[str, JsonValue] | None
    """What Next would send, if it would send anything yet."""
    confirm: Message | None


class PanelState(Value):
    """What a page needs to mirror the box."""

    lit: Lit
    pressable: bool
    """The pins are mocks, so the page may press them."""
    chosen: Message | None
    selected: Selected | None
    measured: Ruling | None
    refusal: Message | None
    """Why the last press was refused."""
    aligning: bool
    faults: tuple[Message, ...]


def selected(entry: Entry) -> Selected:
    return Selected(prompt=entry.prompt.id, label=entry.label, command=entry.sends, confirm=entry.confirm)
