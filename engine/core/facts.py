"""The facts that a game's conditions may name: checking a condition, deciding it, and wording it."""

import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from typing import Any, Literal

from engine.base.units import PACE_MM
from engine.core.conditions import Clause, Comparison, clauses_of
from engine.files.fields import Problem
from engine.files.numbers import parse_number
from engine.files.spelling import excerpt, folded, nearest, same_word
from engine.text import Length, Message, say, verbatim

Kind = Literal["flag", "number", "length", "word"]
FactValue = bool | float | str | tuple[str, ...] | None
"""A length is in millimetres. A tuple is all the words that apply. With None, only `not FACT` holds."""
Facts = Callable[[str], FactValue]
"""Gives the value of a fact by its name. It is asked only for what a condition needs."""

_ORDERS: dict[Comparison, Callable[[Any, Any], bool]] = {
    "is": operator.eq,
    "is-not": operator.ne,
    "over": operator.gt,
    "under": operator.lt,
    "at-least": operator.ge,
    "at-most": operator.le,
}


@dataclass(frozen=True)
class Fact:
    name: str
    """As files write it, such as "target hull". Case, accents and spaces do not matter."""
    kind: Kind
    label: Message | None = None
    """As a reason words it, in lower case. Without one, the name is shown as text."""
    words: Mapping[str, Message | None] = field(default_factory=dict)
    """What a `word` can be, each with its label. With none listed, it can be anything."""


@dataclass(frozen=True)
class Check:
    """One clause, with its meaning settled."""

    fact: Fact
    comparison: Comparison
    against: float | tuple[str, ...] | Fact | None

    def holds(self, facts: Facts) -> bool:
        value = facts(self.fact.name)
        if self.against is None:
            return bool(value) == (self.comparison == "is")
        against = facts(self.against.name) if isinstance(self.against, Fact) else self.against
        if value is None or against is None:
            return False
        if self.fact.kind == "word":
            return _words(value).isdisjoint(_words(against)) == (self.comparison == "is-not")
        return _ORDERS[self.comparison](value, against)


class Vocabulary:
    """A bare length in a condition is so many `unit_mm`. One such as "12 cm" names its own unit."""

    def __init__(self, facts: Iterable[Fact], unit_mm: float = PACE_MM) -> None:
        self.facts = {fact.name: fact for fact in facts}
        self._by_fold = {folded(name): fact for name, fact in self.facts.items()}
        self._unit_mm = unit_mm
        self._settled = lru_cache(maxsize=1024)(self._settle_all)

    def check(self, condition: str | None, *at: str | int) -> None:
        """For a file's validator. `at` leads to the condition, so that the fault gets its line."""
        try:
            self.checks(condition)
        except Problem as problem:
            raise Problem(problem.message, *at) from None

    def holds(self, condition: str | None, facts: Facts) -> bool:
        """No condition at all always holds."""
        return any(all(check.holds(facts) for check in group) for group in self.checks(condition))

    def reason(self, condition: str | None, facts: Facts | None = None) -> Message:
        """In the reader's language and units. Given the facts, only the group that holds is worded."""
        groups = self.checks(condition)
        held = [group for group in groups if facts and all(check.holds(facts) for check in group)]
        worded = [verbatim(tuple(map(_worded, group))) for group in held[:1] or groups]
        return _either(worded) if condition else say("term-always")

    def limits(self, condition: str | None, name: str) -> set[float]:
        """The numbers that a fact is compared with. A measurement near one of them is a close call."""
        checks = (check for group in self.checks(condition) for check in group if check.fact.name == name)
        return {check.against for check in checks if isinstance(check.against, float)}

    def named(self, condition: str | None) -> set[str]:
        """The facts that it depends on."""
        parts = (
            part for group in self.checks(condition) for one in group for part in (one.fact, one.against)
        )
        return {part.name for part in parts if isinstance(part, Fact)}

    def checks(self, condition: str | None) -> tuple[tuple[Check, ...], ...]:
        if not condition:
            return ((),)
        return self._settled(condition)

    def phrases(self) -> dict[str, tuple[str, ...]]:
        """For an editor to offer: each fact, with its tests. One that ends in a space needs a number."""
        return {name: _phrases(fact) for name, fact in self.facts.items()}

    def find(self, name: str) -> Fact:
        if fact := self._by_fold.get(folded(name)):
            return fact
        for fact in self.facts.values():
            if word := same_word(name, fact.words):
                raise Problem(say("term-word-alone", word=word, fact=fact.name))
        if meant := nearest(name, self.facts):
            raise Problem(say("term-unknown-fact-near", name=excerpt(name), nearest=meant))
        raise Problem(say("term-unknown-fact", name=excerpt(name), choices=tuple(self.facts)))

    def _settle_all(self, condition: str) -> tuple[tuple[Check, ...], ...]:
        return tuple(tuple(map(self._settle, group)) for group in clauses_of(condition))

    def _settle(self, clause: Clause) -> Check:
        fact = self.find(clause.fact)
        if fact.kind == "flag":
            if clause.values:
                raise Problem(say("term-flag-compared", fact=fact.name))
            return Check(fact, clause.comparison, None)
        if not clause.values or (fact.kind == "word" and clause.comparison not in ("is", "is-not")):
            if fact.kind == "word":
                raise Problem(say("term-needs-word", fact=fact.name, example=next(iter(fact.words), "…")))
            raise Problem(say("term-needs-number", fact=fact.name))
        written = ", ".join(clause.values)
        other = self._by_fold.get(folded(written))
        if other and other.kind == fact.kind and not same_word(written, fact.words):
            return Check(fact, clause.comparison, other)
        if fact.kind == "word":
            return Check(fact, clause.comparison, tuple(_word(fact, value) for value in clause.values))
        return Check(fact, clause.comparison, self._number(fact, written))

    def _number(self, fact: Fact, written: str) -> float:
        if (number := parse_number(written)) is not None and abs(number) < 1e9:
            return round(float(number) * (self._unit_mm if fact.kind == "length" else 1), 9)
        if fact.kind == "length" and (mm := parse_number(written, "mm")) is not None and abs(mm) < 1e9:
            return float(mm)
        if meant := nearest(written, (name for name, one in self.facts.items() if one.kind == fact.kind)):
            raise Problem(say("term-unknown-fact-near", name=excerpt(written), nearest=meant))
        raise Problem(say("term-not-number", fact=fact.name, value=excerpt(written)))


