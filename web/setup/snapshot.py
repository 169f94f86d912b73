"""What is kept of an uploaded photo: the mat, straightened, and where each piece stood on it."""

from dataclasses import dataclass

from engine.core.board import Board
from engine.core.plain_rulings import inspect_plainly
from engine.core.situation import Situation
from engine.core.view import Inspection
from engine.measuring import MeasuringRules
from engine.report import Report, report_shapes
from engine.table import Table
from engine.text import Message, Wording
from vision.annotate import on_mat
from vision.photo_report import PhotoReporter
from vision.photos import Picture, encode_jpeg
from vision.straighten import straighten

_LONGEST_PX = 2000


@dataclass(frozen=True)
class Snapshot:
    picture: Picture
    situation: Situation
    warnings: tuple[Message, ...]

    @staticmethod
    def of(photo: Picture, source: str, table: Table, rules: MeasuringRules) -> "Snapshot":
        """With no calibration, since the box's survey is of another lens."""
        report, camera = PhotoReporter(table).measure(photo, source, rulings=False)
        mat, board = table.mat, Board(table=table, poses=dict(report.scene.poses))
        picture = straighten(photo, camera, mat, _LONGEST_PX / max(mat.width_mm, mat.height_mm))
        return Snapshot(picture, Situation(board, {}, frozenset(), rules, (0.0, 0.0)), report.warnings)

    def inspect(self, piece: str) -> Inspection:
        return inspect_plainly(self.situation, piece)

    def drawn(self, piece: str | None, wording: Wording) -> bytes:
        """A JPEG with every range drawn on, or all that decides one piece's shots."""
        scene = self.situation.scene
        report = Report(scene, tuple(scene.measure(*pair) for pair in scene.opposing_pairs()), ())
        return encode_jpeg(on_mat(self.picture, scene.table.mat, report_shapes(report, piece), wording), 80)
