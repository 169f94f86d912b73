"""What a move ends against: the border, land, another model, treasure or a ship to dock with (V4-V9)."""

from collections.abc import Iterator
from typing import Literal

from engine.core.close_calls import close_call, close_call_prompt, rule_it
from engine.core.disputes.grounds import declare
from engine.core.events import Lifted, answer_text
from engine.core.flow.events import Narrated
from engine.core.flow.rolls import settle_by_die
from engine.core.flow.step import Plan
from engine.core.prompts import Choice, Prompt
from engine.core.ruling import Reason, Ruling
from engine.core.situation import Situation
from engine.games.dreadfleet.boarding import can_lock, contact_lines
from engine.games.dreadfleet.commands import CallContact, Pick
from engine.games.dreadfleet.losses import dock, lose
from engine.games.dreadfleet.offers import picked
from engine.games.dreadfleet.options import token_name
from engine.games.dreadfleet.ship_events import FlagSet, LockSet, TreasureMoved
from engine.games.dreadfleet.shots import rams_at
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.abilities import abilities_due
from engine.games.dreadfleet.steps.boarding import Board
from engine.games.dreadfleet.steps.broadside import ChooseTarget, Shoot, has_target
from engine.games.dreadfleet.steps.damage import Damage
from engine.games.dreadfleet.steps.step import PieceStep, Step
from engine.measuring.doubt import WIDER, outlines_mm
from engine.refusals.errors import AgainstRules
from engine.text import Message, say

_BORDER = ""
"""No piece or island can have this name."""


class Contacts(PieceStep):
    """It waits for the players only on a close call."""

    rule, takes = "M7", (CallContact,)
    kind: Literal["landfall"] = "landfall"
    moved: bool
    called: dict[str, bool] = {}
    """The players' word on contact with land or the border."""

    def run(self, draft: Play) -> Plan | None:
        state, situation, piece = draft.state, draft.situation, self.piece
        if self._shore_in_doubt(state, situation) is not None or self._model_in_doubt(state, situation):
            return None
        if not self.moved:
            return ()
        declare(draft, "collision", piece)
        touched, struck = self.met(state, situation)
        if _BORDER in touched:
            lose(draft, piece, "fled")
            return ()
        steps: list[Step] = []
        if touched and not state.vessels[piece].aground:
            ruling = _contact_ruling(situation, piece, touched[0], "V7", say("dread-aground"))
            draft.emit(FlagSet(piece=piece, flag="aground", on=True, ruling=ruling))
            steps.append(Damage(piece=piece, only="hull"))
        for other in struck:
            ruling = _contact_ruling(situation, piece, other, "V9", say("dread-collision"))
            draft.emit(LockSet(piece=piece, other=other, on=True, ruling=ruling.but(pair=(piece, other))))
        steps += self._blows(draft.state, draft.situation)
        if set(struck) & set(state.enemies(piece)):
            steps.append(Board(piece=piece, rammed=True))
        return steps

    def _blows(self, state: State, situation: Situation) -> Iterator[Step]:
        """Its rams, and both pieces' abilities, for each enemy that it has just run into."""
        piece = self.piece
        for other in (name for name in state.enemies(piece) if name not in state.active.touching):
            due = [
                *abilities_due(state, "collision", piece, other),
                *abilities_due(state, "collision", other, piece),
            ]
            # One that does not bear is ruled on too, so that players can overrule its arc.
            rams = rams_at(state, situation, piece, other)
            yield from (Shoot(piece=piece, target=other, weapon=ram.number) for ram in rams)
            yield from due if due and situation.in_contact(piece, other) else ()

    def met(self, state: State, situation: Situation) -> tuple[list[str], list[str]]:
        """The shores that it touches, and the models that it locks with."""
        touched = [name for name, could in self._shores(state, situation).items() if could[0]]
        return touched, [other for other in state.afloat() if self._locks(state, situation, other)]

    def ask(self, state: State, situation: Situation) -> Prompt:
        seat, shore = state.active.seat, self._shore_in_doubt(state, situation)
        if shore is None and (other := self._model_in_doubt(state, situation)):
            return close_call_prompt(self.kind, seat, situation.measure(self.piece, other), "contact")
        likelier = self._shores(state, situation)[shore or _BORDER][0]
        answers = ((_call_label(answer), CallContact(touching=answer)) for answer in (likelier, not likelier))
        text = (
            say("dread-ask-shore", piece=self.piece, land=shore)
            if shore
            else say("dread-ask-border", piece=self.piece)
        )
        return close_call(self.kind, seat, text, answers, CallContact(), piece=self.piece)

    def answer(self, draft: Play, command: CallContact) -> Plan:
        state, touching = draft.state, command.touching
        shore = self._shore_in_doubt(state, draft.situation)
        if shore is None:
            raise AgainstRules(say("dread-settle-first"), self.rule)
        if touching is None:
            could_be = self._shores(state, draft.situation)[shore]
            touching = settle_by_die(draft, f"contact {self.piece}", could_be)
        draft.emit(Narrated(text=_call_label(touching)))
        return (self.but(called={**self.called, shore: touching}),)

    def _shores(self, state: State, situation: Situation) -> dict[str, tuple[bool, ...]]:
        """Whether it touches each, likelier answer first when that is in doubt."""
        scene, piece = situation.scene, self.piece
        margin = WIDER * outlines_mm(scene.poses[piece], scene.outline(piece).radius, None, 0.0)
        gap = scene.border_gap_mm(piece)
        shores = {_BORDER: tuple(dict.fromkeys(scene.rules.touches(gap + by) for by in (0, -margin, margin)))}
        if state.kind_of(piece) != "escort":
            shores |= {land: scene.contacts(piece, land) for land in scene.terrain}
        return shores | {name: (said,) for name, said in self.called.items()}

    def _shore_in_doubt(self, state: State, situation: Situation) -> str | None:
        shores = self._shores(state, situation) if self.moved else {}
        return next((name for name, could_be in shores.items() if len(could_be) > 1), None)

    def _model_in_doubt(self, state: State, situation: Situation) -> str | None:
        piece = self.piece
        for other in state.afloat():
            matters = other in state.enemies(piece) or (self.moved and can_lock(state, self.piece, other))
            matters &= other not in (piece, *state.locked_with(piece))
            is_close = matters and len(situation.scene.contacts(piece, other)) > 1
            if is_close and "contact" in situation.measure(piece, other).close_calls:
                return other
        return None

    def _locks(self, state: State, situation: Situation, other: str) -> bool:
        is_new = other != self.piece and other not in state.locked_with(self.piece)
        return is_new and can_lock(state, self.piece, other) and situation.in_contact(self.piece, other)


