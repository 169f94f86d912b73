"""A ship's move, and the shots that it may fire on the way."""

from collections.abc import Iterable, Mapping
from typing import Literal

from engine.core.amounts import sum_of
from engine.core.commands import Place
from engine.core.events import Accepted, ReturnAsked
from engine.core.flow.events import Narrated, Rolled
from engine.core.flow.rolls import Roll
from engine.core.flow.step import Plan, Step
from engine.core.prompts import Choice, Prompt
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.display.signals import Count
from engine.files.spelling import excerpt
from engine.games.rule_set.aiming import Gunner
from engine.games.rule_set.commands import EndMove, MoveAgain
from engine.games.rule_set.damage import lose
from engine.games.rule_set.events import ActivationSet, Moved
from engine.games.rule_set.moves import Passage, activation_of, collided_with, has_left, limits_of, passage_of
from engine.games.rule_set.shot_rulings import shot_call, shot_choices
from engine.games.rule_set.state import Play, State
from engine.games.rule_set.steps.shooting import ChooseTarget, ShipStep, shots_for
from engine.games.rule_set.steps.triggers import occur
from engine.games.rule_set.suggested_moves import least_move, suggested_move
from engine.refusals.errors import AgainstRules
from engine.table.pose import Pose
from engine.text import aloud, in_turn, say


class RollDistance(Roll, ShipStep):
    kind: Literal["roll-distance"] = "roll-distance"

    def throw(self, state: State) -> Throw:
        amount, purpose = sum_of(state.rules.move.roll or 0), say("rules-roll-distance", piece=self.piece)
        return Throw(state.side_of(self.piece), purpose, self.piece, amount.dice, sides=amount.die)

    def movable(self, state: State) -> Iterable[str]:
        return (self.piece,)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        active = activation_of(draft.state, draft.situation, self.piece)
        draft.emit(
            ActivationSet(
                activation=active.but(rolled=sum_of(draft.state.rules.move.roll or 0).total(roll.faces))
            )
        )
        return ()


