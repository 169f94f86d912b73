"""Answers a boat's prompts: its move, and its heading after a push."""

from engine.core.computer import captain
from engine.core.computer.captain import Answer, Captain, Course, Decision, Question
from engine.core.computer.strength import Strength
from engine.games.mississippi_queen.captain.passage import Budget, Passage
from engine.games.mississippi_queen.captain.waters import LOST
from engine.games.mississippi_queen.captain.words import reason, track, turn, way_there
from engine.games.mississippi_queen.chart import Chart, seen_chart
from engine.games.mississippi_queen.commands import Face, Retire, RunAground, Steam
from engine.games.mississippi_queen.hexes import DIRECTIONS, Berth, Hex, turns_between
from engine.games.mississippi_queen.legal_moves import Move
from engine.games.mississippi_queen.rulings import pushes_of
from engine.games.mississippi_queen.state import Boat, Race, Steering
from engine.games.mississippi_queen.suggested_moves import best_heading, best_move, cannot_finish, next_jetty
from engine.text import say

BUDGETS: dict[Strength, Budget | None] = {
    "easy": None,  # it plays the move that the box suggests to anyone
    "fair": Budget(tiles=2, steps=10, guesses=1, top_speed=3, minds_rivals=False),
    "hard": Budget(tiles=3, steps=12, guesses=2, top_speed=6, minds_rivals=True),
}
_ON_ITS_HEX = (0.3, 18.0)
"""Hex widths and degrees, within which the camera is in no doubt of a hex and heading."""
_ROUNDS_FOR_A_GIFT = 4.0
_MOST_HINDRANCE = 3.0


class Pilot(Captain[Race]):
    def decide(self, question: Question[Race]) -> Decision | None:
        race = question.state
        if question.prompt.seat is None:
            return None
        chart = seen_chart(race, question.situation)
        if race.to_face:
            return _facing(question, race.boat(race.to_face[0]), chart)
        return _moving(question, race.mover, chart) if race.mover else None


def _moving(question: Question[Race], boat: Boat, chart: Chart) -> Decision:
    race = question.state
    if cannot_finish(race, boat):
        return Answer(Retire(boat=boat.name), say("queen-aim-retire"))
    moves = [move for alike in race.reach(boat, Steering()).moves.values() for move in alike]
    if not moves:
        return Answer(RunAground(), say("queen-aim-trapped"))
    move, bound_for = _chosen(race, boat, moves, BUDGETS[question.strength])
    why = reason(race, boat, move, bound_for)
    if question.made:
        return Answer(Steam(course=move.course, heading=move.berth.heading), why)
    within = _within(chart)
    pushed = [
        Course(
            rival.name,
            chart.pose(rival.berth._replace(hex=spot)),
            words=say("queen-course-pushed", place=race.river.place_name(spot)),
            within=(within[0], 180.0),
        )
        for rival, spot in _in_turn(pushes_of(race, boat, move))
    ]
    legs, words = track(race, boat, move, chart.hex_mm), way_there(race, boat, move)
    own = Course(boat.name, chart.pose(move.berth), legs, words, within=within)
    return captain.Move((*pushed, own), why)


def _in_turn(pushes: list[tuple[Boat, Hex]]) -> list[tuple[Boat, Hex]]:
    """The last boat of a chain goes first, so that each finds its hex empty."""

    def boats_in_the_way(push: tuple[Boat, Hex]) -> int:
        goes_to = {rival.berth.hex: spot for rival, spot in pushes}
        spot = push[1]
        while spot in goes_to:
            spot = goes_to.pop(spot)
        return len(pushes) - len(goes_to)

    return sorted(pushes, key=boats_in_the_way)


def _within(chart: Chart) -> tuple[float, float]:
    return (_ON_ITS_HEX[0] * chart.hex_mm, _ON_ITS_HEX[1])


def _chosen(race: Race, boat: Boat, moves: list[Move], budget: Budget | None) -> tuple[Move, Hex | None]:
    """A move, and the jetty that it makes for."""
    if budget:
        passage = Passage(race, boat, budget)

        def left(move: Move) -> float:
            return passage.rounds(move.berth, move.speed, boat.coal - move.coal)

        def score(move: Move) -> tuple[float, Move]:
            hindrance = _hindrance(race, boat, move, passage) if move.pushes and budget.minds_rivals else 0
            return (round(left(move) - hindrance, 2), move)

        if hopeful := [move for move in moves if left(move) < LOST]:
            move = min(hopeful, key=score)
            return move, passage.next_stop(move.berth, move.speed, boat.coal - move.coal)
    return best_move(race, boat, moves), next_jetty(race, boat)


def _hindrance(race: Race, boat: Boat, move: Move, passage: Passage) -> float:
    """The rounds that a push costs the rivals, on average. It may help: a pushed boat turns for nothing."""
    total = 0.0
    for rival, spot in pushes_of(race, boat, move):
        before = passage.rounds_when_laden(rival.berth, rival.speed, rival.coal)
        after = min(passage.rounds_when_laden(Berth(spot, h), rival.speed, rival.coal) for h in DIRECTIONS)
        total += max(min(after - before, _MOST_HINDRANCE), -_MOST_HINDRANCE)
        if rival.speed == 1 and spot in (*race.stops_for(rival), *race.landing_for(rival)):
            total -= _ROUNDS_FOR_A_GIFT
    return total / len(race.rivals(boat))


def _facing(question: Question[Race], boat: Boat, chart: Chart) -> Decision:
    race, budget, spot = question.state, BUDGETS[question.strength], boat.berth.hex
    heading = best_heading(race, boat)
    if budget:
        passage, safest = Passage(race, boat, budget), heading

        def score(heading: int) -> tuple[float, int]:
            rounds = passage.rounds(Berth(spot, heading), boat.speed, boat.coal)
            return (round(rounds, 2), turns_between(heading, safest))

        heading = min(DIRECTIONS, key=score)
    why, standing = say("queen-aim-face"), chart.snap(question.situation.accepted[boat.name]).heading
    if question.made or heading == standing:
        return Answer(Face(heading=heading), why)
    words = say("queen-course-facing", turn=turn(standing, heading))
    course = Course(boat.name, chart.pose(Berth(spot, heading)), words=words, within=_within(chart))
    return captain.Move((course,), why)
