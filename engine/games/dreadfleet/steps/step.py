"""One item of the agenda. Steps are stored in events, so a `kind` never changes its meaning."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeAlias

from pydantic import BeforeValidator, SerializeAsAny

from engine.base.value import Value
from engine.core.commands import Command
from engine.core.prompts import Choice, Prompt
from engine.core.situation import Situation
from engine.table.pose import Pose
from engine.text import Message

if TYPE_CHECKING:
    from engine.games.dreadfleet.state import Play, State

Plan: TypeAlias = Sequence["Step"]
"""The steps that take a finished step's place."""

_KINDS: dict[str, type["Step"]] = {}


class Step(Value):
    rule: ClassVar[str]
    """Named when a command comes that this step has no use for."""
    takes: ClassVar[tuple[type[Command], ...]] = ()
    full_only: ClassVar[bool] = False

    kind: str

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        super().__pydantic_init_subclass__(**kwargs)
        if isinstance(kind := cls.model_fields["kind"].default, str):
            _KINDS.setdefault(kind, cls)

    def has_lapsed(self, state: "State") -> bool:
        """Whether a change of mode, or the loss of a piece, has left nothing to do."""
        return self.full_only and state.mode == "light"

    def run(self, draft: "Play") -> Plan | None:
        """Do it, if that needs no player."""
        return None

    def ask(self, state: "State", situation: Situation) -> Prompt:
        raise NotImplementedError

    def answer(self, draft: "Play", command: Any) -> Plan:
        """`command` is of a type that the step `takes`."""
        raise NotImplementedError

    def movable(self, state: "State") -> Iterable[str]:
        return ()

    def proposals(self, state: "State", situation: Situation) -> Mapping[str, Pose]:
        """Legal poses for the pieces that it waits for."""
        return {}

    def prompt(self, seat: str | None, text: Message, choices: Iterable[Choice] = (), **more: Any) -> Prompt:
        return Prompt(key=self.kind, seat=seat, text=text, choices=tuple(choices), **more)


class PieceStep(Step):
    """Dropped once its piece has left the mat."""

    piece: str

    def has_lapsed(self, state: "State") -> bool:
        return super().has_lapsed(state) or not state.is_afloat(self.piece)


def _revived(step: object) -> object:
    if isinstance(step, dict):
        if step.get("kind") not in _KINDS:
            raise ValueError(f"Unknown step {step.get('kind')!r}")
        return _KINDS[step["kind"]].model_validate(step)
    return step


AnyStep = Annotated[SerializeAsAny[Step], BeforeValidator(_revived)]
