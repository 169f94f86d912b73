"""What the box calls out: what has just happened, and then what is asked."""

import itertools
import secrets
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from engine.core.events import Event, Resumed
from engine.core.guidance import NUDGE, guidance_call
from engine.core.hands_off import needs_a_press
from engine.core.journal import Entry
from engine.core.moment import Moment
from engine.core.prompts import Prompt
from engine.core.ruling import Ruling
from engine.display.signals import Wind
from engine.table.pose import Pose, Sighting
from engine.text import SILENCE, Message, Unit, Wording, aloud, in_turn, say, sentences_of

_HEARD = Wording(spoken=True)
"""Two sentences that sound alike are one, though the camera's figures in them differ by a hair."""
_TO_PLAY = "call-to-play"
_NEARLY_BACK = (50.0, 30.0)
"""Millimetres and degrees within which a piece that is awaited is taken to be on its way."""


@dataclass(frozen=True)
class Call:
    id: str
    """New each time that it is to be spoken."""
    sentences: tuple[Message, ...]
    reasons: tuple[Message, ...] = ()
    whole: tuple[Message, ...] = ()
    """With what was left out as heard already, for whoever asks to hear it again."""
    unit: Unit | None = None
    """The game's, if it has its own."""

    def worded(self, wording: Wording) -> str:
        wording = wording.in_units(self.unit)
        said = (replace(wording, spoken=True)(sentence).strip() for sentence in self.sentences)
        *first, last = [*dict.fromkeys(filter(None, said))] or [""]
        # A label has no full stop, and would run on into the next sentence.
        return " ".join([*(f"{one}." if one[-1].isalnum() else one for one in first), last])


@dataclass(frozen=True)
class Called:
    call: Call | None = None
    """The game's last call, which stands until its next."""
    remark: Call | None = None
    """Said since then in answer to a button, such as a choice or the reasons."""

    @property
    def latest(self) -> Call | None:
        return self.remark or self.call