class Move(ShipStep):
    takes = (EndMove, MoveAgain)
    kind: Literal["move"] = "move"
    ending: EndMove | None = None
    """Given already, by a player who moved first and pressed afterwards."""
    was_offered: bool = False
    queried: bool = False
    """The players have been told that the move is not legal, and may now allow it."""

    def movable(self, state: State) -> Iterable[str]:
        return (self.piece,)

    def proposals(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        return {} if self.piece in situation.moves else suggested_move(state, situation, self.piece)

    def run(self, draft: Play) -> Plan | None:
        return self._end(draft, self.ending, self.was_offered) if self.ending else None

    def ask(self, state: State, situation: Situation) -> Prompt:
        piece, passage = self.piece, passage_of(state, situation, self.piece)
        allowed = limits_of(state, situation, activation_of(state, situation, piece)).text
        prompt = self.prompt(
            state.side_of(piece), say("rules-ask-move", piece=piece, limits=allowed), piece=piece
        )
        if self.queried and not passage.can_end and not passage.can_go_on:
            return self._queried(state, situation, prompt, passage)
        if piece in situation.moves or (state.activation and state.activation.so_far):
            return with_endings(prompt, state, situation, piece, passage)
        return prompt.but(choices=with_endings(prompt, state, situation, piece, passage).choices)

    def _queried(self, state: State, situation: Situation, prompt: Prompt, passage: Passage) -> Prompt:
        """Next alone never allows a move, unless the ship has not stirred and has nowhere to go."""
        piece, mends = self.piece, []
        allow = Choice(label=say("rules-allow-it"), command=EndMove(piece=piece, anyway=True), piece=piece)
        text = say("rules-ask-queried" if piece in situation.moves else "rules-ask-unmoved", piece=piece)
        if piece in situation.moves:
            mends.append(Choice(label=say("rules-move-again"), command=MoveAgain()))
        elif pose := least_move(state, situation, piece):
            label = say("rules-carry-on", piece=piece)
            mends.append(Choice(label=label, command=Place(piece=piece, pose=pose), piece=piece))
        return prompt.but(
            text=text,
            choices=(*mends, allow),
            rulings=(passage.ruling,),
            shows=passage.ruling.shows,
            call=in_turn(passage.ruling.call, aloud(text)),
        )

    def answer(self, draft: Play, command: EndMove | MoveAgain) -> Plan:
        if isinstance(command, MoveAgain):
            draft.emit(ReturnAsked(piece=self.piece))
            return (Move(piece=self.piece),)
        if command.piece != self.piece:
            raise AgainstRules(say("rules-not-its-go", piece=excerpt(command.piece), pieces=(self.piece,)))
        return self._end(draft, command, command.prompt is not None)

    def _end(self, draft: Play, ending: EndMove, was_offered: bool) -> Plan:
        state, situation, piece = draft.state, draft.situation, self.piece
        passage, goes_on = passage_of(state, situation, piece), ending.then_sails_on
        if not state.phase_rules.fires and (ending.target or goes_on):
            raise AgainstRules(say("rules-not-now-firing", phase=state.phase_rules.name))
        is_legal = passage.can_go_on if goes_on else passage.can_end
        if not is_legal and (goes_on or not ending.anyway):
            text = say("rules-log-queried", piece=piece, verdict=passage.ruling.verdict)
            draft.emit(Narrated(text=text, ruling=passage.ruling))
            return (Move(piece=piece, queried=True),)
        met = collided_with(situation, activation_of(state, situation, piece))
        has_fled = has_left(state, situation, piece) and not goes_on
        draft.emit(moved(state, piece, passage, goes_on=goes_on))
        if piece in situation.moves:
            draft.emit(Accepted(piece=piece, pose=situation.poses[piece]))
        if has_fled:
            lose(draft, piece, "edge")
            return ()
        shots = shots_for(draft, piece, ending.target, ending.weapon, was_offered) if ending.target else []
        if goes_on:
            return (*shots, Move(piece=piece))
        after: list[Step] = [
            *(occur(state, "collision", piece, *met) if met else ()),
            *occur(state, "after_move", piece),
        ]
        more = [ChooseTarget(piece=piece)] if state.phase_rules.fires and not ending.hold_fire else []
        return (*after, *shots, *more)


def moved(state: State, piece: str, passage: Passage, *, goes_on: bool = False) -> Moved:
    way, ruling = passage.way, passage.ruling
    speed = way.steps if state.rules.move.by == "steps" else round(way.mm / state.rules.unit_mm, 2)
    how = "under-way" if goes_on else "moved" if passage.can_end else "allowed"
    text = say("rules-log-move", piece=piece, how=how, verdict=ruling.verdict)
    shown = ruling.but(shows=None) if how == "allowed" else ruling
    return Moved(piece=piece, way=way, speed=None if goes_on else speed, text=text, ruling=shown)


def with_endings(prompt: Prompt, state: State, situation: Situation, piece: str, passage: Passage) -> Prompt:
    """Puts first the ways to end a move, and calls the move with what the first of them leads to."""
    ruling, shots, under_way = passage.ruling, [], []
    if state.phase_rules.fires and not has_left(state, situation, piece):
        gunner = Gunner(moved(state, piece, passage).apply(state), situation, piece)
        if passage.can_end:
            shots = shot_choices(gunner, lambda at, weapon: EndMove(piece=piece, target=at, weapon=weapon))
        if passage.can_go_on:
            under_way = shot_choices(
                gunner,
                lambda at, weapon: EndMove(piece=piece, target=at, weapon=weapon, then_sails_on=True),
                "rules-fire-under-way",
            )
    stays = piece not in situation.moves and not (state.activation and state.activation.so_far)
    how = "check" if not passage.can_end else "no-shot" if shots else "stays" if stays else "done"
    plain = Choice(
        label=say("rules-end-move", piece=piece, how=how),
        command=EndMove(piece=piece, hold_fire=passage.can_end),
        piece=piece,
        shows=Count(number=0) if shots else situation.towards(piece),
    )
    offers = [*shots, *under_way]
    choices = [choice for choice, _ in offers]
    choices.insert(min(len(choices), 1), plain)
    if offers:
        call = in_turn(ruling.call, shot_call(offers[0].aims))
    elif passage.can_end:
        call = in_turn(say("rules-call-legal", piece=piece, fires=int(state.phase_rules.fires)), ruling.call)
    else:
        call = ruling.call
    return prompt.but(choices=(*choices, *prompt.choices), rulings=(ruling,), shows=ruling.shows, call=call)
