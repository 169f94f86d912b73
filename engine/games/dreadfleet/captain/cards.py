"""The choices that cards, abilities and lost fights leave to a side."""

from collections.abc import Iterable, Iterator

from engine.base.units import PACE_MM
from engine.core.amounts import sum_of
from engine.core.computer.captain import Course
from engine.core.placing import first_clear
from engine.games.dreadfleet.captain.field import Field
from engine.games.dreadfleet.documents import effects
from engine.games.dreadfleet.documents.abilities import Ability
from engine.games.dreadfleet.values import value
from engine.table.pose import Pose, point_on_bearing

ROUGHLY = (15.0, 15.0)
"""Millimetres and degrees, for a model whose place is not measured."""
_IN_ACTION_MM = 20 * PACE_MM
_LURKS_MM = 6 * PACE_MM


def helps(effect: effects.Effect) -> bool:
    """Whether the piece that it falls on is the better for it."""
    if isinstance(effect, effects.ChangeValue | effects.AddStatus) and effect.value:
        return (sum_of(effect.by).most > 0) != (effect.value in ("handling", "armour", "command"))
    if isinstance(effect, effects.SetState):
        return effect.to in ("loaded", "afloat", "doused")
    return isinstance(effect, effects.Heal | effects.Discard)


def favours(effect: effects.Effect) -> int:
    """1 when it is good for the side that plays it, -1 when it is bad, and 0 when that is unclear."""
    if not isinstance(effect, effects.OnPieces) or isinstance(effect, effects.Remind | effects.MovePieces):
        return 0
    if effect.on in ("both_fleets", "same", "random_piece", "nearest_piece"):
        return 0
    return 1 if helps(effect) != ("enemy" in effect.on or effect.on == "target") else -1


def piece_for(field: Field, among: Iterable[str], *, is_good: bool) -> str:
    """Good goes to its own best gunner, and harm to the enemy who will feel it most or the friend least."""
    state = field.state

    def gain(name: str) -> tuple[bool, float]:
        if name not in state.vessels:
            return (False, 0.0)
        is_own = state.side_of(name) == field.side
        size = value(state, name, "broadside") if is_good else field.stakes.worth(name)
        return (is_own == is_good, size if is_own == is_good else -size)

    return max(among, key=gain)


def is_time_for(field: Field, name: str, ability: Ability) -> bool:
    """What can be used only once waits for the fighting, or for the last turn."""
    if sum(map(favours, ability.effects)) < 0:
        return False
    stakes = field.stakes
    is_due = ability.once != "game" or not stakes.turns_left or stakes.haven(name) is not None
    return is_due or is_in_action(field, [name])


def is_in_action(field: Field, names: Iterable[str]) -> bool:
    return any(field.scene.within(name, foe, _IN_ACTION_MM) for name in names for foe in field.foes(name))


def lair_for(field: Field, monster: str) -> Course:
    """Beside the enemy's dearest ship."""
    state, scene = field.state, field.scene
    prey = [name for name in state.afloat() if state.side_of(name) not in (None, field.side)]

    def poses() -> Iterator[Pose]:
        for name in sorted(prey, key=lambda name: (state.kind_of(name) != "ship", -field.stakes.worth(name))):
            for bearing in range(0, 360, 45):
                x_mm, y_mm = point_on_bearing(scene.poses[name].point, bearing, _LURKS_MM)
                yield Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=(bearing + 180) % 360)
        x_mm, y_mm = scene.table.mat.centre
        yield Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=0)

    return Course(monster, first_clear(scene, monster, poses(), room_mm=2 * ROUGHLY[0]), within=ROUGHLY)
