"""The players' last word on a measurement: close calls, split arcs and overruling."""

from collections.abc import Iterable
from typing import get_args

from engine.core.commands import Measured, Overrule, RollOff
from engine.core.events import answer_text
from engine.core.prompts import Choice, Form, LengthInput, Option, PickInput, Prompt
from engine.core.ruling import Ruling
from engine.display.signals import Count, Doubt
from engine.measuring import Measurement
from engine.text import say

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


def close_call_prompt(
    key: str, seat: str | None, measurement: Measurement, field: Measured, ruling: Ruling | None = None
) -> Prompt:
    """Three answers: the one, the other, or the box's die. Once given, the measurement is sure."""
    firer, target = measurement.firer, measurement.target
    answers = [answer_text(field, value) for value in rival_answers(measurement, field)]
    choices = [
        Choice(
            label=say("table-close-rule", answer=answer),
            command=Overrule(firer=firer, target=target, field=field, value=value),
            shows=Count(number=place, of=3),
        )
        for place, (value, answer) in enumerate(
            zip(rival_answers(measurement, field), answers, strict=True), 1
        )
    ]
    roll = Choice(
        label=say("table-close-roll"),
        command=RollOff(firer=firer, target=target, field=field),
        shows=Count(number=3, of=3),
    )
    return Prompt(
        key=key,
        seat=seat,
        text=say("table-close-call", firer=firer, target=target, first=answers[0], second=answers[1]),
        choices=(*choices, roll),
        forms=(tape_form(firer, target),) if field in ("band", "contact") else (),
        piece=firer,
        rulings=(ruling,) if ruling else (),
        shows=Doubt(),
    )


def overrule_forms(firer: str, target: str, fields: Iterable[Measured] = MEASURED) -> tuple[Form, ...]:
    """Every way to overrule what was measured between two pieces."""
    forms = []
    for field in fields:
        values = ANSWERS[field]
        label = say("table-field", field=field)
        options = tuple(Option(value=value, label=answer_text(field, value)) for value in values)
        command = Overrule(firer=firer, target=target, field=field, value=None)
        forms.append(
            Form(
                label=label,
                command=command.model_dump(exclude_none=True),
                inputs=(PickInput(key="value", label=label, options=options),),
            )
        )
    return (*forms, tape_form(firer, target))


def tape_form(firer: str, target: str) -> Form:
    return Form(
        label=say("table-tape"),
        command={"type": "tape", "firer": firer, "target": target},
        inputs=(LengthInput(key="range_mm", label=say("table-tape-gap")),),
    )