class Caller:
    """For any thread. A call is worked out by the first to ask, since prompts are too slow for the writer.

    `on_change` is called after a remark or a repeat, which no new moment announces.
    """

    def __init__(self, on_change: Callable[[], None] = lambda: None) -> None:
        self._on_change = on_change
        self._lock = threading.Lock()
        run = secrets.token_hex(3)  # a phone must not take a restarted box's call for one that it has spoken
        self._ids = (f"{run}-{number}" for number in itertools.count(1))
        self._called = Called()
        self._version = -1
        self._change: Entry | None = None
        self._asked: dict[str, list[str]] = {}
        self._seen: Mapping[str, Sighting] = {}
        self._found: set[str] = set()
        self._judged_at: Pose | None = None
        self._astray: str | None = None
        """The piece that the standing call asks about, beside the game's own question."""

    def at(self, moment: Moment) -> Called:
        with self._lock:
            if moment.version > self._version:
                self._follow(moment)
                self._version = moment.version
            return self._called

    def remark(self, moment: Moment, *sentences: Message) -> None:
        self.at(moment)
        with self._lock:
            self._called = replace(
                self._called, remark=Call(next(self._ids), sentences, unit=moment.match.unit)
            )
        self._on_change()

    def repeat(self, moment: Moment) -> None:
        self.at(moment)
        with self._lock:
            if call := self._called.call:
                self._called = Called(replace(call, id=next(self._ids), sentences=call.whole))
        self._on_change()

    def _follow(self, moment: Moment) -> None:
        if moment.saved is None:
            if self._change:
                self._called, self._change, self._asked = Called(), None, {}
                self._found, self._astray = set(), None
            return
        events = () if moment.change == self._change else _events_of(moment)
        if not events and (_is_handled(moment) or _is_only_covered(moment, self._seen)):
            if any(sighting.in_hand for sighting in moment.sightings.values()):
                _ = moment.prompts  # so that the verdict is remembered by the time the hand has left
            return
        self._seen = moment.sightings
        asked = [(prompt, _asking(moment, prompt)) for prompt in _worth_calling(moment)]
        before, self._asked = self._asked, {prompt.id: [*map(_HEARD, said)] for prompt, said in asked}
        self._change = moment.change
        fresh = [(prompt, said) for prompt, said in asked if before.get(prompt.id) != self._asked[prompt.id]]
        if self._has_moved_again(moment, bool(fresh and not fresh[0][0].aside)) and not events:
            fresh = asked
        if any(event.masked() for event in events):
            # Orders go in ship by ship, and the others need not hear of each.
            open_already = {prompt_id.partition("/")[2] for prompt_id in before}
            fresh = [(prompt, said) for prompt, said in fresh if prompt.key not in open_already]
        found = [(prompt, one) for prompt, _ in asked for one in _audible(_news_of(prompt))]
        known, self._found = self._found, {_HEARD(one) for _, one in found}
        found = [(prompt, one) for prompt, one in found if _HEARD(one) not in known]
        happened = _audible(moment.match.game.calls(moment.match.state, moment.situation, events))
        if not (events or found) and self._says_any(known - self._found):
            fresh = asked
        if self._astray and all(q.piece != self._astray for q in moment.table_questions):
            # The standing call is now wrong, and Measure would repeat it.
            fresh, is_back = asked, not events and _is_in_place(moment, self._astray)
            happened += [say("call-in-place", piece=self._astray)] if is_back else []
            self._astray = None
        if result := moment.result if events else None:
            happened += _audible([aloud(result.text) or result.text])
        # What was called before the press is not called again after it, but a question always is.
        heard = {text for said in before.values() for text in said} | known if events else set()
        news = [*_tallied(happened), *(sentence for _, said in fresh for sentence in said)]
        news += [one for _, one in found]
        questions = {_HEARD(said[-1]) for _, said in fresh if said}
        by_sound = {_HEARD(sentence): sentence for sentence in news}
        sentences = tuple(one for text, one in by_sound.items() if text in questions or text not in heard)
        rulings = [event.ruled() for event in events]
        rulings += [ruling for prompt, _ in (*fresh, *found) for ruling in _rulings_of(prompt)]
        if sentences:
            reasons = tuple(_audible(one for prompt, _ in fresh for one in prompt.unsaid))
            reasons += tuple(reason.text for ruling in rulings if ruling for reason in ruling.reasons)
            if (
                events and not fresh
            ):  # A correction has left the question open, and Measure must still give it.
                by_sound |= {_HEARD(one): one for _, said in asked for one in said}
            self._called = Called(
                Call(next(self._ids), sentences, reasons, tuple(by_sound.values()), moment.match.unit)
            )
            keys = {question.key for question in moment.table_questions}
            self._astray = next((prompt.piece for prompt, said in fresh if said and prompt.key in keys), None)

    def _says_any(self, texts: set[str]) -> bool:
        call = self._called.call
        return bool(texts and call and texts.intersection(map(_HEARD, call.sentences)))

    def _has_moved_again(self, moment: Moment, is_called_anyway: bool) -> bool:
        """The same verdict is given for a new place, or players could not tell that it had been seen."""
        judged = (moment.situation.moves.get(p.piece or "") for p in moment.prompts[:1] if p.rulings)
        then, now = self._judged_at, next(judged, None)
        has_moved = bool(then and now and not now.is_near(then, *NUDGE))
        if has_moved or is_called_anyway or not (then and now):
            self._judged_at = now
        return has_moved and not is_called_anyway


def with_rulings(prompt: Prompt) -> Prompt:
    """Its rulings are called after its question, and all again when any changes."""
    return prompt.but(call=in_turn(_call_of(prompt), *(ruling.call for ruling in prompt.rulings)))


def findings(rulings: Iterable[Ruling]) -> tuple[Message, ...]:
    """For `Prompt.news`: each verdict under the name of its piece."""
    said = (say("call-finding", title=r.title, verdict=aloud(r.verdict) or r.verdict) for r in rulings)
    return tuple(said)


def to_play(side: Message) -> Message:
    return say(_TO_PLAY, side=side)


