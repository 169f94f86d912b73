"""From the facts of a shot that bears to its dice, by the rule set's bans, tables and modifiers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from engine.core.facts import Facts
from engine.core.throws import needs_text
from engine.games.rule_set.documents.figures import Edit, dice_in, edit_of, plain
from engine.games.rule_set.documents.firing import Band
from engine.games.rule_set.documents.rule_set import SHOT_CHANGES, targets_own
from engine.games.rule_set.documents.vocabulary import TARGET
from engine.games.rule_set.rulebook import Mount
from engine.games.rule_set.ship_facts import ShipFacts, number_for
from engine.games.rule_set.state import State
from engine.games.rule_set.volleys import MOST_DICE, Volley, damage_odds, naturals_of, save_die
from engine.text import Message, say, verbatim

_MOST_DAMAGE = 200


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


class Reckoning:
    def __init__(self, state: State, mount: Mount, band: Band, facts: Facts, working: Working) -> None:
        self._state, self._rules, self._words = state, state.rules, state.book.facts.shot
        self._mount, self._band, self._fact, self._working = mount, band, facts, working

    def whole(self) -> Working:
        working = self._working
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
        working, fire, weapon, band = self._working, self._rules.fire, self._mount.weapon, self._band
        dice, needs, damage = (
            getattr(weapon, key) if getattr(band, key) is None else getattr(band, key)
            for key in ("dice", "needs", "damage")
        )
        rolled, save = dice_in(damage), fire.save
        numbers: dict[str, float | None] = {
            "dice": self._number(dice),
            "needs": None if needs is None else self._number(needs),
            "damage": None if rolled else self._number(damage),
            "save_needs": self._targets(save.needs) if save else None,
            "save_dice": self._targets(save.dice) if save and save.dice is not None else None,
        }
        if numbers["needs"] is not None:
            basis = dice_text(int(numbers["dice"] or 0), fire.die, int(numbers["needs"]), fire.low)
            working.reasons.append(say("rules-why-weapon", weapon=self._mount.label, shot=basis))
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
            hits_per_damage=max(int(self._targets(fire.hits_per_damage)), 1),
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

    def _holds(self, condition: str | None) -> bool:
        return self._words.holds(condition, self._fact)

    def _number(self, figure: float | str) -> float:
        return number_for(figure, self._words, self._fact)

    def _targets(self, figure: float | str) -> float:
        facts = self._state.book.facts.ship
        return number_for(targets_own(figure), facts, lambda fact: self._fact(TARGET + fact))


def bands_of(state: State, firer: str, mount: Mount) -> list[tuple[float, Band]]:
    """Each with its far edge in millimetres."""
    weapon, facts = mount.weapon, ShipFacts(state, firer, None)
    bands = weapon.bands or (Band(to=weapon.reach or 0),)
    return [(facts.number(band.to) * state.rules.unit_mm, band) for band in bands]


def odds_of(state: State, mount: Mount, target: str, volley: Volley | None) -> tuple[float, ...]:
    """Of each amount of damage, up to all that the target can take."""
    room = sum(state.left_of(target, track) for track in state.rules.damaged_by(mount.weapon))
    return damage_odds(state.rules.fire, volley, min(room, _MOST_DAMAGE)) if volley else (1.0,)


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
