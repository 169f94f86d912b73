"""Frames in, sightings out."""

from collections.abc import Iterable, Mapping

from engine.refusals.errors import BadInput
from engine.table import Piece, Table
from engine.table.pose import Pose
from engine.text import say
from vision import advice
from vision.arrays import Grey
from vision.calibration import Calibration
from vision.dictionaries import marker_cells
from vision.fitting.clues import Clue
from vision.fitting.registration import check_references
from vision.reading import Reading, Stray
from vision.tracking.anchor import Hold
from vision.tracking.changes import Thumbnail
from vision.tracking.finder import sizes_by_id
from vision.tracking.observer import Observer
from vision.tracking.track import Track

__all__ = ["Hold", "Reading", "Stray", "Tracker"]


class Tracker:
    """Follows a table's pieces through the frames of one camera. Use it from one thread at a time."""

    def __init__(
        self, table: Table, calibration: Calibration | None = None, hold: Hold | None = None
    ) -> None:
        """`hold` is from a reading with the same camera, mat, references and calibration."""
        check_references(table)
        self._table, self._calibration, self._hold = table, calibration, hold
        self._tracks: dict[str, Track] = {}
        self._observer: Observer | None = None
        self._afresh = True
        self.set_pieces(table.pieces)

    def set_pieces(self, pieces: Iterable[Piece]) -> None:
        """Follow these pieces from now on. The camera is kept, and so is each piece that is unchanged."""
        table = self._table.but(pieces=tuple(pieces))
        for marker_id in sizes_by_id(table):
            marker_cells(table.dictionary, marker_id)
        if (raised := advice.raised_pieces(table)) and not (table.camera or self._calibration):
            raise BadInput(say("camera-height-needed", name=raised[0]))
        kept = {track.piece: track for track in self._tracks.values()}
        self._tracks = {p.name: kept.get(p) or Track(p, table.mat) for p in table.pieces if p.markers}
        self._table = table
        if self._observer:
            self._observer.set_table(table)
        self.look_afresh()

    def expect(self, poses: Mapping[str, Pose]) -> None:
        """Say where pieces not yet seen were left, so that each can be reported as hidden or gone."""
        for name in poses.keys() & self._tracks.keys():
            self._tracks[name].expect(poses[name])
        self.look_afresh()

    @property
    def clues(self) -> list[Clue]:
        """Every marker in the last frame that has a piece's id, believed or not."""
        return self._observer.clues if self._observer else []

    def look_afresh(self) -> None:
        """Search the whole of the next frame, taking no marker on trust."""
        self._afresh = True

    def observe(self, grey: Grey, now_s: float) -> Reading:
        """Read one frame, which is neither changed nor kept. `now_s` is on any monotonic clock."""
        size, thumbnail = (grey.shape[1], grey.shape[0]), Thumbnail(grey)
        if self._observer is None or self._observer.size != size:
            self._observer = Observer(self._table, self._calibration, size, thumbnail, self._hold)
            self._afresh = True
        afresh, self._afresh = self._afresh, False
        return self._observer.observe(grey, thumbnail, now_s, list(self._tracks.values()), afresh=afresh)
