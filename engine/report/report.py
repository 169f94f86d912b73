"""What one photo, or one set of poses, says: where each piece is, and every ruling between the sides."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.measuring import Measurement, Scene
from engine.table import Table
from engine.table.pose import Pose
from engine.text import ENGLISH, Message, Wording

_DECIMALS = {"strain": 6}
_USUAL_DECIMALS = 3


@dataclass(frozen=True)
class Report:
    scene: Scene
    """Holds only the pieces that were seen."""
    pairs: tuple[Measurement, ...]
    warnings: tuple[Message, ...]

    def as_json(self, wording: Wording = ENGLISH) -> dict[str, Any]:
        """The documented form, which `pose_lines` reads back."""
        poses = self.scene.poses
        return {
            "pieces": {piece.name: _piece(poses.get(piece.name)) for piece in self.scene.table.pieces},
            "pairs": [_pair(pair) for pair in self.pairs],
            "warnings": [wording(warning) for warning in self.warnings],
        }


def make_report(
    table: Table, poses: Mapping[str, Pose], warnings: Iterable[Message] = (), *, rulings: bool = True
) -> Report:
    scene = Scene(table, poses)
    pairs = tuple(scene.measure(*pair) for pair in scene.opposing_pairs()) if rulings else ()
    return Report(scene, pairs, tuple(warnings))


def _piece(pose: Pose | None) -> dict[str, Any]:
    if pose is None:
        return {"seen": False}
    fields = pose.model_dump(exclude_none=True, exclude=set() if pose.strain else {"strain"})
    figures = {key: round(value, _DECIMALS.get(key, _USUAL_DECIMALS)) for key, value in fields.items()}
    figures["heading_deg"] = round(pose.heading_deg % 360, _USUAL_DECIMALS) % 360
    return {"seen": True, **figures}


def _pair(pair: Measurement) -> dict[str, Any]:
    return {
        "from": pair.firer,
        "to": pair.target,
        "range_paces": round(pair.range_paces, _USUAL_DECIMALS),
        "range_mm": round(pair.range_mm, 2),
        "range_uncertainty_mm": round(pair.range_uncertainty_mm, 2),
        "band": pair.band,
        "contact": pair.contact,
        "arc": pair.arc,
        "enfilade": pair.enfilade,
        "sight": pair.sight,
        "close_calls": list(pair.close_calls),
        "could_be": {call: list(verdicts) for call, verdicts in pair.could_be.items()},
    }
