"""Hands-off play: moving the next piece sends the choice that ends the last one's go."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.core.commands import Command
from engine.core.guidance import NUDGE
from engine.core.moment import Moment
from engine.core.prompts import Prompt
from engine.table.pose import Pose, Sighting

_HULLS = ("ship", "escort", "monster")


@dataclass(frozen=True)
class Due:
    command: Command
    as_called: Moment
    """The table that it is judged on: before the next piece moved."""


@dataclass(frozen=True)
class _Go:
    """A piece that has moved and come to rest."""

    moment: Moment
    piece: str
    others: Mapping[str, Pose]
    """Where each piece last stood before that. One that was out of place already ends nothing."""

    def stands_in(self, moment: Moment) -> bool:
        then, now = self.moment.situation, moment.situation
        pose = now.standing(self.piece)
        return pose is not None and pose.is_near(then.poses[self.piece], *now.slack)


class HandsOff:
    """Sees each look before the referee does. It works out no prompt until a second piece has moved."""

    def __init__(self) -> None:
        self.selected: object = None
        """The answer that the buttons' Select has reached. It stands in for the first choice."""
        self._lock = threading.Lock()
        self._stood: dict[str, Pose] = {}
        self._go: _Go | None = None

    def due(self, before: Moment, sightings: Mapping[str, Sighting]) -> Due | None:
        now = replace(before, sightings=dict(sightings))
        with self._lock:
            self._follow(before)
            due = self._ended_by(now)
            if not due and self._follow(now):  # One look can show both moves.
                due = self._ended_by(now)
            self._stood |= {name: seen.pose for name, seen in sightings.items() if seen.status == "still"}
            return due

    def _follow(self, moment: Moment) -> bool:
        """Returns whether another go has begun."""
        go = self._go = self._go if self._go and self._go.moment.change is moment.change else None
        movers = _movers(moment)
        if len(movers) != 1:
            return False
        if go and go.piece == movers[0] and go.stands_in(moment):
            self._go = replace(go, moment=moment)
            return False
        self._go = _Go(moment, movers[0], dict(self._stood))
        return True

    def _ended_by(self, now: Moment) -> Due | None:
        go = self._go
        if not (go and now.saved and go.stands_in(now)) or _box_is_next(now):
            return None
        if any(sighting.status == "moving" for sighting in now.sightings.values()):
            return None
        followers = {
            name
            for name, pose in _moved(now).items()
            if name != go.piece and not (name in go.others and pose.is_near(go.others[name], *NUDGE))
        }
        if any(now.sightings[name].in_hand for name in followers & now.sightings.keys()):
            return None  # It may only be held out of the way.
        prompt, called = next(iter(go.moment.prompts), None) if followers else None, go.moment
        if not (prompt and prompt.piece == go.piece and (command := self._ending(prompt))):
            return None
        after = called.match.after(command, seed=now.saved.seed, seat=prompt.seat, sightings=called.sightings)
        free = after.match.game.movable(after.match.state)
        if not {go.piece, *free}.issuperset(_movers(now)):
            return None  # Two have moved where one may, and only the players know which they meant.
        # Otherwise the piece has moved out of turn, or the game has more to ask first.
        return Due(command, called) if followers & free else None

    def _ending(self, prompt: Prompt) -> Command | None:
        """None if the players have selected something that is not another end to this piece's go."""
        if not (prompt.choices and prompt.choices[0].hands_off):
            return None
        usual, selected = prompt.choices[0].command, self.selected
        if selected is None:
            return usual
        alike = (c.command for c in prompt.choices if c.command.type == usual.type and not c.confirm)
        return next((c for c in alike if c == selected and getattr(c, "piece", None) == prompt.piece), None)


def needs_a_press(moment: Moment, prompt: Prompt) -> bool:
    """Whether the table rules out a hands-off ending that the game offers, as it does after an undo."""
    is_offered = any(choice.hands_off for choice in prompt.choices[:1])
    return is_offered and (_movers(moment) != [prompt.piece] or _box_is_next(moment))


def _box_is_next(moment: Moment) -> bool:
    """Or may be. Nobody knows which piece it will move until the last go has ended."""
    return any(seat.name in moment.match.board.computer for seat in moment.seats)


def _movers(moment: Moment) -> list[str]:
    return [name for name in _moved(moment) if name in moment.situation.movable]


def _moved(moment: Moment) -> dict[str, Pose]:
    """By more than a nudge. A piece that is awaited, as after an undo, has not been played."""
    situation = moment.situation
    hulls = (p.name for p in situation.table.pieces if p.kind in _HULLS and p.name in situation.accepted)
    standing = ((name, situation.standing(name)) for name in hulls if name not in moment.awaited)
    return {
        name: pose for name, pose in standing if pose and not pose.is_near(situation.accepted[name], *NUDGE)
    }
