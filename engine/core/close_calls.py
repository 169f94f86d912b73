"""The players' last word on a measurement: close calls, split arcs and overruling."""

from collections.abc import Iterable, Sequence
from typing import TypeVar, get_args

from engine.core.commands import Command, Measured, Overrule, RollOff, Tape
from engine.core.events import answer_text
from engine.core.prompts import Choice, Form, LengthInput, Prompt, form, pick
from engine.core.ruling import Ruling
from engine.display.signals import Count, Doubt
from engine.measuring import Measurement, MeasuringRules
from engine.text import Message, say

T = TypeVar("T")
Answer = bool | str | None

MEASURED: tuple[Measured, ...] = get_args(Measured)
ANSWERS: dict[Measured, tuple[Answer, ...]] = {
    "band": ("short", "medium", "long", "out"),
    "contact": (True, False),
    "arc": ("bow", "starboard", "stern", "port"),
    "enfilade": ("bow", "stern", None),
    "sight": ("clear", "masked", "blocked"),
}


def rival_answers(measurement: Measurement, field: Measured) -> tuple[Answer, ...]:
    """The two answers that a field in doubt lies between, likelier first; none when it is sure."""
    if field == "arc" and (measurement.arc == "split" or field in measurement.close_calls):
        return tuple(measurement.arcs_by_share[:2])
    return tuple(measurement.could_be[field][:2]) if field in measurement.close_calls else ()


def first_doubt(measurement: Measurement, fields: Iterable[Measured] = MEASURED) -> Measured | None:
    """The first of the fields that matter which the players must settle."""
    return next((field for field in fields if rival_answers(measurement, field)), None)


def close_call(
    key: str,
    seat: str | None,
    text: Message,
    answers: Iterable[tuple[Message, Command]],
    by_die: Command | None,
    *,
    piece: str,
    ruling: Ruling | None = None,
) -> Prompt:
    """How every game asks about a close call: the likelier answer, the other, or the box's die."""
    offered = [*answers, *([(say("table-close-roll"), by_die)] if by_die else [])]
    choices = tuple(
        Choice(label=label, command=command, shows=Count(number=place, of=len(offered)))
        for place, (label, command) in enumerate(offered, 1)
    )
    rulings = (ruling,) if ruling else ()
    return Prompt(key=key, seat=seat, text=text, choices=choices, piece=piece, rulings=rulings, shows=Doubt())


def rule_it(answer: Message) -> Message:
    return say("table-close-rule", answer=answer)


def answer_by_die(rules: MeasuringRules, answers: Sequence[T], die: int) -> T:
    """M3: a low roll gives the first of two answers."""
    return answers[die > rules.largest_share_up_to]


def close_call_prompt(
    key: str, seat: str | None, measurement: Measurement, field: Measured, ruling: Ruling | None = None
) -> Prompt:
    """About a measurement between two pieces. Once it is answered, the measurement is sure."""
    firer, target = measurement.firer, measurement.target
    texts = {value: answer_text(field, value) for value in rival_answers(measurement, field)}
    first, second = texts.values()
    answers = (
        (rule_it(text), Overrule(firer=firer, target=target, field=field, value=value))
        for value, text in texts.items()
    )
    text = say("table-close-call", firer=firer, target=target, first=first, second=second)
    by_die = RollOff(firer=firer, target=target, field=field)
    prompt = close_call(key, seat, text, answers, by_die, piece=firer, ruling=ruling)
    return prompt.but(forms=(tape_form(firer, target),)) if field in ("band", "contact") else prompt


def overrule_forms(firer: str, target: str, fields: Iterable[Measured] = MEASURED) -> tuple[Form, ...]:
    """Every way to overrule what was measured between two pieces."""
    forms = []
    for field in fields:
        label = say("table-field", field=field)
        answers = pick("value", label, ((value, answer_text(field, value)) for value in ANSWERS[field]))
        forms.append(form(label, Overrule, answers, firer=firer, target=target, field=field))
    return (*forms, tape_form(firer, target))


def tape_form(firer: str, target: str) -> Form:
    gap = LengthInput(key="range_mm", label=say("table-tape-gap"))
    return form(say("table-tape"), Tape, gap, firer=firer, target=target)
