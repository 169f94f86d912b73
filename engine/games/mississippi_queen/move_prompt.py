"""Asks a boat for its move: read from the table, tapped on the chart, or steered step by step."""

from collections.abc import Iterator

from engine.core.commands import PutBack
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Reason, Ruling
from engine.core.situation import Situation
from engine.display.shapes import Shape
from engine.display.signals import Bearing, Count, Doubt, Signal
from engine.games.mississippi_queen import commands
from engine.games.mississippi_queen.chart import Chart, seen_berth
from engine.games.mississippi_queen.hexes import Berth, Hex, turns_between
from engine.games.mississippi_queen.legal_moves import SPEEDS, Move, Reach, speed_coal, turn_coal
from engine.games.mississippi_queen.moves import is_free, rival_pushes
from engine.games.mississippi_queen.rulings import (
    cost_text,
    effect,
    move_ruling,
    push_places,
    pushes_of,
    pushes_text,
    refusal_ruling,
    track,
)
from engine.games.mississippi_queen.state import Boat, Race, Steering
from engine.games.mississippi_queen.suggested_moves import best_move, cannot_finish
from engine.table.pose import Pose, bearing_deg
from engine.text import Message, say, verbatim

_MOST_READINGS = 8
_BEARINGS = ("ahead", "starboard-bow", "starboard-quarter", "astern", "port-quarter", "port-bow")


def relative(heading: int, direction: int) -> str:
    return _BEARINGS[(direction - heading) % 6]


def move_prompt(race: Race, boat: Boat, situation: Situation, chart: Chart) -> Prompt:
    prompt = Prompt(key=f"move {boat.seat}", seat=boat.seat, piece=boat.name, text=verbatim(boat.name))
    reach = race.reach(boat)
    if race.steering.goal:
        return _pushing(prompt, race, boat, rival_pushes(reach.moves[race.steering.goal]), chart)
    seen = _seen_move(boat, reach, situation, chart)
    if seen is None:
        prompt = _unmoved(prompt, race, boat, chart, in_hand=_is_in_hand(boat, situation, chart))
    elif moves := reach.moves.get(seen) or race.reach(boat, Steering()).moves.get(seen):
        prompt = _read(prompt, race, boat, moves, situation, chart)
        if prompt.rulings[0].answer == "yes":
            return prompt  # the table has spoken plainly, so the chart stays clear
    else:
        prompt = _refused(prompt, race, boat, seen, chart)
    return prompt.but(choices=(*prompt.choices, *_chart_choices(race, boat, chart)))


def _seen_move(boat: Boat, reach: Reach, situation: Situation, chart: Chart) -> Berth | None:
    """Where the model has been moved to. One that is being walked along as it is steered has not arrived."""
    seen = seen_berth(boat, chart, situation)
    if seen is None or seen == boat.berth:
        return None
    return None if reach.now.course and seen.hex in reach.now.wake and seen not in reach.moves else seen


def _is_in_hand(boat: Boat, situation: Situation, chart: Chart) -> bool:
    """Whether somebody has picked the model up, and the camera has yet to see it put down."""
    sighting = situation.sightings.get(boat.name)
    if sighting is None or sighting.status == "still":
        return False
    return sighting.seen or chart.snap(sighting.pose) == boat.berth


def reach_shapes(reach: Reach, chart: Chart) -> tuple[Shape, ...]:
    """Each hex that a move can end on, with the least coal that it takes."""
    cheapest: dict[Hex, int] = {}
    for berth, moves in reach.moves.items():
        cheapest.setdefault(berth.hex, moves[0].coal)
    return tuple(
        Shape(
            kind="polygon", role="reach", points=chart.outline(spot), label=verbatim(coal) if coal else None
        )
        for spot, coal in cheapest.items()
    )


def _unmoved(prompt: Prompt, race: Race, boat: Boat, chart: Chart, *, in_hand: bool) -> Prompt:
    reach, steering = race.reach(boat), race.steering
    if not reach.moves:
        return prompt.but(text=say("queen-ask-trapped", boat=boat.name), choices=(_aground(),))
    if steering.speed is None and in_hand:
        # A hasty Next must not play our move in place of the one that the player is making.
        text = say("queen-ask-lost", boat=boat.name)
        choices = (*_speeds(reach), *_suggestions(race, boat, chart))
    elif steering.speed is None:
        text = say("queen-ask-move", boat=boat.name, speed=boat.speed, coal=boat.coal)
        choices = (*_suggestions(race, boat, chart), *_speeds(reach))
    elif (left := steering.speed - len(steering.course)) == 0:
        text, choices = say("queen-ask-last-turn", boat=boat.name), tuple(_last_turns(reach, chart))
    else:
        text, choices = say("queen-ask-step", boat=boat.name, left=left), tuple(_steps(race, boat, chart))
        if reach.now.chain:
            text = say(
                "queen-ask-push-step", boat=boat.name, pushed=race.rivals(boat)[reach.now.chain[-1]].name
            )
    shapes = reach_shapes(reach, chart)
    if len(reach.now.wake) > 1:
        shapes += (Shape(kind="line", role="path", points=tuple(map(chart.point, reach.now.wake))),)
    return prompt.but(text=text, choices=choices, shapes=shapes)


