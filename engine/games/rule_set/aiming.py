"""Whether a weapon can fire at a target, and with what."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from engine.core.facts import FactValue
from engine.core.situation import Situation
from engine.games.rule_set.documents.firing import Band
from engine.games.rule_set.documents.vocabulary import TARGET
from engine.games.rule_set.doubts import Answer, Ask, Question, Readings, either, read
from engine.games.rule_set.pairs import Pair
from engine.games.rule_set.reckoning import Reckoning, Working, bands_of, odds_of
from engine.games.rule_set.rulebook import Mount
from engine.games.rule_set.ship_facts import ShipFacts
from engine.games.rule_set.state import State
from engine.text import Length, say

_ALIKE_MM = 1.5
"""Two lengths this near are written alike."""


class Aim:
    """One mount at one target. A doubt is read in the firer's favour until players settle it."""

    def __init__(self, gunner: "Gunner", pair: Pair, mount: Mount) -> None:
        self.gunner, self.pair, self.mount = gunner, pair, mount
        self.state, self.firer, self.target = pair.state, pair.firer, pair.target

    @cached_property
    def readings(self) -> Readings[Working]:
        return read(lambda ask: _Reading(self, ask).whole(), lambda working: working.volley)

    @cached_property
    def bearing(self) -> Readings[Working]:
        """By arc, range and sight alone."""
        return read(lambda ask: _Reading(self, ask).measured(), lambda working: working.refusal is None)

    @cached_property
    def working(self) -> Working:
        rulings = self.readings.rulings
        return next((one for one in rulings if one.volley), rulings[0])

    @cached_property
    def bands(self) -> list[tuple[float, Band]]:
        return bands_of(self.state, self.firer, self.mount)

    @cached_property
    def odds(self) -> tuple[float, ...]:
        return odds_of(self.state, self.mount, self.target, self.working.volley)

    @property
    def expected(self) -> float:
        return sum(points * chance for points, chance in enumerate(self.odds))

    @cached_property
    def nearest(self) -> Question:
        own, rivals = (
            self._span,
            [self.gunner.aim(self.mount, name) for name in self.state.enemies(self.firer)],
        )
        likely = surely = perhaps = False
        for rival in (rival for rival in rivals if rival is not self):
            bears = [one.refusal is None for one in rival.bearing.rulings]
            if any(bears):
                likely |= bears[0] and rival._span[0] < own[0] - 0.05
                surely |= all(bears) and rival._span[2] < own[1] - 0.05
                perhaps |= rival._span[1] < own[2] - 0.05
        answers = dict.fromkeys((not likely, not surely, not perhaps))
        about = {"target": self.target, "weapon": self.mount.key}
        labels = (say("rules-is-nearest", **about), say("rules-not-nearest", **about))
        return either(f"nearest {self.mount.key}", say("rules-fact", fact="nearest"), answers, *labels)

    @cached_property
    def _span(self) -> tuple[float, float, float]:
        """The range and its bounds, which a tape reading closes."""
        span, question = self.pair.span(self.mount), self.pair.range(self.mount, [])
        taped = self.pair.as_ruled(question)
        return span[:3] if taped is question else (float(taped.answers[0]),) * 3


class Gunner:
    """One ship's aims. They share what has been measured."""

    def __init__(self, state: State, situation: Situation, firer: str) -> None:
        self.state, self.situation, self.firer = state, situation, firer
        self.mounts = state.book.mounts(state.class_of(firer))
        self._pairs: dict[str, Pair] = {}
        self._aims: dict[tuple[str, str], Aim] = {}

    def aim(self, mount: Mount, target: str) -> Aim:
        if target not in self._pairs:
            self._pairs[target] = Pair(self.state, self.situation, self.firer, target)
        return self._aims.setdefault((mount.key, target), Aim(self, self._pairs[target], mount))

    def aims_at(self, target: str) -> list[Aim]:
        """With every weapon, the most promising first."""
        return sorted((self.aim(mount, target) for mount in self.mounts), key=_promise)

    def shots(self) -> dict[str, list[Aim]]:
        """What it can still fire at each target, the most promising target first."""
        active = self.state.activation
        fired = active.fired if active and active.piece == self.firer else ()
        spent = {mount.guns for mount in self.mounts if mount.key in fired}
        loaded = [mount for mount in self.mounts if mount.guns not in spent]
        aims = ([self.aim(mount, target) for mount in loaded] for target in self.state.enemies(self.firer))
        able = (sorted((aim for aim in some if aim.working.volley), key=_promise) for some in aims)
        ranked = sorted(
            filter(None, able), key=lambda some: (-_worth(together(some)), some[0].working.range_mm)
        )
        return {some[0].target: some for some in ranked}


