"""Choosing a target, settling a close call, and the dice of a shot."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from engine.core.amounts import sum_of
from engine.core.close_calls import close_call, rule_it
from engine.core.disputes.grounds import declare
from engine.core.events import Settled
from engine.core.flow.events import Narrated, Rolled
from engine.core.flow.rolls import Roll, settle_by_die
from engine.core.flow.step import Plan, Step
from engine.core.prompts import Choice, Form, LengthInput, Prompt, form
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.display.signals import Count
from engine.files.spelling import excerpt, same_word
from engine.games.rule_set.aiming import Aim, Gunner, together
from engine.games.rule_set.commands import Fire, RollForIt, Rule
from engine.games.rule_set.damage import hurt
from engine.games.rule_set.documents.rules import called
from engine.games.rule_set.doubts import Answer, Question
from engine.games.rule_set.events import Fired
from engine.games.rule_set.rulebook import Mount
from engine.games.rule_set.shot_rulings import Offer, shot_call, shot_choices, shot_ruling
from engine.games.rule_set.state import Play, State
from engine.games.rule_set.steps.triggers import occur
from engine.games.rule_set.volleys import Volley, hits_of, naturals_of, save_die
from engine.refusals import limits
from engine.refusals.errors import AgainstRules, BadInput
from engine.text import SILENCE, Message, say


class ShipStep(Step):
    piece: str

    def has_lapsed(self, state: State) -> bool:
        return not state.is_afloat(self.piece)


class ChooseTarget(ShipStep):
    """Asked for as long as the ship has a weapon left that bears."""

    takes = (Fire,)
    kind: Literal["choose-target"] = "choose-target"

    def run(self, draft: Play) -> Plan | None:
        return None if Gunner(draft.state, draft.situation, self.piece).shots() else ()

    def ask(self, state: State, situation: Situation) -> Prompt:
        text = say("rules-ask-target", piece=self.piece)
        return with_shots(
            self.prompt(state.side_of(self.piece), text), fire_choices(state, situation, self.piece)
        )

    def answer(self, draft: Play, command: Fire) -> Plan:
        if command.piece != self.piece:
            raise AgainstRules(say("rules-not-its-go", piece=excerpt(command.piece), pieces=(self.piece,)))
        if command.target is None:
            draft.emit(Narrated(text=say("rules-log-held-fire", piece=self.piece)))
            return ()
        return (
            *shots_for(draft, self.piece, command.target, command.weapon, command.prompt is not None),
            self,
        )


def with_shots(prompt: Prompt, offers: Sequence[Offer]) -> Prompt:
    """Calls the first, and shows it on the ring."""
    first, aims = offers[0]
    prompt = prompt.but(choices=tuple(offer.choice for offer in offers))
    if not (aims and first.ruling):
        return prompt
    return prompt.but(piece=aims[0].firer, call=shot_call(aims), shows=first.ruling.shows)


def fire_choices(state: State, situation: Situation, piece: str) -> list[Offer]:
    """The best shot, no shot, and then the others."""
    gunner = Gunner(state, situation, piece)
    shots = shot_choices(gunner, lambda target, weapon: Fire(piece=piece, target=target, weapon=weapon))
    hold = Choice(label=say("rules-hold-fire", piece=piece), command=Fire(piece=piece), shows=Count(number=0))
    return [*shots[:1], Offer(hold, ()), *shots[1:]]


def shots_for(draft: Play, piece: str, target: str, weapon: str | None, was_offered: bool) -> list[Step]:
    """A shot that was offered is never refused, though the camera may have seen it differently since."""
    state = draft.state
    if target not in state.enemies(piece):
        raise AgainstRules(say("rules-not-an-enemy", piece=piece, target=excerpt(target)))
    gunner = Gunner(state, draft.situation, piece)
    wanted = gunner.mounts if weapon is None else (mount_of(gunner, weapon),)
    aims = together([aim for aim in gunner.shots().get(target, ()) if aim.mount in wanted])
    if aims:
        shot = Shoot(piece=piece, target=target, weapon="", said=shot_call(aims))
        return [
            shot.but(
                weapon=aim.mount.key,
                said=shot.said if aim is aims[0] else SILENCE,
                as_called=None if aim.readings.doubt or aims[0].readings.doubt else aim.working.volley,
            )
            for aim in aims
        ]
    refusals = (aim.working.refusal for aim in gunner.aims_at(target) if aim.mount in wanted)
    text = say(
        "rules-log-no-shot", piece=piece, target=target, because=next(refusals, None) or say("rules-spent")
    )
    if not was_offered:
        raise AgainstRules(text)
    draft.emit(Narrated(text=text))
    return []


def mount_of(gunner: Gunner, key: str) -> Mount:
    mounts = {mount.key: mount for mount in gunner.mounts}
    if found := same_word(key, mounts):
        return mounts[found]
    raise BadInput(say("rules-unknown-name", name=excerpt(key), count=len(mounts), known=tuple(mounts)))


class ShotStep(ShipStep):
    target: str
    weapon: str

    def has_lapsed(self, state: State) -> bool:
        return not (state.is_afloat(self.piece) and state.is_afloat(self.target))


class Shoot(ShotStep):
    """It asks only when something that matters is too close to call."""

    takes = (RollForIt,)
    kind: Literal["shoot"] = "shoot"
    said: Message
    as_called: Volley | None = None
    """The first weapon carries the call for them all. `as_called` is what that said of this one."""

    def aim(self, state: State, situation: Situation) -> Aim:
        gunner = Gunner(state, situation, self.piece)
        return gunner.aim(mount_of(gunner, self.weapon), self.target)

    def run(self, draft: Play) -> Plan | None:
        aim, about = self.aim(draft.state, draft.situation), {"piece": self.piece, "target": self.target}
        if aim.readings.doubt:
            return None
        declare(draft, "shot", self.piece, self.target)
        ruling, volley = shot_ruling(aim).but(keep_picture=True), aim.working.volley
        if volley is None:
            text = say("rules-log-no-shot", **about, because=aim.working.refusal or "")
            if any(isinstance(step, Shoot) and step.weapon != self.weapon for step in draft.state.agenda):
                text = say(
                    "rules-log-weapon-no-shot", weapon=self.weapon, refusal=text
                )  # the next may have one
            draft.emit(Narrated(text=text, ruling=ruling))
            return ()
        said = self.said if volley == self.as_called else shot_call([aim])
        draft.emit(Fired(**about, weapon=self.weapon, ruling=ruling, said=said))
        if draft.state.mode == "light":
            return ()
        return (Hits(**about, weapon=aim.mount.weapon.name, volley=volley),)

    def ask(self, state: State, situation: Situation) -> Prompt:
        aim, piece, target = self.aim(state, situation), self.piece, self.target
        question = aim.readings.doubt or next(iter(aim.readings.asked.values()))
        answers = [one for one in question.answers[:2] if one in question.labels]
        labels = [question.labels[one] for one in answers] or [question.title]
        rulings = (
            (
                rule_it(question.labels[one]),
                Rule(firer=piece, target=target, question=question.key, value=_sent(one)),
            )
            for one in answers
        )
        text = say("rules-ask-close", first=labels[0], second=labels[-1])
        prompt = close_call(
            self.kind, state.side_of(piece), text, rulings, RollForIt(), piece=piece, ruling=shot_ruling(aim)
        )
        return prompt.but(forms=(tape_form(piece, target, question),) if question.is_length else ())

    def answer(self, draft: Play, command: RollForIt) -> Plan:
        if question := self.aim(draft.state, draft.situation).readings.doubt:
            answer = settle_by_die(draft, f"{self.piece} {self.target} {question.key}", question.answers[:2])
            draft.emit(settled(draft.situation, self.piece, self.target, question, _sent(answer)))
        return (self,)


def _sent(answer: Answer) -> bool | str:
    return answer if isinstance(answer, bool) else str(answer)


def tape_form(firer: str, target: str, question: Question) -> Form:
    length = LengthInput(key="value", label=question.title)
    return form(
        say("rules-tape", what=question.title),
        Rule,
        length,
        firer=firer,
        target=target,
        question=question.key,
    )


def settled(situation: Situation, firer: str, target: str, question: Question, value: Answer) -> Settled:
    """A length is a tape's reading when it is a number, and one side of a limit when it is text."""
    label = next((text for answer, text in question.labels.items() if _sent(answer) == value), None)
    if label is None and not (question.is_length and type(value) is float):
        raise BadInput(say("table-no-such-answer", field=question.title, value=excerpt(str(value))))
    poses = (situation.poses[firer], situation.poses[target])
    return Settled(
        firer=firer,
        target=target,
        poses=poses,
        field="question",
        question=question.key,
        value=value,
        answer=label,
    )


