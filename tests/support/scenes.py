"""Tables, layouts and rigs for trying the camera, and the errors that it makes on them."""

import math

import numpy as np

from engine.table import CameraMount, Footprint, Marker, Mat, Piece, Table
from engine.table.pose import Pose, turn_deg
from engine.table.references import standard_references
from vision.camera_models import CameraModel
from vision.simulated import Rig, Shadow, SurveySheet
from vision.survey import Survey

FULL_MAT = Mat(width_mm=1524, height_mm=1067)
SMALL_MAT = Mat(width_mm=800, height_mm=560)
SMALL_CAMERA = CameraModel("A wide lens with few pixels", (1440, 1024), 1200.0, k1=-0.08, k2=0.02)
"""Over `SMALL_MAT` it gives markers as many pixels as a real rig does, for an eighth of the work."""
NINTHS = [(x, y) for y in (0.25, 0.5, 0.75) for x in (0.24, 0.5, 0.76)]


def fleet_table(rig, mat=SMALL_MAT, *, ships=3, escorts=1, mast_mm=0, size_mm=18, **settings):
    """Ships with a marker at each end, or one on a mast, and escorts with one astern."""
    reach = 53 + size_mm / 2
    pieces = []
    for n in range(ships + escorts):
        if n >= ships:
            name, length, places = f"escort {n - ships}", 40, [(-23 - size_mm / 2, 0)]
        else:
            name, length, places = f"ship {n}", 100, [(0, mast_mm)] if mast_mm else [(-reach, 0), (reach, 0)]
        markers = tuple(
            Marker(id=10 + 2 * n + end, size_mm=size_mm, forward_mm=forward, height_mm=height)
            for end, (forward, height) in enumerate(places)
        )
        base = Footprint(shape="ellipse", length_mm=length, width_mm=length / 2)
        pieces.append(
            Piece(name=name, side=("red", "blue")[n % 2], kind=name.split()[0], base=base, markers=markers)
        )
    settings = {
        "camera": CameraMount(height_mm=round(rig.height_mm)),
        "reference_tolerance_mm": 0.1,
    } | settings
    return Table(mat=mat, references=standard_references(mat), pieces=tuple(pieces), **settings)


def small_rig(**mounting):
    return Rig.over(SMALL_MAT, SMALL_CAMERA, **mounting)


def scattered(table, seed):
    """Every piece somewhere clear of the references and of the others."""
    rng = np.random.default_rng(seed)
    while True:
        poses = {}
        for piece in table.pieces:
            for x, y in rng.uniform(
                165, (table.mat.width_mm - 165, table.mat.height_mm - 165), (200, 2)
            ).tolist():
                if all(math.dist((x, y), other.point) > 155 for other in poses.values()):
                    poses[piece.name] = Pose(x_mm=x, y_mm=y, heading_deg=rng.uniform(0, 360))
                    break
        if len(poses) == len(table.pieces):
            return poses


def cast_shadows(scene, rng, width_mm, depth, share=1.0):
    """A strip of shadow over each marker, at any angle. Of a strip wider than a marker, one edge crosses."""
    for piece in scene.table.pieces:
        for marker in piece.markers:
            scene.take(name := f"shadow on {marker.id}")
            if piece.name in scene.poses and rng.random() < share:
                x, y = scene.poses[piece.name].to_mat(marker.forward_mm, marker.starboard_mm)
                over = Pose(x_mm=x, y_mm=y, heading_deg=rng.uniform(0, 360))
                aside = marker.size_mm * rng.uniform(-0.35, 0.35) + width_mm / 2 * (width_mm > marker.size_mm)
                x, y = over.to_mat(0, aside)
                look = {"depth": depth, "soft_px": rng.uniform(0, 1.2), "height_mm": marker.height_mm}
                scene.put(name, Shadow.strip(over.but(x_mm=x, y_mm=y), width_mm, **look))


def errors(reading, truth):
    """For each piece seen: its pose, and how many millimetres and degrees that is from the truth."""
    return [
        (
            sighting.pose,
            math.dist(sighting.pose.point, truth[name].point),
            abs(turn_deg(sighting.pose.heading_deg, truth[name].heading_deg)),
        )
        for name, sighting in reading.sightings.items()
        if sighting.seen
    ]


def range_errors(reading, truth):
    """For each pair within 600 mm: how wrong the distance between them is, and the bound claimed for that."""
    poses = [(sighting.pose, truth[name]) for name, sighting in reading.sightings.items() if sighting.seen]
    return [
        (
            abs(math.dist(a.point, b.point) - true),
            math.hypot(a.own_mm, b.own_mm, true * max(a.strain, b.strain)),
        )
        for n, (a, true_a) in enumerate(poses)
        for b, true_b in poses[:n]
        if (true := math.dist(true_a.point, true_b.point)) < 600
    ]


def sheet_photos(scene, places=NINTHS, scale=1.0, stretch=1.0):
    """Frames of the survey sheet at each share of the mat's width and height."""
    mat = scene.table.mat
    for n, (x, y) in enumerate(places):
        pose = Pose(x_mm=x * mat.width_mm, y_mm=y * mat.height_mm, heading_deg=83 + 180 * n + 2 * n)
        scene.put("sheet", SurveySheet(pose, scale, stretch))
        frame = scene.render()
        scene.take("sheet")
        yield frame


def surveyed(scene, places=NINTHS, *, known=None, scale=1.0, stretch=1.0):
    survey = Survey(scene.table, known)
    for frame in sheet_photos(scene, places, scale, stretch):
        survey.add(frame)
    return survey