def together(aims: Sequence[Aim]) -> list[Aim]:
    """Of a ship's shots at one target, those that one press fires."""
    first = {aim.mount.guns: aim for aim in reversed(aims)}
    chosen = [aim for aim in aims if first[aim.mount.guns] is aim]
    return chosen[:1] if aims and aims[0].state.book.fires_singly else chosen


def _worth(aims: Iterable[Aim]) -> float:
    return round(sum(aim.expected for aim in aims), 9)


def _promise(aim: Aim) -> tuple[bool, bool, float, int]:
    """Of two refusals, the one that came later in the working says more."""
    return (
        not aim.working.volley,
        bool(aim.mount.weapon.instead_of),
        -_worth([aim]),
        -len(aim.working.reasons),
    )


class _Reading:
    """Works a shot out under one set of answers."""

    def __init__(self, aim: Aim, ask: Ask) -> None:
        self._aim, self._pair, self._state, self._rules = aim, aim.pair, aim.state, aim.state.rules
        self._ask_camera = ask
        poses = aim.pair.situation.poses
        self._own, self._theirs = (
            ShipFacts(aim.state, n, poses[n], self._ask) for n in (aim.firer, aim.target)
        )
        self._working = Working()
        self._band: Band | None = None

    def measured(self) -> Working:
        aim, working, weapon = self._aim, self._working, self._aim.mount.weapon
        if aim.mount.arcs:
            question = self._pair.in_arc(aim.mount.arcs, weapon.in_arc)
            if not self._ask(question):
                return working.refused(question.labels[False])
            working.reasons.append(say("rules-why", clause=question.labels[True]))
        mm = working.range_mm = float(self._ask(self._pair.range(aim.mount, [to for to, _ in aim.bands])))
        place = next((n for n, (to_mm, _) in enumerate(aim.bands) if mm <= to_mm), None)
        if place is None:
            reach = Length(mm=max(to_mm for to_mm, _ in aim.bands))
            if mm - reach.mm < _ALIKE_MM:
                return working.refused(say("rules-just-out-of-range", reach=reach))
            return working.refused(say("rules-out-of-range", range=Length(mm=mm), reach=reach))
        to_mm, self._band = aim.bands[place]
        working.band, band = place + 1, self._band.name or ""
        working.reasons.append(
            say("rules-why-range", range=Length(mm=mm), to=Length(mm=to_mm), band=band, named=int(bool(band)))
        )
        needs_sight = self._rules.fire.sight != "ignored" and not self._rules.fire.through_obstacles
        if needs_sight and self._ask(self._pair.sight()) == "blocked":
            return working.refused(say("rules-no-sight", target=aim.target))
        return working

    def whole(self) -> Working:
        working = self.measured()
        if working.refusal:
            return working
        assert self._band
        return Reckoning(self._state, self._aim.mount, self._band, self._fact, working).whole()

    def _ask(self, question: Question) -> Answer:
        return self._ask_camera(self._pair.as_ruled(question))

    def _fact(self, fact: str) -> FactValue:
        aim, pair, mount = self._aim, self._pair, self._aim.mount
        if fact in self._state.book.facts.ship.facts:
            return self._own(fact)
        match fact:
            case "range":
                return self._working.range_mm
            case "band":
                return self._band.name if self._band else None
            case "weapon":
                return mount.weapon.name
            case "same target":
                return aim.target in self._state.ships[aim.firer].last_targets
            case "partly in arc":
                return not self._ask(pair.in_arc(mount.arcs, "all"))
            case "arc":
                held = (a for a in self._rules.arcs if self._ask(pair.in_arc((a,), mount.weapon.in_arc)))
                return tuple(arc.name for arc in held)
            case "aspect":
                return tuple(arc.name for arc in self._rules.arcs if self._ask(pair.aspect(arc)))
            case "sight":
                return self._ask(pair.sight())
            case "spotter":
                return self._ask(pair.spotter())
            case "nearest":
                return self._ask(aim.nearest)
        return self._theirs(fact.removeprefix(TARGET))