class VolleyStep(Roll, ShotStep):
    volley: Volley

    def _wound(self, draft: Play, hits: int) -> Plan:
        lots = hits // self.volley.hits_per_damage
        if lots and sum_of(self.volley.damage).dice:
            return (
                Damage(
                    piece=self.piece, target=self.target, weapon=self.weapon, volley=self.volley, lots=lots
                ),
            )
        return self._land(draft, lots * self.volley.harm(sum_of(self.volley.damage).plus))

    def _land(self, draft: Play, points: int) -> Plan:
        rules = draft.state.rules
        hurt(draft, self.target, rules.damaged_by(called(self.weapon, rules.weapons)), points)
        return occur(draft.state, "hit", self.target, hit_by=(self.weapon, points)) if points else ()

    @property
    def _name(self) -> str:
        return f"{self.piece} {self.weapon}"


class Hits(VolleyStep):
    kind: Literal["hits"] = "hits"

    def throw(self, state: State) -> Throw:
        fire, volley = state.rules.fire, self.volley
        purpose = say("rules-roll-hits", piece=self.piece, target=self.target)
        throw = Throw(state.side_of(self.piece), purpose, self._name, volley.dice, volley.needs)
        return replace(
            throw, sides=fire.die, low=fire.low, by_faces=bool(naturals_of(fire, volley.idle_naturals))
        )

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        rules, hits = draft.state.rules, roll.successes
        if (
            roll.faces
            and (hits := sum(hits_of(rules.fire, self.volley, f) for f in roll.faces)) != roll.successes
        ):
            draft.emit(Narrated(text=say("rules-log-naturals", count=hits)))
        naturals = naturals_of(rules.fire, self.volley.idle_naturals)
        for natural in (naturals[face] for face in sorted(naturals.keys() & roll.faces)):
            if natural.costs:
                hurt(
                    draft,
                    self.target,
                    [called(natural.costs, rules.tracks).name],
                    roll.faces.count(natural.face),
                )
            if natural.reminder:
                draft.emit(
                    Narrated(text=say("rules-log-reminder-for", text=natural.reminder, pieces=(self.target,)))
                )
        if self.volley.saves_against(hits):
            return (
                Saves(
                    piece=self.piece, target=self.target, weapon=self.weapon, volley=self.volley, hits=hits
                ),
            )
        return self._wound(draft, hits)


