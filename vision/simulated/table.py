"""The simulated table: what lies where, and a camera over it."""

import math
from collections.abc import Mapping
from threading import Lock

import numpy as np

from engine.refusals.errors import BadInput
from engine.table import Table
from engine.table.pose import Pose
from engine.text import say
from vision.arrays import Grey
from vision.photos import Picture
from vision.simulated.colour import DAYLIGHT, SEA, Hue, coloured
from vision.simulated.conditions import Conditions, Quiver, add_noise
from vision.simulated.layers import Layer, PrintedMarker, Sprite
from vision.simulated.models import piece_layers, terrain_layers
from vision.simulated.paper import Paper
from vision.simulated.props import Prop, Shadow
from vision.simulated.renderer import Renderer
from vision.simulated.rig import Rig, modest_rig
from vision.simulated.tray import SimulatedTray


class SimulatedTable:
    """Any thread may change the table, or set `rig`, `conditions` and `quiver`, while another renders.

    The same table, changes and seed give the same frames.
    """

    def __init__(
        self,
        table: Table,
        poses: Mapping[str, Pose] | None = None,
        *,
        rig: Rig | None = None,
        conditions: Conditions | None = None,
        seed: int = 0,
    ) -> None:
        self.table = table
        self.rig = rig or modest_rig(table)
        self.conditions = conditions or Conditions()
        self.quiver: Quiver | None = None
        self.tall_sails = False
        self._state = Lock()
        self._papers: dict[str, Paper] = {}
        self._poses: dict[str, Pose] = {}
        self._props: dict[str, Prop] = {}
        self._covered: set[int] = set()
        self._references = {r.id: Pose(x_mm=r.x_mm, y_mm=r.y_mm, heading_deg=0.0) for r in table.references}
        self._terrain = [layer for terrain in table.terrain for layer in terrain_layers(terrain)]
        # Of two things at one height the smaller lies on top, as a boat does on its tile.
        self._pieces = sorted(table.pieces, key=lambda piece: -math.prod(piece.base.extent_mm))
        self._rendering = Lock()
        self._renderer: Renderer | None = None
        self._laying, self._noise = (np.random.default_rng((seed, stream)) for stream in (0, 1))
        self.tray = SimulatedTray(table) if table.tray else None
        self.arrange(poses or {})

    @property
    def poses(self) -> dict[str, Pose]:
        """The truth, for the pieces that are on the table."""
        with self._state:
            return dict(self._poses)

    @property
    def references(self) -> dict[int, Pose]:
        """Where the references really lie."""
        with self._state:
            return dict(self._references)

    def move(self, name: str, pose: Pose) -> None:
        self._check_known(name)
        with self._state:
            self._poses[name] = pose

    def remove(self, name: str) -> None:
        self._check_known(name)
        with self._state:
            self._poses.pop(name, None)

    def arrange(self, poses: Mapping[str, Pose]) -> None:
        """Clear the table of pieces and lay these, in one step."""
        for name in poses:
            self._check_known(name)
        with self._state:
            self._poses = dict(poses)

    def put(self, name: str, prop: Prop) -> None:
        """Add a prop, or replace the one of that name."""
        with self._state:
            self._props[name] = prop

    def take(self, name: str) -> None:
        with self._state:
            self._props.pop(name, None)

    def reprint(self, paper: Paper, *names: str) -> None:
        """Put these pieces, or else all of them, on this paper."""
        for name in names:
            self._check_known(name)
        with self._state:
            self._papers = self._papers | dict.fromkeys(names or [p.name for p in self._pieces], paper)

    def hide_markers(self, *ids: int) -> None:
        """Leave out these markers, of references or pieces, and show all others."""
        with self._state:
            self._covered = set(ids)

    def shift_reference(self, marker_id: int, east_mm: float, north_mm: float, turn_deg: float = 0.0) -> None:
        with self._state:
            was = self._references[marker_id]
            self._references[marker_id] = Pose(
                x_mm=was.x_mm + east_mm, y_mm=was.y_mm + north_mm, heading_deg=was.heading_deg + turn_deg
            )

    def scatter_references(self, within_mm: float, within_deg: float = 3.0) -> None:
        """As if laid by tape measure: each ends up anywhere within these bounds."""
        for marker_id in self.references:
            reach, bearing, turn = self._laying.random(3).tolist()
            distance, angle = within_mm * math.sqrt(reach), math.tau * bearing
            east, north = distance * math.sin(angle), distance * math.cos(angle)
            self.shift_reference(marker_id, east, north, within_deg * (2 * turn - 1))

    def jolt(self, shift_mm: float = 6.0, turn_deg: float = 0.4) -> None:
        with self._state:
            self.rig = self.rig.jolted(shift_mm, turn_deg)

    def render(self) -> Grey:
        """A new grey frame, with fresh noise."""
        return self.render_with_sprites()[0]

    def render_with_sprites(self) -> tuple[Grey, list[Sprite]]:
        """The same, and what it was painted from, for `coloured_patch`."""
        with self._rendering:
            renderer = self._current_renderer()
            clean, quiver = renderer.paint(self._layers()), self.quiver
            shaken = quiver.shake(clean, self._noise) if quiver else clean
            return add_noise(shaken, renderer.conditions.noise, self._noise), renderer.sprites

    def render_colour(self, cloth: Hue = SEA, lamp: Hue = DAYLIGHT) -> Picture:
        """A small picture of the table as it now stands, without noise."""
        with self._rendering:
            renderer = self._current_renderer()
            clean = renderer.paint(self._layers())
            return coloured(clean, renderer.sprites, self.table.mat, renderer.rig, cloth, lamp)

    def _current_renderer(self) -> Renderer:
        rig, conditions, renderer = self.rig, self.conditions, self._renderer
        if renderer is None or (renderer.rig, renderer.conditions) != (rig, conditions):
            renderer = self._renderer = Renderer(self.table.mat, rig, conditions)
        return renderer

    def _layers(self) -> list[Layer]:
        """From the mat upwards."""
        with self._state:
            poses, references, papers = dict(self._poses), dict(self._references), self._papers
            props, covered = [self._props[name] for name in sorted(self._props)], self._covered
        dictionary = self.table.dictionary
        layers: list[Layer] = [
            PrintedMarker(dictionary, r.id, references[r.id].point, references[r.id].heading_deg, r.size_mm)
            for r in self.table.references
        ]
        layers += [*self._terrain, *(self.tray.layers(self.rig) if self.tray else ())]
        for piece in self._pieces:
            if piece.name in poses:
                paper = papers.get(piece.name, Paper())
                layers += piece_layers(
                    piece, poses[piece.name], dictionary, paper, tall_sails=self.tall_sails
                )
        layers = [one for one in layers if not (isinstance(one, PrintedMarker) and one.id in covered)]
        layers += [layer for prop in props if not isinstance(prop, Shadow) for layer in prop.layers()]
        layers.sort(key=lambda layer: layer.top_mm)
        return layers + [layer for prop in props if isinstance(prop, Shadow) for layer in prop.layers()]

    def _check_known(self, name: str) -> None:
        if self.table.piece(name) is None:
            raise BadInput(say("simulated-unknown-piece", name=name))