def wind_call(wind: Wind, was_deg: float | None = None) -> Message:
    """By the point of the compass that it now comes from."""
    now, was = (round(deg / 45) % 8 for deg in (wind.from_deg, wind.from_deg if was_deg is None else was_deg))
    way = "holds" if now == was else "veers" if (now - was) % 8 <= 4 else "backs"
    shift, point = say("call-wind-shift", way=way), say("call-compass", point=now)
    return say("call-wind", shift=shift, point=point, strength=wind.strength or 0)


def _events_of(moment: Moment) -> tuple[Event, ...]:
    """A shot that was called before a restart must not be rolled a second time."""
    return (Resumed(),) if moment.change == moment.reopened_at else moment.events


def _is_in_place(moment: Moment, piece: str) -> bool:
    situation = moment.situation
    return situation.standing(piece) is not None and not situation.is_displaced(piece)


def _is_handled(moment: Moment) -> bool:
    """A piece that is out of the game may be toyed with."""
    situation = moment.situation
    in_play = (moment.sightings.get(name) for name in situation.movable.union(situation.accepted))
    return any(sighting.status == "moving" or sighting.in_hand for sighting in in_play if sighting)


def _is_only_covered(moment: Moment, before: Mapping[str, Sighting]) -> bool:
    """A passing arm is no news, unless the game now stops to ask about what it hides."""
    changed = {sighting.status for name, sighting in moment.sightings.items() if sighting != before.get(name)}
    return changed == {"hidden"} and all(question.aside for question in moment.table_questions)


def _call_of(prompt: Prompt) -> Message:
    return prompt.call or guidance_call(prompt.text) or aloud(prompt.text) or prompt.text


def _asking(moment: Moment, prompt: Prompt) -> list[Message]:
    """A hands-off call ends with who plays next, unless that would lead them to move in vain."""
    said = _audible([_call_of(prompt)])
    return [*said[:-1], say("call-press")] if needs_a_press(moment, prompt) else said


def _news_of(prompt: Prompt) -> Iterable[Message | None]:
    """With what Next would do, if its label has the form `ID-offered`."""
    yield from prompt.news
    for choice in prompt.choices[:1]:
        yield aloud(choice.label, "offered", detail=aloud(choice.detail) or choice.detail or SILENCE)


def _rulings_of(prompt: Prompt) -> Iterable[Ruling | None]:
    """With that of the choice which Next would send, unless the call says only who is to play."""
    usual = () if prompt.call and prompt.call.id == _TO_PLAY else prompt.choices[:1]
    return (*prompt.rulings, *(c.ruling for c in usual if c.ruling not in prompt.rulings))


def _audible(calls: Iterable[Message | None]) -> list[Message]:
    return [sentence for call in calls for sentence in sentences_of(call) if _HEARD(sentence)]


def _tallied(sentences: list[Message]) -> Iterable[Message]:
    """One that has a parameter `times` is told how often it came: "takes three cards"."""
    for one in sentences:
        yield one.but(args={**one.args, "times": sentences.count(one)}) if "times" in one.args else one


def _worth_calling(moment: Moment) -> Iterable[Prompt]:
    """The game's next question, and the first of those that can wait.

    A piece that is awaited and yet free to move gets its verdict or its guidance, never both.
    """
    asked = next((one for one in moment.prompts if not one.aside), None)
    asides = [one for one in moment.prompts if one.aside]
    piece, situation = asked and asked.piece, moment.situation
    if asked and piece in moment.awaited and (guide := next((a for a in asides if a.piece == piece), None)):
        move = situation.moves.get(piece) if asked.rulings else None
        is_near = move and move.is_near(situation.accepted[piece], *_NEARLY_BACK)
        if piece in moment.left_standing or (is_near and asked.rulings[0].answer != "yes"):
            return (guide,)
        if move:
            asides.remove(guide)
    if asked and asked.news:  # Several pieces move at once, and each has its finding.
        moves = ((name, pose) for name, pose in situation.moves.items() if name in moment.awaited)
        afresh = {name for name, pose in moves if not pose.is_near(situation.accepted[name], *NUDGE)}
        asides = [one for one in asides if one.piece not in afresh]
    return filter(None, (asked, *asides[:1]))
