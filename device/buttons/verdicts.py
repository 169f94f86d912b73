"""Which verdicts the ring shows, before a press and after it."""

from engine.core.moment import Moment
from engine.core.prompts import Prompt
from engine.core.seats import TABLE
from engine.display.signals import Count, Doubt, Shot, Signal, Verdict

_MOST_SIGNALS_IN_A_CUE = 3


def judgement(prompt: Prompt | None) -> list[Signal]:
    """The verdict on the move that a prompt is about, and then the shot or the speed that Next would take."""
    if prompt is None:
        return []
    rulings = (*prompt.rulings, *(choice.ruling for choice in prompt.choices[:1]))
    signals = [prompt.shows, *(ruling.shows for ruling in rulings if ruling)]
    verdicts = [signal for signal in signals if isinstance(signal, Verdict)]
    shots: list[Signal] = [signal for signal in signals if isinstance(signal, Shot)]
    shots += [prompt.shows] if isinstance(prompt.shows, Count) else []
    return [_worst(verdicts), *shots[:1]] if verdicts else []


def _worst(verdicts: list[Verdict]) -> Signal:
    """Of several pieces moved at once."""
    order = [Verdict(status=status) for status in ("legal", "conditional", "close", "illegal")]
    return max(verdicts, key=lambda verdict: order.index(verdict.but(needs=None)))


def outcome(moment: Moment) -> list[Signal]:
    """A move's verdict is never crowded out by what came of it."""
    signals = [signal for event in moment.events if (signal := event.shows())]
    verdicts = [signal for signal in signals if isinstance(signal, Verdict)]
    others = [signal for signal in signals if signal not in verdicts][-_MOST_SIGNALS_IN_A_CUE:]
    return [_worst(verdicts), *others] if verdicts else others


def has_verdict(moment: Moment) -> bool:
    signals = (*outcome(moment), *judgement(next(iter(moment.prompts_for(TABLE)), None)))
    return any(isinstance(signal, Verdict) for signal in signals)


def is_query(prompt: Prompt) -> bool:
    """Whether it asks the players to think again, or to rule."""
    return prompt.shows == Doubt() or any(ruling.answer in ("no", "close") for ruling in prompt.rulings)