class Collect(PieceStep):
    """V4 and T6. A piece acts once a turn, so it collects once."""

    rule, takes = "V4", (Pick,)
    kind: Literal["collect"] = "collect"
    wanted: bool | None = None
    """Said already, with the end of the move."""

    def run(self, draft: Play) -> Plan | None:
        tokens = tokens_reached(draft.state, draft.situation, self.piece)
        if tokens and self.wanted is False:
            draft.emit(Narrated(text=say("dread-log-treasure-left", piece=self.piece)))
            return ()
        if len(tokens) == 1 and self.wanted:
            return self.answer(draft, Pick(piece=tokens[0]))
        return None if tokens else ()

    def ask(self, state: State, situation: Situation) -> Prompt:
        choices = [
            Choice(
                label=say("dread-collect", token=token_name(token)), command=Pick(piece=token), piece=token
            )
            for token in tokens_reached(state, situation, self.piece)
        ]
        told = say("dread-log-treasure-left", piece=self.piece)
        choices.append(Choice(label=say("dread-leave-it"), command=Pick(), told=told))
        return self.prompt(
            state.active.seat, say("dread-ask-collect", piece=self.piece), choices, piece=self.piece
        )

    def answer(self, draft: Play, command: Pick) -> Plan:
        if command.piece is not None:
            token = picked(command.piece, tokens_reached(draft.state, draft.situation, self.piece), self.rule)
            draft.emit(TreasureMoved(token=token, piece=self.piece), Lifted(piece=token))
        return ()


class Dock(PieceStep):
    rule, takes = "V5", (Pick,)
    kind: Literal["dock"] = "dock"
    wanted: bool | None = None
    """Said already, with the end of the move."""

    def run(self, draft: Play) -> Plan | None:
        hosts = hosts_reached(draft.state, draft.situation, self.piece)
        if hosts and self.wanted is False:
            draft.emit(Narrated(text=say("dread-log-stays-out", piece=self.piece)))
            return ()
        if len(hosts) == 1 and self.wanted:
            return self.answer(draft, Pick(piece=hosts[0]))
        return None if hosts else ()

    def ask(self, state: State, situation: Situation) -> Prompt:
        choices = [
            Choice(label=say("dread-dock-with", host=host), command=Pick(piece=host), piece=host)
            for host in hosts_reached(state, situation, self.piece)
        ]
        told = say("dread-log-stays-out", piece=self.piece)
        # Docking would cost it its shot, so then it is not what Next does.
        is_to_fire = any(isinstance(step, Shoot | ChooseTarget) for step in state.agenda[1:2])
        place = 0 if is_to_fire and has_target(state, situation, self.piece) else len(choices)
        choices.insert(place, Choice(label=say("dread-stay-out"), command=Pick(), told=told))
        return self.prompt(
            state.active.seat, say("dread-ask-dock", piece=self.piece), choices, piece=self.piece
        )

    def answer(self, draft: Play, command: Pick) -> Plan:
        if command.piece is not None:
            dock(
                draft,
                self.piece,
                picked(command.piece, hosts_reached(draft.state, draft.situation, self.piece), self.rule),
            )
        return ()


def tokens_reached(state: State, situation: Situation, piece: str) -> list[str]:
    tokens = () if state.kind_of(piece) == "ship" else state.terms.treasure
    return [
        token for token in tokens if token in situation.accepted and any(situation.contacts(piece, token))
    ]


def hosts_reached(state: State, situation: Situation, piece: str) -> list[str]:
    return [host for host in hosts_for(state, piece) if any(situation.contacts(piece, host))]


def hosts_for(state: State, escort: str) -> list[str]:
    """V5."""
    vessel, side = state.terms.vessels[escort], state.side_of(escort)
    if vessel.kind != "escort" or side is None:
        return []
    return [ship for ship in state.ships(side) if not vessel.flies or vessel.mother in (None, ship)]


def _call_label(touching: bool) -> Message:
    return rule_it(answer_text("contact", touching))


def _contact_ruling(situation: Situation, piece: str, other: str, rule: str, verdict: Message) -> Ruling:
    return Ruling(
        title=say("table-pair", first=piece, second=other),
        verdict=verdict,
        reasons=(
            Reason(rule="M7", text=say("table-contact")),
            Reason(rule=rule, text=say("dread-why-stuck")),
        ),
        shapes=contact_lines(situation, piece, other),
        keep_picture=True,
    )
