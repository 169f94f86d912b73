"""What the box says in answer to a press. It draws only on prompts and rulings, which hold no secret."""

import math
import time
from collections.abc import Callable

from engine.core.calls import Call, Caller
from engine.core.referee import Referee
from engine.core.ruling import Ruling
from engine.text import Message, read_out, say

_SECOND_MEASURE_S = 12.0
"""Time to hear a call out. Whoever presses later has missed it, and wants it again."""


class Remarks:
    def __init__(self, referee: Referee, caller: Caller, clock: Callable[[], float] = time.monotonic) -> None:
        self._referee, self._caller, self._clock = referee, caller, clock
        self._repeated: Call | None = None
        self._repeated_s = -math.inf

    def say(self, *sentences: Message) -> None:
        self._repeated = None
        self._caller.remark(self._referee.moment, *sentences)

    def say_before_the_call(self, sentence: Message) -> None:
        """For what comes on the heels of a call, and so cuts it off."""
        self.say(sentence, *(call.sentences if (call := self._call) else ()))

    def repeat(self) -> None:
        self._caller.repeat(self._referee.moment)
        self._repeated, self._repeated_s = self._call, self._clock()

    @property
    def has_just_repeated(self) -> bool:
        is_recent = self._clock() - self._repeated_s <= _SECOND_MEASURE_S
        return is_recent and self._repeated is not None and self._repeated == self._call

    def explain(self, measured: Ruling | None) -> None:
        """The reasons for the call. Failing any, what Measure found, or else the question in full."""
        reasons = call.reasons if (call := self._call) else ()
        if not reasons and measured:
            reasons = (measured.title, measured.verdict, *(reason.text for reason in measured.reasons))
        asked = [prompt.text for prompt in self._referee.moment.prompts[:1]]
        self.say(*map(read_out, reasons or asked or [say("button-no-reasons")]))

    @property
    def _call(self) -> Call | None:
        return self._caller.at(self._referee.moment).call
