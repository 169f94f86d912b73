"""Which pieces an effect can fall on."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import shapely
from shapely.ops import nearest_points

from engine.base.units import PACE_MM, Point
from engine.core.sides import Side
from engine.core.situation import Situation
from engine.games.dreadfleet.documents.conditions import OF_A_PIECE
from engine.games.dreadfleet.documents.effects import Discard, Heal, OnPieces, SetState
from engine.games.dreadfleet.facts import damage_cards, facts_of
from engine.games.dreadfleet.state import State
from engine.games.dreadfleet.values import value
from engine.measuring import doubt

_KINDS = {
    "ships": ("ship",),
    "sailing_ships": ("ship",),
    "escorts": ("escort",),
    "monsters": ("monster",),
    "all_pieces": ("ship", "escort", "monster"),
}


@dataclass(frozen=True)
class Targets:
    state: State
    situation: Situation
    effect: OnPieces
    side: Side
    piece: str | None
    other: str | None
    same: tuple[str, ...]
    """Those that the effect before fell on."""
    has_followers: bool = False
    """Later effects fall on the same pieces, so it matters even to one that it leaves unchanged."""

    def reached(self, called: Mapping[str, bool]) -> list[str]:
        """With any that are too close to call, unless the players have `called` them."""
        names = [name for name in self.candidates() if called.get(name, any(self.is_within(name)))]
        names = self.nearest(names) if self.effect.on.startswith("nearest") else names
        takes_any = self.has_followers or self.effect.on.startswith("random")
        return [name for name in names if takes_any or self._is_changed(name)]

    def candidates(self) -> list[str]:
        """Before any distance is measured."""
        state, effect = self.state, self.effect
        named = {
            "target": (self.other,),
            "same": self.same,
            **({"this_piece": (self.piece,)} if self.piece else {}),
        }
        if effect.on in named:
            names = [name for name in named[effect.on] if name and name in self.situation.accepted]
        elif effect.among == "treasure":
            names = [token for token in state.terms.treasure if token in self.situation.accepted]
        else:
            names = [name for name in self._fleets() if self._is_of_the_kind(name)]
            # What is measured from a piece is about the others.
            names = [
                name
                for name in names
                if not (self._measures and effect.of == "this_piece" and name == self.piece)
            ]
        is_move = getattr(effect, "do", "") == "move" and not (effect.only_if or effect.command_test)
        names = [name for name in names if name in state.vessels or is_move]
        return [name for name in names if OF_A_PIECE.holds(effect.only_if, facts_of(state, value, name))]

    def is_within(self, name: str) -> tuple[bool, ...]:
        """And then the opposite, if that is within the camera's doubt."""
        if self.effect.within is None:
            return (True,)
        (mm, margin), limit = (
            self._distance(name),
            self.effect.within * PACE_MM + self.situation.rules.contact_mm * (not self.effect.within),
        )
        return tuple(dict.fromkeys(round(mm + by, 2) <= round(limit, 2) for by in (0, -margin, margin)))

    def nearest(self, names: list[str]) -> list[str]:
        """Several, if they cannot be told apart."""
        names = [name for name in names if name not in self._origins(None)] or names
        distances = {name: self._distance(name) for name in names}
        most = min((mm + margin for mm, margin in distances.values()), default=0)
        near = (name for name, (mm, margin) in distances.items() if mm - margin <= most + 0.05 < math.inf)
        return sorted(near, key=distances.__getitem__)

    def nearest_origin(self, name: str) -> str | None:
        scene = self.situation.accepted_scene
        return min(self._origins(name), key=lambda one: scene.gap_mm(name, one), default=None)

    def origin(self, name: str) -> Point | None:
        """The nearest place that distances are measured from."""
        scene = self.situation.accepted_scene
        if self.effect.of == "edge":
            (x, y), mat = scene.poses[name].point, scene.table.mat
            edges = ((0.0, y), (mat.width_mm, y), (x, 0.0), (x, mat.height_mm))
            return min(edges, key=lambda edge: math.dist(edge, (x, y)))
        if (nearest := self.nearest_origin(name)) is None:
            return None
        if nearest in scene.terrain:  # The middle of a long coast may lie along it.
            shore, _ = nearest_points(scene.terrain[nearest], shapely.Point(scene.poses[name].point))
            return (shore.x, shore.y)
        return scene.outline(nearest).centre

    def _is_changed(self, name: str) -> bool:
        """Nobody is asked to pick or roll for a piece that has nothing to mend."""
        match self.effect:
            case Discard():
                return bool(self.state.vessels[name].repairable or damage_cards(self.state, name))
            case Heal():
                return 0 < self.state.vessels[name].wounds < self.state.rules.mortal_wound
            case SetState(to="doused"):
                return self.state.vessels[name].on_fire or self.state.mode == "light"
        return True

    @property
    def _measures(self) -> bool:
        return self.effect.within is not None or self.effect.on.startswith("nearest")

    def _fleets(self) -> list[str]:
        state, on = self.state, self.effect.on
        own = state.side_of(self.piece) if self.piece else self.side
        friends = state.fleet(own)
        enemies = [name for name in state.afloat() if name not in friends]
        if self.effect.among != "monsters" and (self.effect.is_plain or not self.piece) and own:
            enemies = [name for name in enemies if state.side_of(name)]  # A monster is in neither fleet.
        if on in ("both_fleets", "random_piece", "nearest_piece") or self.effect.among == "monsters":
            return friends + enemies
        return enemies if "enemy" in on else friends

    def _is_of_the_kind(self, name: str) -> bool:
        vessel = self.state.terms.vessels[name]
        return vessel.kind in _KINDS[self.effect.among] and (
            self.effect.among != "sailing_ships" or vessel.sails
        )

    def _origins(self, name: str | None) -> list[str]:
        state, scene, of = self.state, self.situation.accepted_scene, self.effect.of
        if name is None and of != "this_piece":
            return []
        leaders = (state.terms.flagships.get(self.side), *state.ships(self.side))
        origins = {
            "this_piece": [self.piece] if self.piece else [one for one in leaders if one in scene.poses][:1],
            "land": scene.terrain,
            "enemy": state.enemies(name) if name in state.vessels else state.afloat(),
            "friend": state.fleet(state.side_of(name)) if name in state.vessels else state.fleet(self.side),
            "monster": [one for one in state.afloat() if state.kind_of(one) == "monster"],
            "treasure": state.terms.treasure,
        }
        return [
            one for one in origins.get(of, ()) if one in scene.names and (one != name or of == "this_piece")
        ]

    def _distance(self, name: str) -> tuple[float, float]:
        """With the margin of a close call."""
        scene = self.situation.accepted_scene
        if self.effect.of == "edge":
            margin = doubt.outlines_mm(scene.poses[name], scene.outline(name).radius, None, 0.0)
            return scene.border_gap_mm(name), doubt.WIDER * margin
        gaps = (
            (scene.gap_mm(name, one), doubt.WIDER * scene.uncertainty_mm(name, one))
            for one in self._origins(name)
        )
        return min(gaps, default=(math.inf, 0.0))
