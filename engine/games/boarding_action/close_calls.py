"""A yes-or-no finding at a boundary, with the camera's doubt and the players' word on top of it."""

from dataclasses import dataclass
from typing import Literal

from engine.core.board import UNMOVED
from engine.core.close_calls import close_call, rule_it
from engine.core.plain_rulings import hearsay
from engine.core.prompts import Prompt
from engine.core.ruling import Reason, Ruling
from engine.core.situation import Situation
from engine.games.boarding_action.commands import Settle
from engine.games.boarding_action.decks import Footing
from engine.games.boarding_action.state import Battle, Question, Word
from engine.measuring import doubt
from engine.table.pose import Pose
from engine.text import Length, Message, say, verbatim

HAIR_MM = 1e-6
"""Puts a length that is exactly on a boundary on the side where its rule wants it."""


@dataclass(frozen=True)
class Call:
    question: Question
    yes: bool
    is_close: bool
    margin_mm: float
    word: Word | None = None

    @property
    def could_be(self) -> bool:
        return self.yes or self.is_close

    @property
    def surely(self) -> bool:
        return self.yes and not self.is_close

    @property
    def answer(self) -> Literal["yes", "no", "close"]:
        return "close" if self.is_close else "yes" if self.yes else "no"

    @property
    def verdict(self) -> Message:
        if self.is_close:
            return say("boarding-too-close", matter=self.question.matter)
        return answer_text(self.question, self.yes)

    def caveats(self, situation: Situation) -> tuple[Reason, ...]:
        texts = [told(self.word)] if self.word else []
        if self.is_close:
            texts.append(say("boarding-margin", margin=Length(mm=self.margin_mm, unit="mm")))
        reasons = (Reason(rule=None, text=text) for text in texts)
        return (*reasons, *hearsay(situation, self.question.unit, self.question.target))

    def prompt(self, seat: str | None, ruling: Ruling) -> Prompt:
        question = self.question
        answers = (
            (rule_it(answer_text(question, yes)), Settle(question=question, yes=yes))
            for yes in (self.yes, not self.yes)
        )
        text = say("boarding-ask-close", about=subject(question), verdict=self.verdict)
        key, by_die = f"{question.matter} {question.unit}", Settle(question=question)
        return close_call(key, seat, text, answers, by_die, piece=question.unit, ruling=ruling)


def call(battle: Battle, situation: Situation, question: Question, spare_mm: float, doubt_mm: float) -> Call:
    """`spare_mm` is measured towards the yes side of the boundary, and `doubt_mm` is its 95% bound."""
    margin_mm = doubt.WIDER * doubt_mm
    if word := word_on(battle, situation, question):
        return Call(question, word.yes, False, margin_mm, word)
    return Call(question, spare_mm > 0, abs(spare_mm) < margin_mm, margin_mm)


def word_on(battle: Battle, situation: Situation, question: Question) -> Word | None:
    for word in battle.words:
        if word.question == question and all(map(_is_unmoved, word.poses, poses_of(situation, question))):
            return word if taped_mm(situation, question) in (None, word.taped_mm) else None
    return None


def taped_mm(situation: Situation, question: Question) -> float | None:
    settled = situation.settled(question.unit, question.target) if question.target else []
    return next((said.value for said in reversed(settled) if isinstance(said.value, float)), None)


def poses_of(situation: Situation, question: Question) -> tuple[Pose | None, ...]:
    return tuple(situation.poses.get(name) for name in (question.unit, question.target) if name)


def footing_of(situation: Situation, name: str, *, accepted: bool = False) -> Footing | None:
    """Where a unit stands now, or where it was last accepted."""
    piece, pose = situation.table.piece(name), (situation.accepted if accepted else situation.poses).get(name)
    return Footing(piece.base, pose) if piece and pose else None


def answer_text(question: Question, yes: bool) -> Message:
    return say("boarding-yes" if yes else "boarding-no", matter=question.matter)


def subject(question: Question) -> Message:
    if question.target:
        return say("table-pair", first=question.unit, second=question.target)
    return verbatim(question.unit)


def told(word: Word) -> Message:
    about, answer = subject(word.question), answer_text(word.question, word.yes)
    if word.die is None:
        return say("boarding-log-ruled", about=about, answer=answer)
    return say("boarding-log-diced", about=about, answer=answer, die=word.die)


def _is_unmoved(then: Pose | None, now: Pose | None) -> bool:
    return now.is_near(then, *UNMOVED) if then and now else then is now
