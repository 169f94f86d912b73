"""How a correction reaches a shot, until its seat has finished manoeuvring, or a collision or a boarding."""

from collections.abc import Sequence

from engine.core.commands import Command
from engine.core.disputes.events import Declared
from engine.core.disputes.grounds import Bearing, Finding, Grounds
from engine.core.draft import Draft
from engine.core.events import Event
from engine.core.situation import Situation
from engine.games.signal_close_action import ship_events
from engine.games.signal_close_action.events import Ended, ManoeuvreEnded, PhaseBegan
from engine.games.signal_close_action.moves import find_collisions
from engine.games.signal_close_action.rulings import doubt_in, hindrance, loaded_arcs, shot_ruling
from engine.games.signal_close_action.state import Battle


class SignalGrounds(Grounds[Battle]):
    results = (
        ship_events.ResultEntered,
        ship_events.FigureSet,
        ship_events.FateMet,
        ship_events.FoulSet,
        ship_events.Boarded,
    )

    def finding(self, state: Battle, situation: Situation, declared: Declared) -> Finding:
        ship, other = declared.piece, declared.other
        assert other is not None
        if declared.matter != "shot":
            return Finding(other in state.fouled_with(ship) or any(situation.contacts(ship, other)) or None)
        m = situation.measure(ship, other)
        if declared.by_word:
            said = {one.field for one in situation.settled(ship, other)}
            is_ruled_out = (m.sight == "blocked" and "sight" in said) or (
                m.band == "out" and not said.isdisjoint(("band", "range_mm"))
            )
            return Finding(None if is_ruled_out else True)
        # The chart is the players' own, so any whole centimetre may matter.
        gist = (round(m.range_mm / 10), m.band, m.arc, m.enfilade, m.sight, doubt_in(m))
        is_hindered = hindrance(m, loaded_arcs(state, ship))
        return Finding(None if is_hindered else gist, shot_ruling(state, situation, m))

    def bearing(
        self, before: Battle, declared: Declared, command: Command, events: Sequence[Event]
    ) -> Bearing:
        if declared.matter == "shot":
            return _on_shot(before, declared, command, events)
        pair = {declared.piece, declared.other}
        for event in events:
            if isinstance(event, ship_events.FoulSet) and {event.ship, event.other} == pair:
                return "part" if event.fouled and declared.matter == "collision" else "after"
        if not command.any_time or any(
            isinstance(event, Ended | ship_events.FateMet | ship_events.TakenOff) for event in events
        ):
            return "after"
        return "part" if any(isinstance(event, PhaseBegan) for event in events) else "apart"

    def rule_again(self, draft: Draft[Battle], declared: Declared) -> None:
        if declared.matter == "shot":
            draft.emit(ship_events.Aimed(ship=declared.piece, target=declared.other))
        elif declared.matter == "collision":
            find_collisions(draft, draft.state.ships[declared.piece].seat)

    def is_under_way(self, state: Battle, firer: str, target: str) -> bool:
        return any((shot.ship, shot.target) == (firer, target) for shot in state.turn.shots.values())


def _on_shot(before: Battle, declared: Declared, command: Command, events: Sequence[Event]) -> Bearing:
    """Other ships' moves and shots stay, whichever seat they are of."""
    seat, pair = before.ships[declared.piece].seat, (declared.piece, declared.other)
    waiting = before.turn.shots.get(seat)
    for event in events:
        match event:
            case ship_events.ResultEntered() if (
                event.seat == seat and waiting and (waiting.ship, waiting.target) == pair
            ):
                return "part"
            case ship_events.FigureSet() | ship_events.FateMet() | ship_events.TakenOff() if (
                command.any_time and event.ship == declared.other
            ):
                return "part"
            case ship_events.Sailed() | ship_events.FateMet() if event.ship in pair:
                return "after"
            case ManoeuvreEnded() if event.seat == seat:
                return "after"
            case PhaseBegan() | Ended():
                return "after"
    return "apart"