def _read(
    prompt: Prompt, race: Race, boat: Boat, moves: list[Move], situation: Situation, chart: Chart
) -> Prompt:
    """The readings that best explain where the other models stand come first, the cheapest among them."""
    rivals = race.rivals(boat)
    standing = [seen_berth(rival, chart, situation) for rival in rivals]

    def unexplained(move: Move) -> list[str]:
        places = zip(rivals, standing, move.others, strict=True)
        return [rival.name for rival, berth, spot in places if berth and berth.hex != spot]

    moves = sorted(moves, key=lambda move: len(unexplained(move)))
    # A reading that the other models contradict is listed only if it is cheaper: one may be yet to move.
    best, misfits = moves[0], len(unexplained(moves[0]))
    moves = [move for move in moves if move.coal < best.coal or len(unexplained(move)) == misfits]
    # Every speed gets a place in the list before a second push at any one does.
    by_speed = {move.speed: move for move in reversed(moves)}
    moves.sort(key=lambda move: by_speed[move.speed] is not move)
    doubts = [say("queen-doubt-rival", boat=name) for name in unexplained(best)]
    pose = situation.standing(boat.name)
    if pose and not chart.is_clear(pose):
        doubts.append(say("queen-doubt-askew", boat=boat.name))
    choices = tuple(
        _move_choice(race, boat, move, chart, cost_text(move), Count(number=move.speed, of=SPEEDS[-1]))
        for move in moves[:_MOST_READINGS]
    )
    return prompt.but(
        text=say("queen-ask-confirm", boat=boat.name, place=race.river.place_name(best.berth.hex)),
        choices=choices,
        shapes=push_places(race, boat, moves[:_MOST_READINGS], chart),
        rulings=(_doubted(move_ruling(race, boat, best, chart), doubts).on_a_move(),),
        shows=choices[0].shows,
    )


def _doubted(ruling: Ruling, doubts: list[Message]) -> Ruling:
    if not doubts:
        return ruling
    return ruling.but(answer="close", reasons=(*ruling.reasons, *(Reason(rule=None, text=d) for d in doubts)))


def _refused(prompt: Prompt, race: Race, boat: Boat, seen: Berth, chart: Chart) -> Prompt:
    """One press must not put a boat out of the race, so moving it again comes first."""
    aground = _aground().but(confirm=say("queen-confirm-out", boat=boat.name))
    choices = [Choice(label=say("queen-move-again"), command=PutBack(piece=boat.name)), aground]
    if is_free(race, boat, seen.hex):
        choices.append(
            Choice(label=say("queen-allow"), command=commands.AllowMove(hex=seen.hex, heading=seen.heading))
        )
    return prompt.but(
        text=say("queen-ask-refused", boat=boat.name),
        choices=tuple(c.but(shows=Count(number=number)) for number, c in enumerate(choices, start=1)),
        rulings=(refusal_ruling(race, boat, seen, chart).on_a_move(),),
        shapes=reach_shapes(race.reach(boat), chart),
        shows=Doubt(),
    )


def _aground() -> Choice:
    return Choice(label=say("queen-aground"), command=commands.RunAground(), shows=Count(number=0))


def retirement(boat: Boat) -> Choice:
    label, confirm = say("queen-retire", boat=boat.name), say("queen-confirm-out", boat=boat.name)
    return Choice(label=label, command=commands.Retire(boat=boat.name), confirm=confirm)


def suggested_move(race: Race, boat: Boat) -> Move:
    return best_move(race, boat, (move for moves in race.reach(boat).moves.values() for move in moves))


