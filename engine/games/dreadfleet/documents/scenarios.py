"""Where a battle is fought, for how long, and what wins it."""

from typing import Literal, Self

from pydantic import Field, model_validator

from engine.base.units import Point
from engine.core.initiative import BEST_ADMIRAL, WORST_ADMIRAL
from engine.core.sides import Side
from engine.files.fields import Document, FileValue, Millimetres, Name, Number, Problem, Size, Text, Whole
from engine.games.dreadfleet.documents.effects import Strength, Turns
from engine.games.dreadfleet.wind import Mark
from engine.refusals import limits
from engine.table import Mat, Outline, Terrain
from engine.table.pose import Pose
from engine.text import say

MOST_TREASURE = 20

Tally = Literal["sinking", "damage", "treasure"]


class Spot(FileValue):
    x_mm: Millimetres
    y_mm: Millimetres
    heading_deg: Number = Field(default=0.0, ge=-360, le=360)

    @property
    def pose(self) -> Pose:
        return Pose(x_mm=self.x_mm, y_mm=self.y_mm, heading_deg=self.heading_deg % 360)


class Lair(Spot):
    monster: Name = Field(json_schema_extra={"library": "monster"})


class Deployment(FileValue):
    zone_mm: Outline
    places: tuple[Spot, ...] = Field(default=(), max_length=30)
    """Suggested, in the fleet's order. Pieces beyond these are spread over the zone."""
    admiral: Whole | None = Field(default=None, ge=WORST_ADMIRAL, le=BEST_ADMIRAL)
    """In place of the fleet's own rating."""


class Goal(FileValue):
    """So many enemy ships sunk, Damage cards dealt, tokens held, ships in a place, or ships that survive."""

    side: Side | None = None
    """Either side, unless one is named."""
    win_by: Literal["sinking", "damage", "treasure", "reaching", "surviving"]
    amount: Whole = Field(default=1, ge=1, le=999)
    flagship_only: bool = False
    zone_mm: Outline | None = None

    @model_validator(mode="after")
    def _has_a_place_to_reach(self) -> Self:
        if (self.win_by == "reaching") != (self.zone_mm is not None):
            raise Problem(say("dread-goal-zone"), "win_by")
        return self


class Scenario(Document):
    title: Text
    width_mm: Size = 1524.0
    height_mm: Size = 1067.0
    """Of the mat that it was drawn for. Its places are stretched to fit another."""
    turns: Turns | None = None
    wind_mark: Mark | None = None
    strength: Strength = 0
    red: Deployment
    blue: Deployment
    terrain: tuple[Terrain, ...] = Field(default=(), max_length=limits.TERRAIN)
    treasure: tuple[Spot, ...] = Field(default=(), max_length=MOST_TREASURE)
    monsters: tuple[Lair, ...] = Field(default=(), alias="lair", max_length=10)
    goals: tuple[Goal, ...] = Field(default=(), alias="goal", max_length=10)
    tie_break: tuple[Tally, ...] = Field(default=("sinking", "damage"), max_length=3)
    """What decides, in order, when the last turn ends or both sides meet a goal together."""

    def deployment(self, side: Side) -> Deployment:
        return self.red if side == "red" else self.blue

    def fitted(self, mat: Mat) -> "Scenario":
        across, up = mat.width_mm / self.width_mm, mat.height_mm / self.height_mm

        def outline(points: tuple[Point, ...]) -> tuple[Point, ...]:
            return tuple((x * across, y * up) for x, y in points)

        def spots(given: tuple[Spot, ...]) -> tuple[Spot, ...]:
            return tuple(spot.but(x_mm=spot.x_mm * across, y_mm=spot.y_mm * up) for spot in given)

        def deployment(given: Deployment) -> Deployment:
            return given.but(zone_mm=outline(given.zone_mm), places=spots(given.places))

        return self.but(
            width_mm=mat.width_mm,
            height_mm=mat.height_mm,
            red=deployment(self.red),
            blue=deployment(self.blue),
            terrain=tuple(land.but(outline_mm=outline(land.outline_mm)) for land in self.terrain),
            treasure=spots(self.treasure),
            monsters=spots(self.monsters),
            goals=tuple(goal.but(zone_mm=goal.zone_mm and outline(goal.zone_mm)) for goal in self.goals),
        )

    @model_validator(mode="after")
    def _lies_on_its_mat(self) -> Self:
        spots = (*self.red.places, *self.blue.places, *self.treasure, *self.monsters)
        outlines = (self.red.zone_mm, self.blue.zone_mm, *(goal.zone_mm or () for goal in self.goals))
        for x, y in (*(spot.pose.point for spot in spots), *(point for one in outlines for point in one)):
            if not (0 <= x <= self.width_mm and 0 <= y <= self.height_mm):
                raise Problem(say("dread-off-the-mat", x=f"{x:g}", y=f"{y:g}"))
        return self
