"""The commands by which players set anything themselves. Each is absolute, so a double tap is harmless."""

from engine.core.commands import Command
from engine.core.events import Lifted
from engine.core.flow.events import Ended, Narrated, Planned
from engine.core.sides import Concede, named, require_own_concession
from engine.core.sides import other as opponent
from engine.games.dreadfleet import commands, events, ship_events
from engine.games.dreadfleet.documents.effects import LimitSight
from engine.games.dreadfleet.facts import abilities_of
from engine.games.dreadfleet.gauge import move_wind
from engine.games.dreadfleet.losses import dock, drop, lose
from engine.games.dreadfleet.offers import picked
from engine.games.dreadfleet.state import Play, State
from engine.games.dreadfleet.steps.action import Alternate, ChoosePiece, FirstMove
from engine.games.dreadfleet.steps.arrivals import Appear, limit_sight
from engine.games.dreadfleet.steps.contacts import hosts_for
from engine.games.dreadfleet.steps.damage import end_status, named_damage, suffer
from engine.games.dreadfleet.steps.sails import rule_attitude
from engine.games.dreadfleet.values import NEVER, ROLLED, unbounded
from engine.games.dreadfleet.victory import victory
from engine.refusals.errors import AgainstRules, BadInput
from engine.text import say


def correct(draft: Play, command: Command) -> None:
    state = draft.state
    match command:
        case commands.AboutVessel():
            _about_vessel(draft, command)
        case commands.SetWind() | commands.SetSight():
            _set_weather(draft, command)
        case commands.SetTurn(turn=turn, first=first):
            draft.emit(
                *([events.TurnRenumbered(turn=turn)] if turn else ()),
                *([events.FirstNamed(side=first)] if first else ()),
            )
        case commands.SetMode():
            ways = {way: getattr(state, way) for way in ("mode", "dice", "cards", "hands_off")}
            draft.emit(events.ModeSet(**ways | command.model_dump(include=set(ways), exclude_none=True)))
        case commands.SetLastTurn(turn=turn):
            draft.emit(events.LastTurnSet(turn=turn or None))
        case commands.SetDamageDealt(side=side, cards=cards):
            text = say("dread-log-damage-dealt", side=named(side), count=cards)
            draft.emit(events.DamageCounted(side=side, total=cards), Narrated(text=text))
        case commands.Discard():
            _discard(draft, command)
        case commands.GiveTreasure():
            _give_treasure(draft, command)
        case Concede(side=side):
            require_own_concession(side, [draft.seat or side])
            draft.emit(Ended(result=victory(opponent(side), "conceded")))
        case commands.EndGame(winner=winner):
            draft.emit(Ended(result=victory(winner, "agreed")))


def _set_weather(draft: Play, command: commands.SetWind | commands.SetSight) -> None:
    if isinstance(command, commands.SetSight):
        limits = [status for status in draft.state.in_play if status.sight_mm is not None]
        draft.emit(*(ship_events.StatusEnded(piece=None, status=status) for status in limits))
        limit_sight(
            draft, say("dread-poor-sight"), LimitSight(paces=command.paces), draft.state.order_of_play[0]
        )
        return
    if command.mark is not None:
        move_wind(draft, command.mark)
    if command.strength is not None:
        draft.emit(events.StrengthSet(strength=command.strength))


def _about_vessel(draft: Play, command: commands.AboutVessel) -> None:
    state, piece = draft.state, command.piece
    _check(state, piece, afloat=not isinstance(command, commands.SetValue | commands.BringOn))
    match command:
        case commands.SetValue():
            _set_value(draft, command)
        case commands.SetFlag(flag=flag, on=on):
            draft.emit(ship_events.FlagSet(piece=piece, flag=flag, on=on))
        case commands.SetAbility():
            _set_ability(draft, command)
        case commands.SetLock(other=other, on=on):
            picked(other, (name for name in state.afloat() if name != piece), "V9")
            draft.emit(ship_events.LockSet(piece=piece, other=other, on=on))
        case commands.SetAttitude(attitude=attitude):
            if not (state.activation and state.active.piece == piece and state.active.attitude):
                raise AgainstRules(say("dread-not-under-sail", piece=piece), "W3")
            rule_attitude(draft, attitude)
        case commands.GiveDamage(card=card):
            draft.emit(Planned(done=0, steps=tuple(suffer(draft, piece, *named_damage(state, card)))))
        case commands.Remove():
            _remove(draft, command)
        case commands.BringOn():
            if state.is_afloat(piece):
                raise AgainstRules(say("dread-already-afloat", piece=piece), "T1")
            if (step := Appear(piece=piece, seat=None)) not in state.agenda:
                draft.emit(Planned(done=0, steps=(step,)))


