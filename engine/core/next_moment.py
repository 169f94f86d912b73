"""The moment that follows an entry, the taking up of a game, or a look at the table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from engine.core.events import Event, ReturnAsked
from engine.core.history import History
from engine.core.journal import Entry, Journal
from engine.core.kept_moves import KeptMoves
from engine.core.log import readable_events
from engine.core.match import Match
from engine.core.moment import Moment
from engine.core.switching import noted_moves
from engine.core.undo import LastStep
from engine.table.pose import Pose


def after_entry(
    before: Moment,
    journal: Journal,
    history: History,
    entry: Entry,
    events: Sequence[Event],
    match: Match[Any],
) -> Moment:
    shifted = {name for name, pose in match.board.poses.items() if before.match.board.poses.get(name) != pose}
    asked_back = {event.piece for event in events if isinstance(event, ReturnAsked)}
    return replace(
        before,
        match=match,
        revision=entry.revision,
        change=entry,
        events=tuple(events),
        last_step=_last_step(journal, history, entry, events, match),
        undo_request=None,
        awaited=before.awaited | shifted | asked_back,
        kept=before.kept.after(entry, events, before.situation.moves),
    )


def taken_up(
    journal: Journal, history: History, change: Entry, match: Match[Any], left_over: Iterable[Pose]
) -> Moment:
    """`left_over` is where the games that were left had their pieces."""
    events, poses = readable_events(history.game, change), match.board.poses
    moves = noted_moves(journal, history.game, change)
    return Moment(
        match,
        revision=journal.revision,
        saved=history.saved,
        change=change,
        events=events,
        last_step=_last_step(journal, history, change, events, match),
        awaited=frozenset(poses),
        kept=KeptMoves(
            moves, poses, left_over=tuple(left_over), untouched=frozenset(poses.keys() - moves.keys())
        ),
    )


def as_seen(moment: Moment) -> Moment:
    """No longer waiting for the pieces that players have stood where they belong."""
    situation = moment.situation
    awaited = frozenset(
        name
        for name in moment.awaited - moment.moves_to_stand.keys()
        if name in situation.accepted
        and (name in moment.left_standing or situation.standing(name) is None or situation.is_displaced(name))
    )
    return replace(moment, awaited=awaited, kept=moment.kept.seeing(moment.sightings, situation))


def _last_step(
    journal: Journal, history: History, change: Entry, events: Sequence[Event], match: Match[Any]
) -> LastStep | None:
    step = change if change.kind == "step" else journal.entry(change.head)
    if step is None or step.parent is None:
        return None
    events = events if step is change else readable_events(history.game, step)
    return LastStep(step, events, match, partial(history.match_at, step.parent))
