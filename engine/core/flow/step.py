"""One item of an agenda. Steps are stored in events, so a `kind` never changes its meaning."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, TypeAlias

from pydantic import BeforeValidator, SerializeAsAny, ValidationInfo

from engine.base.value import Value
from engine.core.commands import Command
from engine.core.draft import Draft
from engine.core.prompts import Choice, Prompt
from engine.core.situation import Situation
from engine.table.pose import Pose
from engine.text import Message

Plan: TypeAlias = Sequence["Step"]
"""The steps that take a finished step's place."""


class Step(Value):
    """A subclass narrows `kind` to one literal, and `state` and `draft` to its game's own."""

    rule: ClassVar[str | None] = None
    """Named when a command comes that this step has no use for."""
    takes: ClassVar[tuple[type[Command], ...]] = ()

    kind: str

    def has_lapsed(self, state: Any) -> bool:
        """Whether something, such as the loss of a piece, has left nothing to do."""
        return False

    def lapse(self, draft: Draft[Any]) -> Plan:
        """In place of `run` when it has lapsed. Whatever players declared and will not get is logged here."""
        return ()

    def run(self, draft: Draft[Any]) -> Plan | None:
        """Do it, if that needs no player. With no plan, the step asks."""
        return None

    def ask(self, state: Any, situation: Situation) -> Prompt:
        raise NotImplementedError

    def answer(self, draft: Draft[Any], command: Any) -> Plan:
        """`command` is of a type that the step `takes`."""
        raise NotImplementedError

    def movable(self, state: Any) -> Iterable[str]:
        return ()

    def proposals(self, state: Any, situation: Situation) -> Mapping[str, Pose]:
        """Legal poses for the pieces that it waits for."""
        return {}

    def prompt(self, seat: str | None, text: Message, choices: Iterable[Choice] = (), **more: Any) -> Prompt:
        return Prompt(key=self.kind, seat=seat, text=text, choices=tuple(choices), **more)


def _revived(step: object, info: ValidationInfo) -> object:
    """Two games may use one `kind`, so whoever reads stored steps gives its game's reader as the context."""
    if not isinstance(step, dict):
        return step
    if not callable(info.context):
        raise ValueError("A stored step is read through its game")
    return info.context(step)


AnyStep = Annotated[SerializeAsAny[Step], BeforeValidator(_revived)]
