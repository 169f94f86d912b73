"""The ability roll, and the initiative that it decides (I4 to I6, I11, I12)."""

from engine.core.draft import Draft
from engine.core.initiative import by_one_die, initiative_score, ranking
from engine.core.prompts import Choice, NamedDie, Prompt, coloured, form, number
from engine.core.ruling import Reason, Ruling
from engine.core.sides import SIDES
from engine.core.throws import Throw
from engine.games.signal_close_action import events
from engine.games.signal_close_action.commands import BreakTie, RollAbility
from engine.games.signal_close_action.seats import label_of, side_of
from engine.games.signal_close_action.state import Battle, Roll
from engine.games.signal_close_action.words import signed
from engine.refusals.errors import AgainstRules, BadInput
from engine.text import say


def roll_ability(draft: Draft[Battle], command: RollAbility) -> None:
    battle = draft.state
    battle.require_phase("ability")
    waiting = _yet_to_roll(battle)
    if not waiting:
        raise AgainstRules(say("signal-all-rolled"), "I4")
    if battle.dice == "own":
        assert draft.seat
        draft.emit(events.AbilityRolled(seat=draft.seat, roll=_own_roll(battle, command)))
        return
    if command.faces or command.total is not None:
        raise AgainstRules(say("signal-box-is-rolling"), "I4")
    for seat in waiting:
        faces = _ability_throw(battle, seat).by_box(draft.dice, battle.turn.number, seat)
        draft.emit(events.AbilityRolled(seat=seat, roll=Roll(total=sum(faces), faces=faces)))


def break_tie(draft: Draft[Battle], command: BreakTie) -> None:
    tied = _tied(draft.state)
    if not tied:
        raise AgainstRules(say("signal-no-tie"), "I6")
    _part(draft, tied, _tie_throw(tied).by_players(command.faces))


def settle_initiative(draft: Draft[Battle]) -> None:
    battle = draft.state
    if not battle.turn.scores:
        if _yet_to_roll(battle):
            return
        scores = {seat: _score(battle, seat) for seat in _contenders(battle)}
        keeps_order = not battle.by_player or battle.rules.player_ties == "last_order"
        draft.emit(
            events.InitiativeScored(
                scores=scores, ranking=ranking(scores, battle.order if keeps_order else ())
            )
        )
    while tied := _tied(draft.state):
        if battle.dice == "own":
            return
        turn = draft.state.turn
        _part(draft, tied, _tie_throw(tied).by_box(draft.dice, turn.number, turn.tie_rolls))
    order = tuple(seat for (seat,) in draft.state.turn.ranking)
    draft.emit(
        events.InitiativeTaken(order=order, ruling=_ruling(draft.state, order)),
        events.PhaseBegan(phase="manoeuvre"),
    )


def score_again(draft: Draft[Battle], before: Battle) -> None:
    """After a roll or a rating is corrected. `settle_initiative` then takes up one that is reopened."""
    battle, turn = draft.state, draft.state.turn
    # By the difference, since a flagship lost after the roll does not count against it.
    scores = {seat: was + _score(battle, seat) - _score(before, seat) for seat, was in turn.scores.items()}
    if scores == turn.scores:
        return
    if turn.order_is_agreed:
        draft.emit(events.InitiativeKept(scores=scores, holder=battle.order[0], because="agreed"))
    elif _has_anyone_moved(draft):
        draft.emit(events.InitiativeKept(scores=scores, holder=battle.order[0], because="moved"))
    else:
        draft.emit(events.InitiativeReopened())


def ability_prompts(battle: Battle) -> list[Prompt]:
    if tied := _tied(battle):
        return [_tie_prompt(battle, tied)]
    if battle.dice == "own":
        return [_own_prompt(battle, seat) for seat in _yet_to_roll(battle)]
    roll = Choice(label=say("signal-roll"), command=RollAbility())
    return [Prompt(key="ability", seat=None, text=say("signal-ask-box-roll"), choices=(roll,))]


def _has_anyone_moved(draft: Draft[Battle]) -> bool:
    """On the table is enough: the move need not have been confirmed."""
    turn = draft.state.turn
    if turn.phase != "manoeuvre":
        return turn.phase != "ability"
    has_acted = any(did.moved or did.fired or did.foul == "held" for did in turn.doings.values())
    return bool(has_acted or turn.done or turn.aims or draft.situation.moves)


def _own_prompt(battle: Battle, seat: str) -> Prompt:
    throw = _ability_throw(battle, seat)
    total = number("total", say("signal-total"), throw.dice, 6 * throw.dice)
    by_total = () if battle.terms.options.white_die_only else (form(total.label, RollAbility, total),)
    text = say("signal-ask-roll", seat=label_of(seat), dice=throw.dice)
    return Prompt(key=f"ability {seat}", seat=seat, text=text, forms=(*by_total, throw.form(RollAbility)))


