"""Initiative by the flagships' ability rolls (I4 to I6), for any game that offers it."""

from collections.abc import Mapping, Sequence

ABILITY_DICE = 3
"""I4."""
WORST_ADMIRAL, BEST_ADMIRAL = -1, 2
"""I1."""


def initiative_score(rolled: int, admiral: int, *, flagship_lost: bool = False, lost_rating: int = 0) -> int:
    """I5: the roll plus the admiral's rating, or plus `lost_rating` once his flagship is lost."""
    return rolled + (lost_rating if flagship_lost else admiral)


def ranking(scores: Mapping[str, int], last_order: Sequence[str] = ()) -> tuple[tuple[str, ...], ...]:
    """I4 and I6: the players in groups, highest score first.

    A tie keeps the last turn's order. With no such order, those who tie share a group, for a D6 to part.
    """

    def place(player: str) -> tuple[int, int]:
        return (-scores[player], last_order.index(player) if player in last_order else len(last_order))

    places = sorted(set(map(place, scores)))
    return tuple(tuple(player for player in scores if place(player) == shared) for shared in places)


def initiative_holder(scores: Mapping[str, int], held_by: str | None = None) -> str | None:
    """I4 and I6: who has the initiative; None for a tie on the first turn, which `by_one_die` settles."""
    best = ranking(scores, (held_by,) if held_by else ())[0]
    return best[0] if len(best) == 1 else None


def by_one_die(tied: Sequence[str], face: int) -> str:
    """I6: a single D6 shared evenly, so that of two players the first has 1-3 and the second 4-6."""
    return tied[(face - 1) * len(tied) // 6]
