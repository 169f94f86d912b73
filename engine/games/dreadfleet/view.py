"""What the phones show of the whole game, and of a piece that is tapped."""

from collections.abc import Iterator
from typing import get_args
from weakref import WeakKeyDictionary

from engine.core.prompts import Choice, Form, form, number, pick
from engine.core.ruling import Reason, Ruling
from engine.core.seats import Viewer
from engine.core.sides import SIDES, concession, named
from engine.core.situation import Situation
from engine.core.throws import Source
from engine.core.view import Inspection, Panel, Phase, Stat, View
from engine.display.shapes import Shape
from engine.games.dreadfleet import commands
from engine.games.dreadfleet.allowances import activation_of, allowance_of
from engine.games.dreadfleet.boarding import boarding_ahead, boarding_in_reach
from engine.games.dreadfleet.events import mode_text
from engine.games.dreadfleet.gauge import gauge_point, wind_of
from engine.games.dreadfleet.gunnery import Aim
from engine.games.dreadfleet.moves import passage_of, scene_before
from engine.games.dreadfleet.ship_cards import card_of, discard_choice, status_text, token_cards
from engine.games.dreadfleet.shots import aims_of, must_declare
from engine.games.dreadfleet.state import PhaseId, State
from engine.games.dreadfleet.steps.broadside import Hits, Shoot
from engine.games.dreadfleet.steps.move import Move
from engine.games.dreadfleet.victory import goal_text, goals_of, progress
from engine.games.dreadfleet.wind import MARKS, STRONGEST
from engine.movement import reachable_area
from engine.text import say, verbatim

_SOURCES: tuple[Source, ...] = get_args(Source)
_LONGEST_GAME = 30
_FARTHEST_PACES = 18
_BAN = Ruling(
    title=say("dread-ban-title"),
    verdict=say("dread-ban"),
    answer="no",
    reasons=(Reason(rule="M8", text=say("dread-why-ban")),),
)
_LIGHT = Choice(
    label=say("dread-try-light"), detail=say("dread-try-light-why"), command=commands.SetMode(mode="light")
)


_shared_views: WeakKeyDictionary[Situation, tuple[State, View]] = WeakKeyDictionary()


def view_of(state: State, situation: Situation, viewer: Viewer) -> View:
    """Viewers differ only in who may concede, so the rest is worked out once for them all."""
    known = _shared_views.get(situation)
    if known is None or known[0] is not state:
        known = _shared_views[situation] = (state, _shared_view(state, situation))
    return known[1] if state.result else known[1].but(choices=tuple(_choices(state, viewer)))


def _shared_view(state: State, situation: Situation) -> View:
    ids: tuple[PhaseId, ...] = get_args(PhaseId)
    shown = [phase for phase in ids if phase == state.phase or phase not in ("setup", "finished")]
    return View(
        turn=state.turn,
        last_turn=state.last_turn,
        simpler=_LIGHT if state.mode == "full" and not state.result else None,
        phase=state.phase,
        phases=tuple(Phase(id=phase, label=say("dread-phase", phase=phase)) for phase in shown),
        wind=wind_of(state, situation),
        gauge=gauge_point(state, situation),
        cards={name: card_of(state, situation, name) for name in state.vessels} | token_cards(state),
        panels=tuple(_panels(state, situation)),
        shapes=tuple(_shapes(state, situation)),
        forms=() if state.result else tuple(_forms(state)),
    )


def reach_of_mover(state: State, situation: Situation) -> tuple[Shape, ...]:
    step = state.agenda[0] if state.agenda else None
    return _reach(state, situation, step.piece) if isinstance(step, Move) and not must_declare(state) else ()


def measuring_ban(state: State) -> Ruling | None:
    return _BAN if must_declare(state) else None


def inspect(state: State, situation: Situation, piece: str) -> Inspection:
    if not state.is_afloat(piece):
        return Inspection()
    if must_declare(state):
        return Inspection(rulings=(*_declared(state, situation, piece), _BAN))
    aims = aims_of(state, situation, piece)
    boarding = boarding_ahead(state, situation, piece)
    rulings = [*(aim.ruling for aim in aims if not aim.refusal), *boarding]
    rulings += [aim.ruling for aim in aims if aim.refusal]
    rulings += () if boarding else boarding_in_reach(state, situation, piece)
    shapes = situation.scene.overlay(piece)
    if _is_to_move(state, piece):
        shapes += _reach(state, situation, piece)
        if piece in situation.moves:
            rulings.append(passage_of(state, situation, piece))
    return Inspection(shapes=shapes, rulings=tuple(rulings))


def _declared(state: State, situation: Situation, piece: str) -> Iterator[Ruling]:
    """M8: the one measurement that has been earned."""
    for step in state.agenda[:1]:
        if isinstance(step, Shoot) and step.piece == piece:
            yield Aim(state, situation, piece, step.target, step.weapon).ruling
        elif isinstance(step, Hits) and step.firer == piece:
            yield step.ruling


