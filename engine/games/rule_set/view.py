"""What players see: the ships' cards, the score, and a ship's arcs and targets."""

from collections.abc import Iterator

from engine.core.plain_rulings import distance_ruling
from engine.core.prompts import Choice, Form, form, pick
from engine.core.ruling import Ruling
from engine.core.seats import Viewer
from engine.core.sides import SIDES, concession, named
from engine.core.situation import Situation
from engine.core.view import Card, Inspection, Panel, Phase, Stat, View
from engine.display.shapes import Shape
from engine.display.signals import Wind
from engine.games.rule_set import commands
from engine.games.rule_set.aiming import Gunner
from engine.games.rule_set.documents.figures import LARGEST, plain
from engine.games.rule_set.documents.moving import MOST_STEPS
from engine.games.rule_set.events import compass_point, phase_id
from engine.games.rule_set.moves import activation_of, limits_of, scene_before, speed_of
from engine.games.rule_set.pairs import model_of
from engine.games.rule_set.ship_facts import ShipFacts, point_of_sail
from engine.games.rule_set.shot_rulings import shot_ruling
from engine.games.rule_set.state import State
from engine.games.rule_set.steps.moving import Move
from engine.games.rule_set.steps.plotting import plans_of, withdrawals
from engine.games.rule_set.victory import score_of
from engine.measuring.zones import zone_shapes
from engine.movement import reachable_area
from engine.movement.templates import course_shapes
from engine.text import Length, Message, say, verbatim


def view_of(state: State, situation: Situation, viewer: Viewer) -> View:
    phases = [Phase(id=phase_id(n), label=verbatim(phase.name)) for n, phase in enumerate(state.rules.phases)]
    if state.phase in ("setup", "finished"):
        own = Phase(id=state.phase, label=say("rules-phase", phase=state.phase))
        phases.insert(0 if state.phase == "setup" else len(phases), own)
    may_act = viewer.may_act and not state.result
    scores = (say("rules-score-of", side=named(side), score=score_of(state, side)) for side in SIDES)
    view = View(
        turn=state.turn,
        last_turn=state.last_turn,
        phase=state.phase,
        phases=tuple(phases),
        wind=None if state.wind_deg is None else Wind(from_deg=state.wind_deg),
        cards={name: _card(state, situation, viewer, name) for name in state.ships},
        panels=(Panel(title=say("rules-score"), lines=tuple(scores)), *_about(state)),
    )
    if not may_act:
        return view
    ways = _ways_to_play(state)
    giving_up = (concession(side) for side in SIDES if viewer.acts_for(side))
    return view.but(choices=(*withdrawals(state, viewer), *ways, *giving_up), forms=tuple(_wind_form(state)))


def _about(state: State) -> Iterator[Panel]:
    if state.rules.about:
        yield Panel(title=verbatim(state.rules.title), lines=(verbatim(state.rules.about),))


def _ways_to_play(state: State) -> list[Choice]:
    ways = {
        "light": commands.SetMode(mode="light", dice="own"),
        "own": commands.SetMode(mode="full", dice="own"),
        "box": commands.SetMode(mode="full", dice="box"),
    }
    now = "light" if state.mode == "light" else state.dice
    return [Choice(label=say("rules-play", how=how), command=one) for how, one in ways.items() if how != now]


def _wind_form(state: State) -> Iterator[Form]:
    if wind := state.rules.wind:
        step = 22.5 if wind.shift and wind.shift.by % 45 else 45
        points = ((plain(step * n), compass_point(step * n)) for n in range(int(360 / step)))
        yield form(say("rules-set-wind"), commands.SetWind, pick("from_deg", say("rules-wind-from"), points))


def _card(state: State, situation: Situation, viewer: Viewer, name: str) -> Card:
    ship, kind = state.ships[name], state.class_of(name)
    may_set = viewer.may_act and not state.result and state.is_afloat(name)
    sail = point_of_sail(state, name, situation.poses.get(name)) if state.is_afloat(name) else None
    stats = [stat if may_set else stat.but(lower=None, higher=None) for stat in _stats(state, name)]
    return Card(
        title=verbatim(name),
        subtitle=verbatim(kind.name),
        stats=tuple(stats),
        tags=tuple(_tags(state, situation, viewer, name)),
        badge=verbatim(str(sail.answers[0])) if sail else None,
        has_acted=ship.has_acted,
        choices=fates_of(state, name) if may_set else (),
    )