def _set_ability(draft: Play, command: commands.SetAbility) -> None:
    piece, number = command.piece, command.number
    if (ability := dict(abilities_of(draft.state, piece)).get(number)) is None:
        raise BadInput(say("dread-no-such-ability", piece=piece))
    event = ship_events.AbilityUsed if command.used else ship_events.AbilityRestored
    draft.emit(event(piece=piece, number=number, title=ability.title))


def _remove(draft: Play, command: commands.Remove) -> None:
    state, piece, host = draft.state, command.piece, command.host
    if command.fate != "docked":
        lose(draft, piece, command.fate)
    elif host is not None and host in hosts_for(state, piece):
        dock(draft, piece, host)
    else:
        raise AgainstRules(say("dread-cannot-dock", piece=piece), "V5")
    # T5: a piece flees or docks by moving, so if it was its side's go, that go is over.
    step = state.agenda[0]
    if command.fate != "sunk" and isinstance(step, ChoosePiece | FirstMove) and piece in step.pieces(state):
        then = []
        if isinstance(step, FirstMove):
            draft.emit(events.FirstNamed(side=state.terms.sides[piece]))
            then.append(Alternate(side=draft.state.order_of_play[1]))
        draft.emit(ship_events.FlagSet(piece=piece, flag="has_acted", on=True), Planned(steps=tuple(then)))


def _set_value(draft: Play, command: commands.SetValue) -> None:
    state, piece, stat, amount = draft.state, command.piece, command.stat, command.value
    if (amount < 0 and stat != "aim") or (stat in ROLLED and not 1 <= amount <= NEVER):
        raise BadInput(say("dread-bad-value", value=amount, stat=say(f"dread-value-{stat}")))
    if stat == "wounds":
        draft.emit(
            ship_events.WoundsSet(piece=piece, wounds=amount, mortal=amount >= state.rules.mortal_wound)
        )
        return
    adjustment = state.vessels[piece].adjusted.get(stat, 0) + amount - unbounded(state, piece, stat)
    draft.emit(
        ship_events.ValueSet(
            piece=piece, stat=stat, value=amount, adjustment=None if command.printed else adjustment
        )
    )


def _discard(draft: Play, command: commands.Discard) -> None:
    if command.piece is not None:
        _check(draft.state, command.piece, afloat=False)
    status = next((s for s in draft.state.statuses_on(command.piece) if s.id == command.status), None)
    if status is None:
        raise AgainstRules(say("dread-no-such-status"), "O2")
    end_status(draft, command.piece, status)


def _give_treasure(draft: Play, command: commands.GiveTreasure) -> None:
    state, token = draft.state, command.token
    if token not in state.terms.treasure:
        raise BadInput(say("table-no-such-piece", piece=token))
    if command.piece is not None:
        _check(state, command.piece)
        draft.emit(ship_events.TreasureMoved(token=token, piece=command.piece), Lifted(piece=token))
    elif carrier := next((name for name, c in state.vessels.items() if token in c.treasure), None):
        _check(state, carrier)
        drop(draft, carrier, token)


def _check(state: State, piece: str, afloat: bool = True) -> None:
    if piece not in state.vessels:
        raise BadInput(say("table-no-such-piece", piece=piece))
    if afloat and not state.is_afloat(piece):
        raise AgainstRules(say("table-not-in-play", piece=piece), "X2")
