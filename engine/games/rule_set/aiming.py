"""Whether a weapon can fire at a target, and with what."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from engine.core.facts import FactValue
from engine.core.situation import Situation
from engine.core.throws import needs_text
from engine.games.rule_set.documents.figures import Edit, dice_in, edit_of, plain
from engine.games.rule_set.documents.firing import Band
from engine.games.rule_set.documents.rule_set import SHOT_CHANGES, targets_own
from engine.games.rule_set.documents.vocabulary import TARGET
from engine.games.rule_set.doubts import Answer, Ask, Question, Readings, either, read
from engine.games.rule_set.pairs import Pair
from engine.games.rule_set.rulebook import Mount
from engine.games.rule_set.ship_facts import ShipFacts, number_for
from engine.games.rule_set.state import State
from engine.games.rule_set.volleys import MOST_DICE, Volley, damage_odds, naturals_of, save_die
from engine.text import Length, Message, say, verbatim

_MOST_DAMAGE = 200
_ALIKE_MM = 1.5
"""Two lengths this near are written alike."""


@dataclass
class Working:
    """One reading of a shot: its numbers, or why there is none."""

    volley: Volley | None = None
    refusal: Message | None = None
    range_mm: float | None = None
    band: int = 0
    reasons: list[Message] = field(default_factory=list)

    def refused(self, because: Message) -> "Working":
        self.refusal = because
        return self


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
        """Each with its far edge in millimetres."""
        weapon, facts = self.mount.weapon, ShipFacts(self.state, self.firer, None)
        bands = weapon.bands or (Band(to=weapon.reach or 0),)
        return [(facts.number(band.to) * self.state.rules.unit_mm, band) for band in bands]

    @cached_property
    def odds(self) -> tuple[float, ...]:
        """Of each amount of damage, up to all that the target can take."""
        state, volley = self.state, self.working.volley
        room = sum(state.left_of(self.target, track) for track in state.rules.damaged_by(self.mount.weapon))
        return damage_odds(state.rules.fire, volley, min(room, _MOST_DAMAGE)) if volley else (1.0,)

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
        self._ask_camera, self._words = ask, aim.state.book.facts.shot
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
        for ban in self._rules.fire.bans:
            if self._holds(ban.when):
                reason = self._words.reason(ban.when, self._fact)
                return working.refused(
                    say("rules-banned-because", because=ban.because)
                    if ban.because
                    else say("rules-banned", reason=reason)
                )
        return self._numbered()

    def _numbered(self) -> Working:
        working, fire, weapon, band = self._working, self._rules.fire, self._aim.mount.weapon, self._band
        dice, needs, damage = (
            getattr(weapon, key) if getattr(band, key) is None else getattr(band, key)
            for key in ("dice", "needs", "damage")
        )
        rolled, save = dice_in(damage), fire.save
        numbers: dict[str, float | None] = {
            "dice": self._number(dice),
            "needs": None if needs is None else self._number(needs),
            "damage": None if rolled else self._number(damage),
            "save_needs": self._theirs.number(targets_own(save.needs)) if save else None,
            "save_dice": self._theirs.number(targets_own(save.dice))
            if save and save.dice is not None
            else None,
        }
        if numbers["needs"] is not None:
            basis = dice_text(int(numbers["dice"] or 0), fire.die, int(numbers["needs"]), fire.low)
            working.reasons.append(say("rules-why-weapon", weapon=self._aim.mount.label, shot=basis))
        later: dict[str, list[str]] = {"damage": [], "save_dice": [], "needs": []}
        for key, edit in self._edits():
            if (number := numbers[key]) is not None or edit.how == "=":
                numbers[key], later[key] = edit.applied(number or 0, float), []
            else:
                later[key].append(str(edit))
        if numbers["needs"] is None:
            return working.refused(say("rules-no-number"))
        whole = {key: None if number is None else int(number // 1) for key, number in numbers.items()}
        return self._finished(whole, str(rolled), later)

    def _finished(self, numbers: dict[str, int | None], rolled: str, later: dict[str, list[str]]) -> Working:
        working, fire = self._working, self._rules.fire
        dice, needs, damage, save_needs, save_dice = numbers.values()
        if (dice or 0) < 1:
            return working.refused(say("rules-no-dice"))
        needs = _within_die(needs, fire.die, fire.low)
        idle = tuple(n for n, natural in enumerate(fire.naturals) if not self._holds(natural.when))
        if needs is None and not any(one.always == "hits" for one in naturals_of(fire, idle).values()):
            return working.refused(say("rules-cannot-hit"))
        working.volley = Volley(
            dice=min(dice or 0, MOST_DICE),
            needs=needs or (1 if fire.low else fire.die),
            damage=rolled if damage is None else min(max(damage, 0), _MOST_DAMAGE),
            damage_changes=tuple(later["damage"]),
            hits_per_damage=max(int(self._theirs.number(targets_own(fire.hits_per_damage))), 1),
            save_needs=None
            if save_dice is not None and save_dice < 1
            else _within_die(save_needs, *save_die(fire)),
            save_dice=save_dice and min(save_dice, MOST_DICE),
            more_save_dice=tuple(later["save_dice"]),
            idle_naturals=idle,
        )
        return working

    def _edits(self) -> Iterable[tuple[str, Edit]]:
        """Each with a plain number, and each noted among the reasons. Tables come first."""
        fire, found = self._rules.fire, list[tuple[str | None, Sequence[str | None], str, Edit]]()
        for table in fire.tables:
            row, column = (
                next((n for n, one in enumerate(line or [None]) if self._holds(one)), None)
                for line in (table.rows, table.columns)
            )
            if row is not None and column is not None:
                cell = self._number(table.cells[row][column])
                edit = edit_of(cell) if table.adds else Edit("=", cell)
                found.append(
                    (table.name, [table.rows[row], *table.columns[column : column + 1]], table.gives, edit)
                )
        for modifier in (modifier for modifier in fire.modifiers if self._holds(modifier.when)):
            changes = ((key, getattr(modifier, key)) for key in SHOT_CHANGES)
            found += [
                (modifier.name, [modifier.when], key, edit_of(one)) for key, one in changes if one is not None
            ]
        for name, conditions, key, edit in found:
            edit = Edit(edit.how, plain(self._number(edit.by)))
            reason = verbatim(tuple(self._words.reason(one, self._fact) for one in conditions))
            self._working.reasons.append(change_text(self._state.book.why(name, reason), key, edit))
            if key == "to_hit":
                key, edit = "needs", Edit("+" if (edit.how == "+") == fire.low else "-", edit.by)
            yield key, edit

    def _ask(self, question: Question) -> Answer:
        return self._ask_camera(self._pair.as_ruled(question))

    def _holds(self, condition: str | None) -> bool:
        return self._words.holds(condition, self._fact)

    def _number(self, figure: float | str) -> float:
        return number_for(figure, self._words, self._fact)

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


def _within_die(needs: int | None, sides: int, low: bool) -> int | None:
    """None when no face is enough."""
    if needs is None or (needs < 1 if low else needs > sides):
        return None
    return min(max(needs, 1), sides)


def dice_text(dice: int, sides: int, needs: int, low: bool) -> Message:
    return say("rules-shot", dice=dice, sides=sides, needs=needs_text(needs, low))


def change_text(why: Message, key: str, edit: Edit) -> Message:
    how = {"+": "plus", "-": "minus", "x": "times", "=": "is"}.get(edit.how, edit.how.replace(" ", "-"))
    return say("rules-why-change", why=why, what=key.replace("_", "-"), how=how, by=edit.by)
