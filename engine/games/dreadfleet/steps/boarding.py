"""The captains' duel and the crews' fight (A1 to A4)."""

from typing import Literal

from engine.core.disputes.grounds import declare
from engine.core.flow.events import Narrated, Rolled
from engine.core.flow.step import Plan
from engine.core.prompts import Prompt
from engine.core.sides import Side
from engine.core.sides import other as opponent
from engine.core.situation import Situation
from engine.core.throws import Throw
from engine.games.dreadfleet.boarding import (
    BOARDING_NEEDS,
    Fight,
    boarding_ruling,
    captains,
    dice_of,
    enemies_touched,
    fight_of,
)
from engine.games.dreadfleet.commands import Pick
from engine.games.dreadfleet.events import ActivationSet
from engine.games.dreadfleet.offers import picked, piece_choices
from engine.games.dreadfleet.ship_events import WoundsSet
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.abilities import abilities_due
from engine.games.dreadfleet.steps.damage import Damage
from engine.games.dreadfleet.steps.step import PieceStep, Roll, Step
from engine.games.dreadfleet.values import is_mortally_wounded
from engine.text import say


class Board(PieceStep):
    rule = "A1"
    kind: Literal["board"] = "board"
    rammed: bool = False

    def run(self, draft: Play) -> Plan:
        state, situation, active = draft.state, draft.situation, draft.state.active
        declare(draft, "boarding", self.piece)
        if (fight := self.fight(state, situation)) is None:
            return ()
        ruling = boarding_ruling(state, situation, fight).but(keep_picture=True)
        text = say("dread-log-boarding", piece=self.piece, others=fight.defenders, verdict=ruling.verdict)
        draft.emit(ActivationSet(activation=active.but(has_boarded=True)), Narrated(text=text, ruling=ruling))
        sides = ((fight.attackers, fight.defenders[0]), (fight.defenders, self.piece))
        abilities = (
            step
            for party, foe in sides
            for name in party
            for step in abilities_due(state, "boarding", name, foe)
        )
        return (*abilities, Clash(fight=fight, stat="duel"), Clash(fight=fight, stat="crew"))

    def fight(self, state: State, situation: Situation) -> Fight | None:
        touched = enemies_touched(state, situation, self.piece)
        if state.rules.boarding_contact == "whole_activation" and not self.rammed:
            touched = [other for other in touched if other in state.active.touching]
        if not touched or (state.active.has_boarded and state.rules.one_boarding):
            return None
        return fight_of(state, situation, self.piece, touched)


class Clash(Roll):
    """The attackers roll, and then the defenders."""

    rule = "A4"
    kind: Literal["clash"] = "clash"
    fight: Fight
    stat: Literal["duel", "crew"]
    scored: int | None = None

    def has_lapsed(self, state: State) -> bool:
        fight = self.fight.afloat(state)
        no_duel = self.stat == "duel" and not fight.has_duel(state)
        return super().has_lapsed(state) or not all(fight.parties) or no_duel

    def throw(self, state: State) -> Throw:
        defends = self.scored is not None
        party, seat = self.fight.afloat(state).parties[defends], state.active.seat
        names = captains(state, party) if self.stat == "duel" else party
        purpose = say("dread-roll-clash", stat=self.stat, pieces=names)
        dice = dice_of(state, party, self.stat)
        seat = state.side_of(party[0]) or (opponent(seat) if defends else seat)
        return Throw(seat, purpose, f"{state.active.piece} {self.stat}", dice, BOARDING_NEEDS)

    def rolled(self, draft: Play, roll: Rolled) -> Plan:
        if self.scored is None:
            return (self.but(scored=roll.successes),)
        state, margin = draft.state, self.scored - roll.successes
        attackers, defenders = self.fight.afloat(state).parties
        beaten = [(attackers, defenders)] * (margin <= 0) + [(defenders, attackers)] * (margin >= 0)
        steps: list[Step] = []
        for party, victors in beaten:
            if self.stat == "duel":
                steps += _shared(captains(state, party), state.rules.wound_every_captain, None, wound=True)
            elif margin == 0:
                steps += _shared(party, state.rules.tied_boarding == "every_piece", state.side_of(victors[0]))
            else:
                losers = party if state.rules.escorts_share_defeat else captains(state, party) or party
                steps += [
                    Damage(piece=n, cards=abs(margin), dealt_by=state.side_of(victors[0])) for n in losers
                ]
        return steps


class Blow(Step):
    """One wound or one Damage card, for the piece that its owner picks among these."""

    rule, takes, full_only = "A4", (Pick,), True
    kind: Literal["blow"] = "blow"
    among: tuple[str, ...]
    wound: bool
    dealt_by: Side | None

    def has_lapsed(self, state: State) -> bool:
        return super().has_lapsed(state) or not self._afloat(state)

    def run(self, draft: Play) -> Plan | None:
        among = self._afloat(draft.state)
        return self.answer(draft, Pick(piece=among[0])) if len(among) == 1 else None

    def ask(self, state: State, situation: Situation) -> Prompt:
        among = self._afloat(state)
        text = say("dread-ask-wound" if self.wound else "dread-ask-tie")
        return self.prompt(state.seat_for(among[0]), text, piece_choices(situation, among))

    def answer(self, draft: Play, command: Pick) -> Plan:
        state = draft.state
        piece = picked(command.piece, self._afloat(state), self.rule)
        if not self.wound:
            return (Damage(piece=piece, dealt_by=self.dealt_by),)
        if not is_mortally_wounded(state, piece):
            wounds = state.vessels[piece].wounds + 1
            draft.emit(WoundsSet(piece=piece, wounds=wounds, mortal=wounds >= state.rules.mortal_wound))
        return ()

    def _afloat(self, state: State) -> list[str]:
        return [name for name in self.among if state.is_afloat(name)]


def _shared(party: tuple[str, ...], by_all: bool, dealt_by: Side | None, wound: bool = False) -> list[Step]:
    groups = [(name,) for name in party] if by_all else [party]
    return [Blow(among=group, wound=wound, dealt_by=dealt_by) for group in groups]
