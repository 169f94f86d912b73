"""The measured questions that a ruling rests on, and whether the camera's doubt could change it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.text import Length, Message, say

T = TypeVar("T")
Answer = bool | float | str

_HAIR_MM = 0.05
"""A length this near a limit is on it: two curved outlines are drawn no truer."""
_MOST_READINGS = 64


@dataclass(frozen=True)
class Question:
    key: str
    title: Message
    answers: tuple[Answer, ...]
    """Those that the camera allows, the likeliest first."""
    labels: Mapping[Answer, Message]
    """For those, and for any other that players could give."""
    is_length: bool = False

    def ruled(self, answer: Answer) -> "Question":
        """A length that was ruled, and not read from a tape, is stored as text."""
        answer = float(answer) if self.is_length else answer
        return Question(self.key, self.title, (answer,), self.labels, self.is_length)


Ask = Callable[[Question], Answer]


def either(key: str, title: Message, answers: Iterable[bool], yes: Message, no: Message) -> Question:
    return Question(key, title, tuple(answers), {True: yes, False: no})


def how_far(
    key: str, title: Message, mm: float, bounds: tuple[float, float], limits: Iterable[float]
) -> Question:
    """One answer for each side of each limit that lies within the bounds."""
    near = sorted(
        (one for one in limits if bounds[0] - _HAIR_MM <= one <= bounds[1] + _HAIR_MM),
        key=lambda one: abs(one - mm),
    )
    mm = next((limit for limit in near if abs(limit - mm) <= _HAIR_MM), mm)
    labels: dict[Answer, Message] = {}
    for limit in near if bounds[1] - bounds[0] > 2 * _HAIR_MM else ():
        within, beyond = (
            say(f"rules-{side}", what=title, limit=Length(mm=limit)) for side in ("within", "beyond")
        )
        labels.setdefault(mm, beyond if mm > limit else within)
        labels |= {limit - 2 * _HAIR_MM: within} if mm > limit else {limit + 2 * _HAIR_MM: beyond}
    return Question(key, title, tuple(labels) or (mm,), labels, is_length=True)


@dataclass(frozen=True)
class Readings(Generic[T]):
    """What is ruled under each set of answers that the camera allows, the likeliest first."""

    rulings: tuple[T, ...]
    doubt: Question | None
    """The first question whose answer could change the ruling."""
    asked: Mapping[str, Question]


def read(rule: Callable[[Ask], T], gist: Callable[[T], object]) -> Readings[T]:
    asked: dict[str, Question] = {}
    rulings: list[T] = []

    def under(assumed: Mapping[str, Answer]) -> tuple[list[object], Question | None]:
        doubtful: list[Question] = []

        def ask(question: Question) -> Answer:
            asked.setdefault(question.key, question)
            if len(question.answers) > 1 and question.key not in assumed:
                doubtful.append(question)
            return assumed.get(question.key, question.answers[0])

        ruling = rule(ask)
        if not doubtful or len(rulings) >= _MOST_READINGS:
            rulings.append(ruling)
            return [gist(ruling)], next(iter(doubtful), None)
        first = doubtful[0]
        branches = [under({**assumed, first.key: answer}) for answer in first.answers]
        gists = [one for found, _ in branches for one in found]
        differs = any({*found} != {*branches[0][0]} for found, _ in branches)
        return gists, first if differs else next((doubt for _, doubt in branches if doubt), None)

    doubt = under({})[1]
    return Readings(tuple(rulings), doubt, asked)


def likeliest(question: Question) -> Answer:
    return question.answers[0]
