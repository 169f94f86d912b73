"""A shot as a ruling card, as a call, and as the choices that lead to it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine.core.commands import Command
from engine.core.plain_rulings import hearsay, sight_text
from engine.core.prompts import Choice
from engine.core.ruling import Chance, Reason, Ruling
from engine.core.throws import dice_call, needs_text
from engine.display.shapes import Shape
from engine.display.signals import Doubt, Shot
from engine.games.rule_set.aiming import Aim, Gunner, together
from engine.games.rule_set.reckoning import dice_text
from engine.games.rule_set.volleys import Volley, save_die
from engine.measuring.zones import zone_shapes
from engine.text import Length, Message, in_turn, say, verbatim

_MOST_OUTCOMES = 12


def shot_ruling(aim: Aim) -> Ruling:
    working, fire, doubt, situation = (
        aim.working,
        aim.state.rules.fire,
        aim.readings.doubt,
        aim.pair.situation,
    )
    said = [*working.reasons, *_after_the_dice(aim, working.volley)]
    if fire.sight != "ignored" and working.volley:
        sight = aim.pair.as_ruled(aim.pair.sight()).answers[0]
        said.insert(1 + bool(aim.mount.arcs), sight_text(situation, aim.target, str(sight)))
    if doubt:
        first, second = (doubt.labels[answer] for answer in doubt.answers[:2])
        said.append(say("table-could-be", first=first, second=second))
    ruling = Ruling(
        title=say("rules-shot-title", piece=aim.firer, target=aim.target, weapon=aim.mount.label),
        verdict=say("rules-no-shot", because=working.refusal or ""),
        answer="no",
        reasons=(
            *(Reason(rule=None, text=text) for text in said),
            *hearsay(situation, aim.firer, aim.target),
        ),
        shapes=_lines(aim),
        pair=(aim.firer, aim.target),
    )
    if not (volley := working.volley):
        return ruling
    return ruling.but(
        verdict=dice_text(volley.dice, fire.die, volley.needs, fire.low),
        answer="close" if doubt else "yes",
        dice=volley.dice,
        needs=volley.needs,
        sides=fire.die,
        low=fire.low,
        odds_title=say("rules-odds-title"),
        odds=tuple(_chances(aim.odds)),
        shows=Doubt()
        if doubt
        else Shot(dice=volley.dice, band=min(working.band, 3), needs=volley.needs, low=fire.low),
    )


class Offer(NamedTuple):
    choice: Choice
    aims: Sequence[Aim]


def shot_call(aims: Sequence[Aim]) -> Message:
    """Of all that one ship fires at one target. Weapons whose numbers differ are called by name.

    It is one message, so that the caller never takes its dice for those of the shot before.
    """
    first, by_mount = aims[0], len(aims) > 1
    if first.readings.doubt:
        return say("rules-call-close-shot", piece=first.firer, target=first.target)
    rules = first.state.rules
    named = int(len(rules.weapons) > 1 and not by_mount)
    said = [
        say(
            "rules-call-fires",
            piece=first.firer,
            target=first.target,
            weapon=first.mount.weapon.name,
            named=named,
        )
    ]
    volleys = ((aim, aim.working.volley) for aim in aims if not aim.readings.doubt)
    dice = {aim: dice_call(one.dice, one.needs, rules.fire.low) for aim, one in volleys if one}
    if by_mount and len(dice) == len(aims) and len({aim.working.volley for aim in aims}) == 1:
        said.append(say("rules-call-alike", count=len(aims), shot=dice[first]))
    else:
        said += [
            say("call-finding", title=a.mount.label, verdict=d) if by_mount else d for a, d in dice.items()
        ]
    return say("rules-call-shot", shot=in_turn(*said))


def shot_choices(
    gunner: Gunner, command: Callable[[str, str | None], Command], label_id: str = "rules-fire-at"
) -> list[Offer]:
    """All that bears on each target, the best first. Then each weapon alone, where there is a choice."""
    shots = gunner.shots()

    def offer(aims: Sequence[Aim], weapon: str | None) -> Offer:
        aim, rulings = aims[0], [shot_ruling(one) for one in aims]
        label = say(
            label_id, piece=aim.firer, target=aim.target, weapon=weapon or "", named=int(bool(weapon))
        )
        choice = Choice(
            label=label,
            command=command(aim.target, weapon),
            detail=verbatim(tuple(ruling.verdict for ruling in rulings)),
            shows=gunner.situation.towards(aim.target, aim.firer),
            piece=aim.target,
            ruling=rulings[0],
        )
        return Offer(choice, aims)

    whole = [together(aims) for aims in shots.values()]
    singly = (aim for aims in shots.values() for aim in aims if [aim] not in whole)
    return [*(offer(aims, None) for aims in whole), *(offer([aim], aim.mount.key) for aim in singly)]


def _after_the_dice(aim: Aim, volley: Volley | None) -> Iterator[Message]:
    if volley and volley.save_needs is not None:
        sides, low = save_die(aim.state.rules.fire)
        needs = needs_text(volley.save_needs, low)
        yield say("rules-why-save", target=aim.target, dice=volley.save_dice or 0, sides=sides, needs=needs)
    if volley and (volley.damage, volley.hits_per_damage) != (1, 1):
        yield say("rules-why-damage", damage=str(volley.damage), hits=volley.hits_per_damage)


def _lines(aim: Aim) -> tuple[Shape, ...]:
    pair, mount, span = aim.pair, aim.mount, aim.pair.span(aim.mount)
    label = verbatim(Length(mm=span.mm if aim.working.range_mm is None else aim.working.range_mm))
    reach_mm = max(to_mm for to_mm, _ in aim.bands)
    pose = pair.situation.poses[aim.firer]
    zone = zone_shapes(pair.model.zone(mount.arcs), pose, pair.model.start(mount), reach_mm, "broadside")
    sight = pair.sight_lines() if aim.working.band else ()
    return (*zone, Shape(kind="line", role="range", points=span.ends, label=label), *sight)


def _chances(odds: Sequence[float]) -> Iterator[Chance]:
    possible = [points for points, chance in enumerate(odds) if chance > 1e-12]
    *exact, last = possible[:_MOST_OUTCOMES]
    for points in exact:
        yield Chance(outcome=verbatim(points), probability=odds[points])
    is_open = last != possible[-1] or (0 < last == len(odds) - 1)
    yield Chance(
        outcome=say("rules-or-more", points=last) if is_open else verbatim(last), probability=sum(odds[last:])
    )