class Saves(VolleyStep):
    kind: Literal["saves"] = "saves"
    hits: int

    def throw(self, state: State) -> Throw:
        (sides, low), volley = save_die(state.rules.fire), self.volley
        purpose, dice = say("rules-roll-saves", piece=self.target), volley.saves_against(self.hits)
        return Throw(
            state.side_of(self.target), purpose, self._name, dice, volley.save_needs, sides=sides, low=low
        )

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        return self._wound(draft, max(self.hits - roll.successes, 0))


class Damage(VolleyStep):
    kind: Literal["damage"] = "damage"
    lots: int
    """How many times the weapon's damage is still to be rolled."""
    points: int = 0

    def throw(self, state: State) -> Throw:
        amount, purpose = sum_of(self.volley.damage), say("rules-roll-damage", piece=self.target)
        dice = min(self.lots, limits.DICE // amount.dice) * amount.dice
        return Throw(state.side_of(self.piece), purpose, self._name, dice, sides=amount.die)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        amount = sum_of(self.volley.damage)
        lots = [roll.faces[at : at + amount.dice] for at in range(0, len(roll.faces), amount.dice)]
        points = self.points + sum(self.volley.harm(amount.total(faces)) for faces in lots)
        if len(lots) < self.lots:
            return (self.but(lots=self.lots - len(lots), points=points),)
        return self._land(draft, points)
