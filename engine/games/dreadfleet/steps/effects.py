"""Applies the effects of Fate and Order cards."""

from collections.abc import Iterable, Mapping
from typing import Literal

from engine.base.units import PACE_MM
from engine.core.events import Accepted
from engine.core.flow.step import Plan
from engine.core.placing import open_water, put_on_mat
from engine.core.prompts import Prompt
from engine.core.sides import Side, named
from engine.core.sides import other as opponent
from engine.core.situation import Situation
from engine.games.dreadfleet.commands import Pick, Proceed
from engine.games.dreadfleet.documents.effects import (
    BringMonster,
    Effect,
    LimitSight,
    MoveWind,
    OnPieces,
    Remind,
)
from engine.games.dreadfleet.events import StrengthSet
from engine.games.dreadfleet.gauge import move_wind
from engine.games.dreadfleet.offers import picked, piece_choices, proceed
from engine.games.dreadfleet.ship_events import Entered, StatusAdded
from engine.games.dreadfleet.state import Play, State, Status
from engine.games.dreadfleet.steps.damage import Reminder, is_lasting, status_of, sudden_effects
from engine.games.dreadfleet.steps.step import Step
from engine.games.dreadfleet.wind import shifted
from engine.table.pose import Pose
from engine.text import Message, say, verbatim


class Resolve(Step):
    """One effect of a card. `piece` is the ship that gave the order, if it is one."""

    rule, takes, full_only = "T4", (Pick,), True
    kind: Literal["effect"] = "effect"
    title: Message
    effect: Effect
    side: Side
    piece: str | None = None

    def can_apply(self, state: State) -> bool:
        if isinstance(self.effect, BringMonster):
            return not state.is_afloat(state.terms.monsters[self.effect.monster])
        return not isinstance(self.effect, OnPieces) or self._is_general or bool(self._targets(state))

    def has_lapsed(self, state: State) -> bool:
        return super().has_lapsed(state) or not self.can_apply(state)

    def run(self, draft: Play) -> Plan | None:
        state, effect = draft.state, self.effect
        match effect:
            case BringMonster():
                return (Appear(piece=state.terms.monsters[effect.monster], seat=self.side),)
            case MoveWind():
                if state.mark and effect.marks:
                    move_wind(draft, shifted(state.mark, effect.marks, state.rules.wind_marks))
                if effect.strength is not None:
                    draft.emit(StrengthSet(strength=effect.strength))
            case LimitSight():
                limit_sight(draft, self.title, effect, self.side)
            case Remind(when="now") if self._is_general:
                return (Reminder(seat=self.side, piece=None, title=self.title, text=verbatim(effect.text)),)
            case Remind() if self._is_general:
                status = status_of(state, self.title, [effect]).but(owner=self.side)
                draft.emit(StatusAdded(piece=None, status=status))
            case _:
                targets = self._targets(state)
                if len(targets) > 1 and effect.on in ("this_piece", "one_enemy"):
                    return None
                return self._apply(draft, targets)
        return ()

    def ask(self, state: State, situation: Situation) -> Prompt:
        text = say("dread-ask-effect", side=named(self.side), title=self.title)
        return self.prompt(self.side, text, piece_choices(situation, self._targets(state)))

    def answer(self, draft: Play, command: Pick) -> Plan:
        return self._apply(draft, [picked(command.piece, self._targets(draft.state), self.rule)])

    @property
    def _is_general(self) -> bool:
        """A Fate card's reminder that names no target is about the whole table."""
        return isinstance(self.effect, Remind) and self.effect.on == "this_piece" and self.piece is None

    def _targets(self, state: State) -> list[str]:
        effect = self.effect
        assert isinstance(effect, OnPieces)
        if effect.on == "this_piece" and self.piece:
            return [self.piece] if state.is_afloat(self.piece) else []
        own, enemy = state.fleet(self.side), state.fleet(opponent(self.side))
        names = own + enemy if effect.on == "both_fleets" else enemy if "enemy" in effect.on else own
        kinds = {"ships": ("ship",), "escorts": ("escort",), "all_pieces": ("ship", "escort", "monster")}
        if effect.among == "sailing_ships":
            return [name for name in names if state.terms.vessels[name].is_sailing_ship]
        return [name for name in names if state.kind_of(name) in kinds[effect.among]]

    def _apply(self, draft: Play, targets: Iterable[str]) -> Plan:
        effect, steps = self.effect, list[Step]()
        assert isinstance(effect, OnPieces)
        for name in targets:
            if is_lasting(effect):
                draft.emit(StatusAdded(piece=name, status=status_of(draft.state, self.title, [effect])))
            owner = draft.state.side_of(name)
            steps += sudden_effects(
                self.title, [effect], name, owner, None if owner == self.side else self.side
            )
        return steps


class Appear(Step):
    """A piece comes on to the mat, wherever players put it."""

    rule, takes = "T4", (Proceed,)
    kind: Literal["appear"] = "appear"
    piece: str
    seat: Side | None

    def has_lapsed(self, state: State) -> bool:
        return state.is_afloat(self.piece)

    def movable(self, state: State) -> Iterable[str]:
        return (self.piece,)

    def proposals(self, state: State, situation: Situation) -> Mapping[str, Pose]:
        return {self.piece: open_water(situation.accepted_scene, self.piece)}

    def ask(self, state: State, situation: Situation) -> Prompt:
        label = say(
            "dread-placed" if put_on_mat(situation, [self.piece]) else "dread-place-for-us", piece=self.piece
        )
        return self.prompt(
            self.seat, say("dread-ask-appear", piece=self.piece), proceed(label), piece=self.piece
        )

    def answer(self, draft: Play, command: Proceed) -> Plan:
        placed = put_on_mat(draft.situation, [self.piece]) or self.proposals(draft.state, draft.situation)
        pose = placed[self.piece]
        draft.emit(Entered(piece=self.piece, how="appeared"), Accepted(piece=self.piece, pose=pose))
        return ()


def limit_sight(draft: Play, title: Message, effect: LimitSight, owner: Side) -> None:
    state = draft.state
    fog = Status(
        id=state.statuses_made, title=title, kind="passing", owner=owner, sight_mm=effect.paces * PACE_MM
    )
    draft.emit(
        StatusAdded(piece=None, status=fog.but(last_turn=effect.turns and state.turn + effect.turns - 1))
    )