def _suggestions(race: Race, boat: Boat, chart: Chart) -> Iterator[Choice]:
    if cannot_finish(race, boat):
        yield retirement(boat).but(detail=say("queen-too-few-passengers"), shows=Count(number=0))
    move = suggested_move(race, boat)
    cost, besides = cost_text(move), _in_brief(race, boat, move)
    choice = _move_choice(
        race, boat, move, chart, say("queen-suggested"), Bearing(deg=chart.bearing(move.berth))
    )
    yield choice.but(detail=say("queen-cost-and-effect", cost=cost, effect=besides) if besides else cost)


def _speeds(reach: Reach) -> Iterator[Choice]:
    """The free speeds come first, from the slowest, and then those that cost coal."""
    before = reach.position.speed
    for coal, speed in sorted((speed_coal(before, speed), speed) for speed in reach.open_speeds()):
        label = _priced(say("queen-set-speed", speed=speed), coal)
        yield Choice(
            label=label, command=commands.SetSpeed(speed=speed), shows=Count(number=speed, of=SPEEDS[-1])
        )


def _steps(race: Race, boat: Boat, chart: Chart) -> Iterator[Choice]:
    """Straight on comes first, so that Next alone runs a boat down its lane."""
    reach = race.reach(boat)
    now, steps = reach.now, reach.open_steps()
    for direction in sorted(steps, key=lambda direction: turns_between(now.heading, direction)):
        onward, way = steps[direction], relative(now.heading, direction)
        coal = turn_coal(onward.turns) - turn_coal(now.turns)
        met = race.rivals(boat)[onward.chain[-1]].name if onward.chain else None
        yield Choice(
            label=say("queen-push-step", way=way) if now.chain else _priced(say("queen-step", way=way), coal),
            detail=say("queen-meets", boat=met) if met else None,
            command=commands.Steer(direction=direction),
            shows=Bearing(deg=chart.bearing(Berth(now.wake[-1], direction))),
        )


def _last_turns(reach: Reach, chart: Chart) -> Iterator[Choice]:
    now = reach.now
    for move in sorted(moves[0] for moves in reach.moves.values()):
        coal = turn_coal(move.turns) - turn_coal(now.turns)
        yield Choice(
            label=_priced(say("queen-turn", way=relative(now.heading, move.berth.heading)), coal),
            command=commands.Steam(course=move.course, heading=move.berth.heading),
            shows=Bearing(deg=chart.bearing(move.berth)),
        )


def _priced(label: Message, coal: int) -> Message:
    return say("queen-priced", choice=label, coal=coal) if coal else label


def _pushing(prompt: Prompt, race: Race, boat: Boat, moves: list[Move], chart: Chart) -> Prompt:
    """Each push is listed, for the buttons, and is offered on the hex where it leaves the last boat."""
    listed, on_chart = [], []
    for move in moves:
        rival, spot = pushes_of(race, boat, move)[-1]
        x_mm, y_mm = chart.point(spot)
        way_deg = bearing_deg(chart.point(rival.berth.hex), (x_mm, y_mm))
        label = verbatim(pushes_text(race, boat, move))
        choice = _move_choice(race, boat, move, chart, label, Bearing(deg=way_deg)).but(
            detail=cost_text(move)
        )
        listed.append(choice)
        on_chart.append(choice.but(at=Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=way_deg)))
    return prompt.but(
        text=say("queen-ask-push", boat=boat.name),
        choices=(*listed, *on_chart),
        shapes=push_places(race, boat, moves, chart),
    )


def _move_choice(race: Race, boat: Boat, move: Move, chart: Chart, label: Message, shows: Signal) -> Choice:
    return Choice(
        label=label,
        detail=_detail(race, boat, move),
        command=commands.Steam(course=move.course, heading=move.berth.heading),
        shows=shows,
        shapes=track(race, boat, move, chart),
    )


def _detail(race: Race, boat: Boat, move: Move) -> Message | None:
    reason = effect(race, boat, move)
    return reason.text if reason else None


def _in_brief(race: Race, boat: Boat, move: Move) -> Message | None:
    """Without naming hexes, for when the chart has no room for their names."""
    if move.pushes:
        return say("queen-pushes", boats=tuple(rival.name for rival, _ in pushes_of(race, boat, move)))
    return _detail(race, boat, move)


def _chart_choices(race: Race, boat: Boat, chart: Chart) -> Iterator[Choice]:
    """One for each hex and heading. They carry no shapes: there are hundreds, and every phone gets them."""
    for berth, (move, *_) in race.reach(boat).moves.items():
        command, detail = commands.MakeFor(hex=berth.hex, heading=berth.heading), _in_brief(race, boat, move)
        yield Choice(label=cost_text(move), detail=detail, command=command, at=chart.pose(berth))
