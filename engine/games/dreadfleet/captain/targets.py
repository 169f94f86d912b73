"""Which enemy a piece fires at from where it stands."""

from typing import NamedTuple

from engine.core.computer.sailing.hulls import Poses
from engine.core.situation import Situation
from engine.games.dreadfleet.captain.field import Field
from engine.games.dreadfleet.gunnery import Aim
from engine.games.dreadfleet.shots import must_declare, possible_shots

_IN_DOUBT = 0.6


class Shot(NamedTuple):
    worth: float
    """Less what a first broadside would be worth later, so it may be better to hold fire."""
    target: str
    rakes: str | None = None


def best_shot(field: Field, situation: Situation, name: str, gun: int | None = None) -> Shot | None:
    """By the true ruling, unless players may not measure first."""
    if must_declare(field.state):
        return likeliest_shot(field, Poses.of(situation.poses[name]), name, gun)
    aims = (
        aim for aim in possible_shots(field.state, situation, name, [gun]) if aim.target in field.foes(name)
    )
    return max((shot_of(field, aim) for aim in aims), key=lambda shot: shot.worth, default=None)


def likeliest_shot(field: Field, pose: Poses, name: str, gun: int | None = None) -> Shot | None:
    shots = [
        Shot(float(worth[0]) - (field.reserve(name) if gun is None else 0.0), foe)
        for foe in field.foes(name)
        for one, worth in zip(
            field.guns(name), field.shots(name, pose, foe, field.places[foe], sure=True), strict=True
        )
        if one.number == gun and worth[0] > 0
    ]
    return max(shots, key=lambda shot: shot.worth, default=None)


def shot_of(field: Field, aim: Aim) -> Shot:
    worth = float(field.worth_of(aim.target, aim.expected_cards))
    worth *= _IN_DOUBT if aim.doubt or aim.at_limit_of_sight else 1
    rakes = aim.measured.enfilade if field.state.kind_of(aim.target) != "escort" else None
    return Shot(worth - (field.reserve(aim.firer) if aim.number is None else 0.0), aim.target, rakes)
