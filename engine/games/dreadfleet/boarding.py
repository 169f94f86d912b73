"""Who fights in a boarding, with how many dice and at what odds (A1, A2, A4)."""

from collections.abc import Iterable

from engine.base.units import PACE_MM
from engine.base.value import Value
from engine.core.odds import margin_odds
from engine.core.plain_rulings import doubts
from engine.core.ruling import Chance, Reason, Ruling
from engine.core.situation import Situation
from engine.display.shapes import Shape
from engine.display.signals import Count
from engine.games.dreadfleet.documents.effects import Stat
from engine.games.dreadfleet.state import State
from engine.games.dreadfleet.values import value
from engine.measuring.drawing import polygons
from engine.text import say

BOARDING_NEEDS = 5
"""A2 and A4."""


class Fight(Value):
    """The active piece leads the attackers."""

    attackers: tuple[str, ...]
    defenders: tuple[str, ...]

    def afloat(self, state: State) -> "Fight":
        attackers, defenders = (tuple(filter(state.is_afloat, party)) for party in self.parties)
        return Fight(attackers=attackers, defenders=defenders)

    @property
    def parties(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return (self.attackers, self.defenders)

    def has_duel(self, state: State) -> bool:
        return all(captains(state, party) for party in self.parties)


def captains(state: State, party: Iterable[str]) -> tuple[str, ...]:
    return tuple(name for name in party if state.kind_of(name) != "escort")


def dice_of(state: State, party: Iterable[str], stat: Stat) -> int:
    return sum(value(state, name, stat) for name in (captains(state, party) if stat == "duel" else party))


def can_lock(state: State, piece: str, other: str) -> bool:
    """V9. Two escorts never lock, since neither could pass V6 to part them."""
    kinds = {state.kind_of(piece), state.kind_of(other)}
    return kinds == {"ship"} or (not state.rules.only_ships_lock and kinds != {"escort"})


def enemies_touched(state: State, situation: Situation, piece: str) -> list[str]:
    """Locked ships still touch when a hand has jostled them apart, unless the players have ruled not."""

    def touches(other: str) -> bool:
        is_ruled = any(said.field in ("contact", "range_mm") for said in situation.settled(piece, other))
        return (other in state.locked_with(piece) and not is_ruled) or situation.in_contact(piece, other)

    return list(filter(touches, state.enemies(piece)))


def fight_of(state: State, situation: Situation, piece: str, touched: Iterable[str]) -> Fight:
    """The piece, the enemies that it touches, and all joined to them by contact across the two parties.

    A monster is the enemy of both sides, so one that touches only a defender does not fight for it.
    """
    joined, side = [piece, *touched], state.side_of(piece)
    for name in joined:
        joined += [
            other
            for other in enemies_touched(state, situation, name)
            if other not in joined and side in (state.side_of(name), state.side_of(other))
        ]
    attackers = tuple(name for name in joined if state.side_of(name) == side)
    return Fight(attackers=attackers, defenders=tuple(name for name in joined if name not in attackers))


def boarding_ahead(state: State, situation: Situation, piece: str) -> tuple[Ruling, ...]:
    """The boarding that a piece would fight where it stands, if any."""
    touched = enemies_touched(state, situation, piece)
    return (boarding_ruling(state, situation, fight_of(state, situation, piece, touched)),) if touched else ()


def boarding_in_reach(state: State, situation: Situation, piece: str) -> tuple[Ruling, ...]:
    """The odds of closing with the nearest enemy, when that is within the piece's Speed."""
    scene, reach_mm = situation.scene, value(state, piece, "speed") * PACE_MM
    near = [other for other in state.enemies(piece) if scene.within(piece, other, reach_mm)]
    if not near:
        return ()
    other = min(near, key=lambda other: scene.gap_mm(piece, other))
    ruling = boarding_ruling(state, situation, fight_of(state, situation, piece, [other]))
    title = say("dread-boarding-if", piece=piece, other=other)
    return (ruling.but(title=title, answer="plain", shapes=(), pair=None, shows=None, dice=None, needs=None),)


def boarding_ruling(state: State, situation: Situation, fight: Fight) -> Ruling:
    piece, other = fight.attackers[0], fight.defenders[0]
    attack, defence = (dice_of(state, party, "crew") for party in fight.parties)
    reasons = [
        Reason(rule="A1", text=say("dread-why-fight", attackers=fight.attackers, defenders=fight.defenders))
    ]
    if fight.has_duel(state):
        own, theirs = (dice_of(state, party, "duel") for party in fight.parties)
        reasons.append(Reason(rule="A2", text=say("dread-why-duel", attack=own, defence=theirs)))
    reasons.append(Reason(rule="A4", text=say("dread-why-crews", attack=attack, defence=defence)))
    odds = tuple(
        Chance(
            outcome=say("dread-odds-loser", piece=other if margin > 0 else piece, count=abs(margin)),
            probability=float(chance),
        )
        for margin, chance in margin_odds(attack, defence, BOARDING_NEEDS)
    )
    return Ruling(
        title=say("dread-boarding", piece=piece, other=other),
        verdict=say("dread-boarding-dice", attack=attack, defence=defence, needs=BOARDING_NEEDS),
        answer="yes",
        reasons=(*reasons, *doubts(situation, situation.measure(piece, other))),
        dice=attack,
        needs=BOARDING_NEEDS,
        odds_title=say("dread-odds-cards"),
        odds=odds,
        shapes=contact_lines(situation, piece, other),
        pair=(piece, other),
        shows=Count(number=attack),
    )


def contact_lines(situation: Situation, piece: str, other: str) -> tuple[Shape, ...]:
    """The two outlines, and the place where they meet."""
    scene = situation.scene
    bases = (scene.base(name).simplify(0.3) for name in (piece, other))
    outlines = (shape for base in bases for shape in polygons(base, "guide"))
    return (*outlines, Shape(kind="mark", role="contact", points=scene.ruler(piece, other).ends[:1]))
