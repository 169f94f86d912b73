"""What is kept of an uploaded photo: the mat, straightened, and where each piece stood on it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from engine.core.board import Board
from engine.core.plain_rulings import distance_ruling, inspect_plainly
from engine.core.ruling import Reason, Ruling
from engine.core.situation import Situation
from engine.core.view import Inspection
from engine.measuring import MeasuringRules, Scene
from engine.report import Report, base_shapes, report_shapes
from engine.table import Table, Terrain
from engine.text import Message, Unit, Wording, say
from vision.annotate import on_mat
from vision.photo_report import PhotoReporter
from vision.photos import Picture, decode_photo, encode_jpeg
from vision.straighten import straighten

_LONGEST_PX = 2000
_SIGHT_RULE = "M5"


@dataclass(frozen=True)
class Snapshot:
    jpeg: bytes
    """Compressed, since each phone has its own."""
    situation: Situation
    warnings: tuple[Message, ...]
    given_terrain: tuple[Terrain, ...]
    """The table's, before any was traced on the photo or taken off it."""
    has_arcs: bool
    """If the game has none, a photo gives only distances."""
    by_own_rules: Callable[[Scene, str], Inspection | None] = lambda scene, piece: None
    unit: Unit | None = None
    """The game's, if it has its own."""

    @staticmethod
    def of(photo: Picture, source: str, table: Table, rules: MeasuringRules, *, has_arcs: bool) -> "Snapshot":
        """With no calibration, since the box's survey is of another lens."""
        report, camera = PhotoReporter(table).measure(photo, source, rulings=False)
        mat, board = table.mat, Board(table=table, poses=dict(report.scene.poses))
        picture = straighten(photo, camera, mat, _LONGEST_PX / max(mat.width_mm, mat.height_mm))
        situation = Situation(board, {}, frozenset(), rules, (0.0, 0.0))
        return Snapshot(encode_jpeg(picture, 80), situation, report.warnings, table.terrain, has_arcs)

    @property
    def table(self) -> Table:
        return self.situation.table

    def with_terrain(self, terrain: tuple[Terrain, ...]) -> "Snapshot":
        board = self.situation.board.but(table=self.table.but(terrain=terrain))
        return replace(self, situation=replace(self.situation, board=board))

    def traced_like(self, earlier: "Snapshot") -> "Snapshot":
        """With what was traced on an earlier photo of this mat, or taken off it: islands stay put."""
        if earlier.table.mat != self.table.mat:
            return self
        removed = [one for one in earlier.given_terrain if one not in earlier.table.terrain]
        kept = [one for one in self.table.terrain if one not in removed]
        taken = {one.name.casefold() for one in kept} | {one.name.casefold() for one in self.table.pieces}
        traced = (one for one in earlier.table.terrain if one not in earlier.given_terrain)
        return self.with_terrain((*kept, *(one for one in traced if one.name.casefold() not in taken)))

    def left_out(self) -> Iterator[Message]:
        """What may stand in the way on the table, and is in no ruling."""
        names = tuple(self.situation.scene.terrain)
        yield say("setup-photo-terrain", names=names) if names else say("setup-photo-no-terrain")
        if unseen := tuple(one.name for one in self.table.pieces if one.name not in self.situation.poses):
            yield say("setup-photo-not-found", names=unseen)

    def inspect(self, piece: str) -> Inspection:
        if own := self.by_own_rules(self.situation.scene, piece):
            left_out = tuple(Reason(rule=None, text=text) for text in self.left_out())
            return own.but(rulings=tuple(one.but(reasons=one.reasons + left_out) for one in own.rulings))
        if not self.has_arcs:
            scene = self.situation.scene
            rivals = [other for other in scene.pieces if scene.opposes(piece, other)]
            rivals.sort(key=lambda other: scene.range_mm(piece, other))
            return Inspection(rulings=tuple(distance_ruling(self.situation, piece, one) for one in rivals))
        inspection = inspect_plainly(self.situation, piece)
        return inspection.but(rulings=tuple(map(self._qualified, inspection.rulings)))

    def drawn(self, piece: str | None, wording: Wording) -> bytes:
        """A JPEG with every range drawn on, or all that decides one piece's shots."""
        scene, picture = self.situation.scene, decode_photo(self.jpeg, "photo")
        if self.has_arcs:
            pairs = tuple(scene.measure(*pair) for pair in scene.opposing_pairs())
            shapes = report_shapes(Report(scene, pairs, ()), piece)
        else:
            seen = self.inspect(piece) if piece else Inspection()
            shapes = [*base_shapes(scene), *seen.shapes, *(s for one in seen.rulings for s in one.shapes)]
        return encode_jpeg(on_mat(picture, scene.table.mat, shapes, wording.in_units(self.unit)), 80)

    def _qualified(self, ruling: Ruling) -> Ruling:
        """A photo can show that sight is blocked, but never that it is clear."""
        reasons = []
        for reason in ruling.reasons:
            sight = reason.text.args.get("sight") if reason.rule == _SIGHT_RULE else None
            clear = say("setup-photo-clear", target=reason.text.args["target"]) if sight == "clear" else None
            reasons.append(reason.but(text=clear or reason.text))
            if sight in ("clear", "masked"):
                reasons += [Reason(rule=None, text=text) for text in self.left_out()]
        return ruling.but(reasons=tuple(reasons))
