"""Plays the box's roles, on a thread of its own and no faster than people can follow."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Literal

from engine.core.calls import Caller
from engine.core.computer.acts import Play, next_act, stuck_at
from engine.core.computer.intent import PlayOn
from engine.core.moment import Moment
from engine.core.referee import Referee
from engine.refusals.errors import Stale
from engine.table.pose import Pose
from engine.text import ENGLISH

Audience = Literal["listening", "reading", "nobody"]

_LETTERS_A_SECOND: dict[Audience, float] = {"listening": 13.0, "reading": 35.0, "nobody": float("inf")}
_IDLE_S = 1.0
_MOST_STEPS_A_TURN = 1000
"""A captain that went round in circles would fill the disk."""
_log = logging.getLogger(__name__)


class Opponent:
    """`hand` moves the models of a simulated table, and returns once the camera has looked."""

    def __init__(
        self,
        referee: Referee,
        caller: Caller,
        hand: Callable[[Mapping[str, Pose]], None] | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.audience: Callable[[], Audience] = lambda: "nobody"
        self._referee, self._caller, self._hand, self._clock = referee, caller, hand, clock
        self._call: tuple[str, float] = ("", 0.0)
        """The standing call, and when it will have been heard."""
        self._carried: object = None
        self._steps: tuple[object, int] = (None, 0)

    def run(self, stopping: threading.Event, beat: Callable[[], None]) -> None:
        def is_worth_waiting(moment: Moment) -> bool:
            beat()
            now = self._referee.moment
            return not stopping.is_set() and now.change is moment.change and now.intents is moment.intents

        while not stopping.is_set():
            beat()
            moment = self._referee.moment
            try:
                deed, can_wait = self.next_deed(moment)
                while deed and can_wait and (left_s := self.left_to_hear_s()) and is_worth_waiting(moment):
                    self._referee.wait(self._referee.moment.version, min(left_s, _IDLE_S))
                if deed and is_worth_waiting(moment):
                    deed()
            except Exception:  # Such as a full disk, of which a press of Next will tell the players.
                _log.exception("The box could not play")
                deed = None
                stopping.wait(_IDLE_S)
            while not deed and self._referee.moment.version == moment.version and not stopping.is_set():
                beat()
                self._referee.wait(moment.version, _IDLE_S)

    def next_deed(self, moment: Moment) -> tuple[Callable[[], object] | None, bool]:
        """What to do, if anything, and whether the standing call should be heard out first."""
        if not moment.match.board.computer or not moment.saved:
            return None, False
        self.left_to_hear_s()  # The call is timed from now, so thinking adds nothing to the pause.
        act = next_act(moment)
        if isinstance(act, Play) and self._is_in_circles(moment):
            act = stuck_at(moment, act.prompt)
        if act:
            is_taking = bool(moment.intents.get(act.prompt.id))
            return lambda: self._referee.act(act, moment), not is_taking
        return self._as_people_would(moment), True

    def left_to_hear_s(self) -> float:
        call = self._caller.at(self._referee.moment).call
        if call and call.id != self._call[0]:
            self._call = (
                call.id,
                self._clock() + len(call.worded(ENGLISH)) / _LETTERS_A_SECOND[self.audience()],
            )
        return max(self._call[1] - self._clock(), 0.0)

    def _is_in_circles(self, moment: Moment) -> bool:
        turn = (moment.saved, moment.match.game.turn(moment.match.state))
        self._steps = (turn, self._steps[1] + 1 if turn == self._steps[0] else 1)
        return self._steps[1] > _MOST_STEPS_A_TURN

    def _as_people_would(self, moment: Moment) -> Callable[[], object] | None:
        """A simulated table moves the box's models, and presses Next in a game that has nobody else."""
        hand, prompt = self._hand, next((one for one in moment.prompts if not one.aside), None)
        if not (hand and prompt and prompt.choices):
            return None
        command, intent = prompt.choices[0].command, moment.intents.get(prompt.id)
        if intent and (course := intent.course_due(moment.situation)):
            if self._carried != (carried := (prompt.id, course)):
                return lambda: self._carry(hand, carried, {course.piece: course.pose})
        elif (
            (isinstance(command, PlayOn) and not (prompt.roll or (intent and intent.waits)))
            or moment.holds_the_box
            or not _has_every_seat(moment)
        ):
            return None
        return lambda: self._press(command)

    def _carry(
        self, hand: Callable[[Mapping[str, Pose]], None], what: object, poses: Mapping[str, Pose]
    ) -> None:
        self._carried = what
        hand(poses)

    def _press(self, command: object) -> None:
        with suppress(Stale):
            self._referee.submit(command)


def _has_every_seat(moment: Moment) -> bool:
    return all(seat.name in moment.match.board.computer for seat in moment.seats)
