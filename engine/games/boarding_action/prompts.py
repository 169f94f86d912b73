"""What is asked in a turn, and when a unit stands where it may not."""

from collections.abc import Iterator

from engine.core.calls import findings
from engine.core.close_calls import close_call_prompt, tape_form
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Ruling
from engine.core.sides import named
from engine.core.situation import Situation
from engine.display.signals import Doubt
from engine.games.boarding_action.bounds import check, may_leave
from engine.games.boarding_action.cannonade import armed
from engine.games.boarding_action.cannonade_prompts import cannonade_prompt
from engine.games.boarding_action.close_calls import Call
from engine.games.boarding_action.commands import Deploy, EndPhase, PutRight, SetFate, Settle
from engine.games.boarding_action.events import PhaseBegan
from engine.games.boarding_action.offers import loss_forms
from engine.games.boarding_action.rail import Finding, crossings, fights_astride, foes_of
from engine.games.boarding_action.ranges import shot_at, shot_ruling
from engine.games.boarding_action.setup_prompts import setup_prompt
from engine.games.boarding_action.state import Battle, Question
from engine.games.boarding_action.turns import following, pursuits
from engine.text import say


def open_prompts(battle: Battle, situation: Situation) -> tuple[Prompt, ...]:
    if query := battle.query:
        return (_range_query(battle, situation, query) if query.target else _query(battle, situation, query),)
    if not battle.has_begun:
        return (setup_prompt(battle, situation),)
    if battle.stage == "cannonade" and (prompt := cannonade_prompt(battle, situation)):
        return (prompt,)
    crossed = crossings(battle, situation)
    astride = fights_astride(battle, situation) if battle.stage == "combat" else []
    rulings = [found.ruling for found in (*crossed, *astride)]
    rulings += [found.ruling for found in pursuits(battle, situation)]
    return (_phase(battle, situation, rulings), *_asides(battle, situation, [*crossed, *astride]))


def _phase(battle: Battle, situation: Situation, rulings: list[Ruling]) -> Prompt:
    after = following(battle)
    text = say("boarding-ask-phase", phase=battle.stage, side=named(battle.actor))
    if not isinstance(after, PhaseBegan):
        label = say("boarding-end-battle")
        text = say("boarding-ask-sinking", asked=text) if after == "sunk" else text
    else:
        label = say("boarding-on-to", phase=after.stage, side=named(after.side), turn=after.turn)
    return Prompt(
        key="phase",
        seat=None if battle.stage == "cannonade" else battle.actor,
        text=text,
        choices=(Choice(label=label, command=EndPhase()),),
        forms=loss_forms(battle, situation),
        rulings=tuple(rulings),
        news=findings(ruling for ruling in rulings if ruling.answer != "close"),
        shows=next((ruling.shows for ruling in rulings if ruling.shows), None),
    )


def _asides(battle: Battle, situation: Situation, findings: list[Finding]) -> Iterator[Prompt]:
    """Close calls at the rail. They hold nothing up: players who see no doubt just play on."""
    for finding in findings:
        question = finding.call.question
        if finding.ruling.answer != "close":
            continue
        if finding.call.is_close:
            yield finding.call.prompt(None, finding.ruling).but(aside=True)
        else:
            measured = situation.measure(question.unit, next(iter(foes_of(battle, situation, question.unit))))
            yield close_call_prompt(f"contact {question.unit}", None, measured, "contact").but(aside=True)


def _range_query(battle: Battle, situation: Situation, query: Question) -> Prompt:
    assert query.target is not None
    shot = shot_at(battle, situation, *armed(battle, query.unit), query.target)
    found = shot.call or Call(query, yes=True, is_close=True, margin_mm=0.0)
    prompt = found.prompt(battle.actor, shot_ruling(battle, situation, shot))
    return prompt.but(forms=(tape_form(query.unit, query.target),))


def _query(battle: Battle, situation: Situation, query: Question) -> Prompt:
    """It follows the camera, so moving the unit into place is an answer too."""
    found = check(battle, situation, query)
    seat = None if query.matter == "edge" else battle.actor
    if found and found.call.is_close:
        return found.call.prompt(seat, found.ruling)
    if found is None or found.call.yes:
        again = Deploy(unit=query.unit) if query.matter == "zone" else EndPhase()
        text = (
            say("boarding-ask-mended", unit=query.unit)
            if found
            else say("boarding-ask-again", unit=query.unit)
        )
        choices = [Choice(label=say("boarding-carry-on"), command=again)]
    else:
        text = say("boarding-ask-breach", unit=query.unit, matter=query.matter)
        choices = [
            *_ways_out(battle, query),
            Choice(label=say("boarding-allow"), command=Settle(question=query, yes=True)),
        ]
    return Prompt(
        key=f"{query.matter} {query.unit}",
        seat=seat,
        text=text,
        choices=tuple(choices),
        piece=query.unit,
        rulings=(found.ruling,) if found else (),
        shows=Doubt(),
    )


def _ways_out(battle: Battle, query: Question) -> Iterator[Choice]:
    at_edge = query.matter == "edge"
    if at_edge and may_leave(battle.unit(query.unit)):
        yield Choice(label=say("boarding-fate", fate="away"), command=SetFate(unit=query.unit, fate="away"))
    yield Choice(label=say("boarding-put-right", matter=query.matter), command=PutRight())
    if at_edge:
        yield Choice(label=say("boarding-fled"), command=SetFate(unit=query.unit, fate="destroyed"))