def _phrases(fact: Fact) -> tuple[str, ...]:
    name = _quoted(fact.name)
    if fact.kind == "flag":
        return (name, f"not {name}")
    if fact.kind == "word":
        return tuple(
            f"{name} {how} {_quoted(word)}" for how in ("is", "is not") for word in fact.words or [""]
        )
    ways = ("within", "beyond") if fact.kind == "length" else ("at most", "at least", "is", "over", "under")
    return tuple(f"{name} {how} " for how in ways)


def _quoted(name: str) -> str:
    """If it would not be read as one name."""
    try:
        is_plain = [[clause.fact for clause in group] for group in clauses_of(name)] == [[name]]
    except Problem:
        is_plain = False
    return name if is_plain or not name else f'"{name}"'


def _word(fact: Fact, written: str) -> str:
    if not fact.words:
        return written
    if word := same_word(written, fact.words):
        return word
    key, value, choices = fact.name, excerpt(written), tuple(fact.words)
    if meant := nearest(written, choices):
        raise Problem(say("file-wrong-choice-near", key=key, value=value, nearest=meant, choices=choices))
    raise Problem(say("file-wrong-choice", key=key, value=value, choices=choices))


def _words(value: FactValue) -> set[str]:
    return {folded(str(word)) for word in (value if isinstance(value, tuple) else (value,))}


def _either(parts: Iterable[Message]) -> Message:
    return reduce(lambda first, second: say("term-either", first=first, second=second), parts)


def _label(fact: Fact) -> Message:
    return fact.label or verbatim(fact.name)


def _worded(check: Check) -> Message:
    fact, against = check.fact, check.against
    value: Message | Length | float
    match against:
        case None:
            return _label(fact) if check.comparison == "is" else say("term-not", fact=_label(fact))
        case Fact():
            value = _label(against)
        case tuple():
            value = _either(fact.words.get(word) or verbatim(word) for word in against)
        case _ if fact.kind == "length":
            value = Length(mm=against)
        case _:
            value = int(against) if against % 1 == 0 else against
    return say("term-compared", fact=_label(fact), comparison=check.comparison, value=value)