def _stats(state: State, name: str) -> Iterator[Stat]:
    ship, printed, move = state.ships[name], state.printed(name), state.rules.move
    for value in (one for one in state.rules.values if ship.values[one.name] % 1 == 0):
        now, most = int(ship.values[value.name]), int(printed[value.name])
        label = say("rules-in-unit", name=value.name, unit=value.unit) if value.unit else verbatim(value.name)
        stat = Stat(label=label, value=now, most=most if value.track else None)
        bounds = (0, most) if value.track else (-LARGEST, LARGEST)
        yield stat.set_by(commands.SetValue(piece=name, name=value.name, value=now), "value", *bounds)
    if move.change is not None and (speed := speed_of(state, name)) is not None:
        command = commands.SetSpeed(piece=name, speed=round(max(speed, 0)))
        stat = Stat(label=say("rules-last-move"), value=round(speed))
        yield stat.set_by(command, "speed", 0, MOST_STEPS if move.by == "steps" else LARGEST)


def _tags(state: State, situation: Situation, viewer: Viewer, name: str) -> Iterator[Message]:
    ship, kind = state.ships[name], state.class_of(name)
    if ship.where != "afloat":
        yield say("rules-where", where=ship.where)
    yield from map(verbatim, (*ship.marks, *kind.traits))
    if kind.note:
        yield verbatim(kind.note)
    for value, number in ship.values.items():
        if number % 1:
            yield say("rules-value", name=value, value=plain(number))
    for track, points in ship.pending.items():
        yield say("rules-pending", name=track, points=points)
    # A plot stays its owner's until the ship's go, although it can no longer be changed.
    is_shown = viewer.seat == state.side_of(name) or (state.activation and state.activation.piece == name)
    if ship.plot and state.is_afloat(name):
        plan = plans_of(state, situation, name).get(ship.plot) if is_shown else None
        yield plan.label if plan else say("rules-has-plot")


def fates_of(state: State, piece: str) -> tuple[Choice, ...]:
    lost = Choice(label=say("rules-remove", piece=piece), command=commands.Remove(piece=piece))
    return (lost,) if state.is_afloat(piece) else ()


def inspect_ship(state: State, situation: Situation, piece: str) -> Inspection:
    if not state.is_afloat(piece):
        return Inspection()
    gunner = Gunner(state, situation, piece)
    rulings = []
    for target in state.enemies(piece):
        aims = gunner.aims_at(target)
        rulings += [aim for aim in aims if aim.working.volley] or aims[:1]
    rulings.sort(key=lambda aim: (not aim.working.volley, -aim.expected))
    return Inspection(
        shapes=tuple(arc_shapes(state, situation, piece)), rulings=tuple(map(shot_ruling, rulings))
    )


def arc_shapes(state: State, situation: Situation, piece: str) -> Iterator[Shape]:
    """Each weapon's whole reach, and the far edge of each of its bands."""
    model, pose, facts = (
        model_of(state, situation, piece),
        situation.poses[piece],
        ShipFacts(state, piece, None),
    )
    for mount in state.book.mounts(state.class_of(piece)):
        zone, start = model.zone(mount.arcs), model.start(mount)
        figures = [band.to for band in mount.weapon.bands] or [mount.weapon.reach or 0]
        edges_mm = [facts.number(figure) * state.rules.unit_mm for figure in figures]
        yield from zone_shapes(zone, pose, start, max(edges_mm), "broadside")
        for mm in edges_mm:
            yield from zone_shapes(zone, pose, start, mm, "band", verbatim(Length(mm=mm)))


def pair_ruling(state: State, situation: Situation, first: str, second: str) -> Ruling:
    if state.is_afloat(first) and second in state.enemies(first):
        for aim in Gunner(state, situation, first).aims_at(second):
            return shot_ruling(aim)
    return distance_ruling(situation, first, second)


def guides(state: State, situation: Situation) -> tuple[Shape, ...]:
    """Where the ship whose go it is can get to. Whole steps end on lines too thin to draw."""
    step = state.agenda[0] if state.agenda else None
    if not isinstance(step, Move):
        return ()
    active = activation_of(state, situation, step.piece)
    allowed, scene = limits_of(state, situation, active), scene_before(situation, active)
    if allowed.plans is not None:
        return tuple(
            s for plan in allowed.plans.values() for s in course_shapes(scene, step.piece, plan.course)
        )
    return () if allowed.stepping else reachable_area(scene, step.piece, allowed.allowance)
