"""Both sides choose their templates at once: in secret on a phone, or on dials of their own."""

from typing import Literal

from engine.core.flow.step import Plan, Step
from engine.core.prompts import Choice, Prompt, form, pick
from engine.core.seats import Viewer
from engine.core.sides import SIDES, Side, named
from engine.core.situation import Situation
from engine.files.spelling import excerpt, same_word
from engine.games.rule_set import moves
from engine.games.rule_set.commands import PlotMove, SealPlots, WithdrawPlots
from engine.games.rule_set.events import PlotsSealed, PlotsWithdrawn, Plotted
from engine.games.rule_set.ship_facts import ShipFacts
from engine.games.rule_set.state import Play, State
from engine.refusals.errors import AgainstRules, BadInput, NotAllowed
from engine.text import say, verbatim


class Plot(Step):
    takes = (PlotMove, SealPlots)
    kind: Literal["plot"] = "plot"

    def run(self, draft: Play) -> Plan | None:
        for side in draft.state.plotting:
            if not _unplotted(draft.state, side):
                draft.emit(PlotsSealed(side=side))
        return None if draft.state.plotting else ()

    def ask(self, state: State, situation: Situation) -> Prompt:
        return plot_prompts(state, situation)[0]

    def answer(self, draft: Play, command: PlotMove | SealPlots) -> Plan:
        state = draft.state
        if isinstance(command, SealPlots):
            _require_plotting(draft, command.side)
            draft.emit(PlotsSealed(side=command.side))
            return (self,)
        if not state.is_afloat(command.piece):
            raise AgainstRules(say("table-not-in-play", piece=excerpt(command.piece)))
        _require_plotting(draft, state.side_of(command.piece))
        plans = plans_of(state, draft.situation, command.piece)
        if not (template := same_word(command.template, plans)):
            name = excerpt(command.template)
            raise BadInput(say("rules-unknown-name", name=name, count=len(plans), known=tuple(plans)))
        draft.emit(Plotted(piece=command.piece, template=template))
        return (self,)


def plans_of(state: State, situation: Situation, piece: str) -> dict[str, moves.Plan]:
    return moves.plans_for(state, situation, ShipFacts(state, piece, situation.accepted[piece]))


def plot_prompts(state: State, situation: Situation) -> tuple[Prompt, ...]:
    def prompt(side: Side) -> Prompt:
        ships = _unplotted(state, side)
        label = say("rules-own-dials", side=named(side), has_begun=int(ships != state.afloat(side)))
        forms = (
            form(
                verbatim(ship),
                PlotMove,
                pick("template", say("rules-pick-template", piece=ship), options),
                piece=ship,
            )
            for ship in ships
            if (options := [(key, plan.label) for key, plan in plans_of(state, situation, ship).items()])
        )
        return Prompt(
            key=f"plot {side}",
            seat=side,
            text=say("rules-ask-plot", side=named(side)),
            choices=(Choice(label=label, command=SealPlots(side=side)),),
            forms=tuple(one.but(secret=True) for one in forms),
        )

    return tuple(prompt(side) for side in SIDES if side in state.plotting)


def withdrawals(state: State, viewer: Viewer) -> tuple[Choice, ...]:
    return tuple(
        Choice(
            label=say("rules-withdraw", side=named(side)),
            command=WithdrawPlots(side=side),
            confirm=None if viewer.seat else say("rules-confirm-withdraw", side=named(side)),
        )
        for side in (SIDES if state.plotting and not state.result else ())
        if viewer.acts_for(side)
        and (side not in state.plotting or _unplotted(state, side) != state.afloat(side))
    )


def withdraw(draft: Play, command: WithdrawPlots) -> None:
    if draft.seat not in (None, command.side):
        raise NotAllowed(say("rules-not-your-plots"))
    if not draft.state.plotting:
        raise AgainstRules(say("rules-plots-are-in"))
    draft.emit(PlotsWithdrawn(side=command.side))


def _require_plotting(draft: Play, side: Side) -> None:
    if draft.seat not in (None, side):
        raise NotAllowed(say("rules-not-your-plots"))
    if side not in draft.state.plotting:
        raise AgainstRules(say("rules-plots-are-in"))


def _unplotted(state: State, side: Side) -> list[str]:
    return [ship for ship in state.afloat(side) if state.ships[ship].plot is None]