def _is_to_move(state: State, piece: str) -> bool:
    if state.activation and state.activation.piece == piece:
        return any(isinstance(step, Move) for step in state.agenda)
    return state.phase not in ("setup", "end", "finished") and not state.vessels[piece].has_acted


def _reach(state: State, situation: Situation, piece: str) -> tuple[Shape, ...]:
    active = activation_of(state, situation, piece)
    allowance = allowance_of(state, active)
    return reachable_area(scene_before(situation, active), piece, allowance) if allowance.most_mm else ()


def _shapes(state: State, situation: Situation) -> Iterator[Shape]:
    scenario = state.terms.scenario
    if state.phase == "setup":
        for side in SIDES:
            zone = scenario.deployment(side).zone_mm
            yield Shape(kind="polygon", role="zone", points=zone, side=side, label=named(side))
    for goal in scenario.goals:
        if goal.zone_mm:
            yield Shape(
                kind="polygon", role="spot", points=goal.zone_mm, side=goal.side, label=say("dread-haven")
            )


def _panels(state: State, situation: Situation) -> Iterator[Panel]:
    lines = [mode_text(state)]
    if state.first and state.first_is_known:
        lines.append(say("dread-log-first", side=named(state.first)))
    yield Panel(title=verbatim(state.terms.scenario.title), lines=(*lines, *map(status_text, state.in_play)))
    for side in SIDES:
        waiting = tuple(state.yet_to_act(side)) if state.phase == "action" else ()
        goals = [
            Stat(label=goal_text(goal), value=progress(state, situation, side, goal), most=goal.amount)
            for goal in goals_of(state, side)
            if goal.win_by != "damage"
        ]
        if state.mode == "full":
            dealt = state.damage_dealt[side]
            most = min(
                (goal.amount for goal in goals_of(state, side) if goal.win_by == "damage"), default=None
            )
            stat = Stat(label=say("dread-goal", win_by="damage"), value=dealt, most=most)
            command = commands.SetDamageDealt(side=side, cards=min(dealt, commands.MOST_DEALT))
            goals.append(stat if state.result else stat.set_by(command, "cards", 0, commands.MOST_DEALT))
        lines = [say("dread-yet-to-act", pieces=waiting)] if waiting else []
        yield Panel(title=named(side), lines=tuple(lines), stats=tuple(goals))


def _choices(state: State, viewer: Viewer) -> Iterator[Choice]:
    other_mode = "full" if state.mode == "light" else "light"
    yield Choice(label=say("dread-switch-mode", mode=other_mode), command=commands.SetMode(mode=other_mode))
    if state.mode == "full":
        dice, cards = (_SOURCES[now == "own"] for now in (state.dice, state.cards))
        yield Choice(label=say("dread-switch-dice", source=dice), command=commands.SetMode(dice=dice))
        yield Choice(label=say("dread-switch-cards", source=cards), command=commands.SetMode(cards=cards))
    else:
        label = say("dread-hands-on" if state.hands_off else "dread-go-hands-off")
        yield Choice(label=label, command=commands.SetMode(hands_off=not state.hands_off))
    if state.phase in (("status", "fate") if state.first_is_known else ("fate", "action")):
        for side in state.order_of_play[1:] if state.first_is_known else SIDES:
            yield Choice(
                label=say("dread-goes-first", side=named(side)), command=commands.SetTurn(first=side)
            )
    yield from (discard_choice(None, status) for status in state.in_play)
    for side in filter(viewer.acts_for, SIDES):
        yield concession(side)


def _forms(state: State) -> Iterator[Form]:
    marks = pick("mark", say("dread-field-mark"), ((mark, verbatim(mark)) for mark in MARKS))
    yield form(say("dread-set-mark"), commands.SetWind, marks)
    strength = number("strength", say("dread-field-strength"), 0, STRONGEST, now=state.strength)
    yield form(say("dread-set-strength"), commands.SetWind, strength)
    turn = number(
        "turn", say("dread-last-turn-or-none"), 0, _LONGEST_GAME, now=min(state.last_turn or 0, _LONGEST_GAME)
    )
    yield form(say("dread-set-last-turn"), commands.SetLastTurn, turn)
    sight = number("paces", say("dread-sight-paces"), 0, _FARTHEST_PACES)
    yield form(say("dread-set-sight"), commands.SetSight, sight)
    turn = turn.but(label=say("dread-turn"), least=1, now=min(state.turn, _LONGEST_GAME))
    yield form(say("dread-set-turn"), commands.SetTurn, turn)
    wins = ((side, say("dread-wins", side=named(side))) for side in SIDES)
    label = say("dread-end-game")
    yield form(label, commands.EndGame, pick("winner", label, (*wins, (None, say("dread-drawn")))))