def _tie_prompt(battle: Battle, tied: tuple[str, ...]) -> Prompt:
    labels = tuple(map(label_of, tied))
    text = say("signal-ask-tie-each", tied=labels)
    if len(tied) == 2:
        text = say("signal-ask-tie", first=labels[0], second=labels[1])
    scores = _ruling(battle, tied)
    verdict = say("signal-tied-on", tied=labels, score=battle.turn.scores[tied[0]])
    # Its last reason is how the tie was broken, which is yet to come.
    ruling = scores.but(verdict=verdict, reasons=scores.reasons[:-1])
    return Prompt(
        key="tie", seat=None, text=text, forms=(_tie_throw(tied).form(BreakTie),), rulings=(ruling,)
    )


def _own_roll(battle: Battle, command: RollAbility) -> Roll:
    dice, faces, total = battle.rules.ability_dice, command.faces, command.total
    if faces:
        return Roll(total=sum(faces), faces=_ability_throw(battle, None).by_players(faces))
    if total is None or battle.terms.options.white_die_only:
        raise BadInput(say("signal-needs-faces", dice=dice))
    if not dice <= total <= 6 * dice:
        raise BadInput(say("signal-between", least=dice, most=6 * dice))
    return Roll(total=total)


def _contenders(battle: Battle) -> list[str]:
    """A flagship's player rolls for the side even with no ship left."""
    return battle.seats_in_play if battle.by_player else list(SIDES)


def _yet_to_roll(battle: Battle) -> list[str]:
    rolling = {*battle.seats_in_play, *_contenders(battle)} - battle.turn.rolls.keys()
    return [] if battle.turn.scores else [seat for seat in battle.terms.seats if seat in rolling]


def _counted(battle: Battle, seat: str) -> int:
    roll = battle.turn.rolls[seat]
    return roll.faces[0] if battle.terms.options.white_die_only else roll.total


def _has_admiral(battle: Battle, seat: str) -> bool:
    return seat in SIDES or battle.rules.admiral_for == "whole_side"


def _has_lost_flagship(battle: Battle, seat: str) -> bool:
    return battle.terms.flagships[side_of(seat)] not in battle.fighting


def _score(battle: Battle, seat: str) -> int:
    if not _has_admiral(battle, seat):
        return _counted(battle, seat)
    return initiative_score(
        _counted(battle, seat),
        battle.admirals[side_of(seat)],
        flagship_lost=_has_lost_flagship(battle, seat),
        lost_rating=battle.rules.lost_flagship_rating,
    )


def _tied(battle: Battle) -> tuple[str, ...]:
    return next((group for group in battle.turn.ranking if len(group) > 1), ())


def _ability_throw(battle: Battle, seat: str | None) -> Throw:
    return Throw(seat, say("signal-faces"), "ability", battle.rules.ability_dice, named=coloured("white"))


def _tie_throw(tied: tuple[str, ...]) -> Throw:
    """One die cannot order three or more fairly, so they roll one each."""
    each = tuple(NamedDie(label=label_of(seat)) for seat in tied) if len(tied) > 2 else ()
    return Throw(None, say("signal-tie-die"), "tie", len(each) or 1, named=each)


def _part(draft: Draft[Battle], tied: tuple[str, ...], faces: tuple[int, ...]) -> None:
    if len(tied) == 2:
        parted = ranking({seat: int(seat == by_one_die(tied, faces[0])) for seat in tied})
    else:
        parted = ranking(dict(zip(tied, faces, strict=True)))
    groups = draft.state.turn.ranking
    place = groups.index(tied)
    draft.emit(
        events.TieRolled(tied=tied, faces=faces, ranking=(*groups[:place], *parted, *groups[place + 1 :]))
    )


def _ruling(battle: Battle, order: tuple[str, ...]) -> Ruling:
    scores, reasons = battle.turn.scores, []
    if battle.terms.options.white_die_only:
        reasons.append(Reason(rule="I11", text=say("signal-why-white")))
    for seat in order:
        label, rolled, score = label_of(seat), _counted(battle, seat), scores[seat]
        if not _has_admiral(battle, seat):
            reasons.append(Reason(rule="I12", text=say("signal-why-plain", seat=label, score=score)))
            continue
        flagship, rating = "lost" if _has_lost_flagship(battle, seat) else "afloat", signed(score - rolled)
        text = say(
            "signal-why-score", seat=label, rolled=rolled, flagship=flagship, rating=rating, score=score
        )
        reasons.append(Reason(rule="I5", text=text))
    if len(set(scores.values())) < len(scores):
        text = say("signal-why-tie-die") if battle.turn.tie_rolls else say("signal-why-tie-stays")
        reasons.append(Reason(rule="I12" if battle.by_player else "I6", text=text))
    first, second = order[:2]
    verdict = say("signal-wins-by", seat=label_of(first), score=scores[first], other=scores[second])
    if len(order) > 2:
        verdict = say("signal-in-order", seats=tuple(map(label_of, order)))
    return Ruling(title=say("signal-initiative"), verdict=verdict, reasons=tuple(reasons))
