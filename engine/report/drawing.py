"""A report as shapes to draw."""

from collections.abc import Iterator

from engine.display.shapes import Shape
from engine.measuring import Scene, outline_points
from engine.report.report import Report
from engine.text import verbatim

_ARC_STUB = 1.1  # In base lengths. Whole arcs for every ship would bury the picture.


def report_shapes(report: Report, firer: str | None = None) -> list[Shape]:
    """Bases, arcs and the line between each two enemies in range; or all that decides one piece's shots."""
    scene = report.scene
    shapes = list(base_shapes(scene))
    in_range = [pair for pair in report.pairs if pair.band != "out"]
    if firer is not None:
        shapes += scene.overlay(firer)
        for target in (pair.target for pair in in_range if pair.firer == firer):
            shapes += (shape for shape in scene.deciding_lines(firer, target) if shape.role != "arc")
        return shapes
    for name, piece in scene.pieces.items():
        shapes += scene.arc_edges(name, _ARC_STUB * max(piece.base.extent_mm))
    for pair in in_range:
        if pair.firer < pair.target:
            line = scene.ruler(pair.firer, pair.target).shape
            shapes.append(line.but(role="blocked") if pair.sight == "blocked" else line)
    return shapes


def base_shapes(scene: Scene) -> Iterator[Shape]:
    """The terrain, and each base with its name and a line from its centre to its bow."""
    for terrain in scene.table.terrain:
        yield Shape(kind="polygon", role="land", points=terrain.outline_mm, label=verbatim(terrain.name))
    for name, piece in scene.pieces.items():
        pose, outline = scene.poses[name], outline_points(piece.base)
        points = tuple(pose.to_mat(forward, starboard) for starboard, forward in outline)
        yield Shape(kind="polygon", role="spot", points=points, label=verbatim(name), side=piece.side)
        bow = pose.to_mat(max(forward for _, forward in outline))
        yield Shape(kind="line", role="spot", points=(pose.point, bow), side=piece.side)
