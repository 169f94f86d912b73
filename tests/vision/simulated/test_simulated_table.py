import threading
from dataclasses import replace

import cv2
import numpy as np
import pytest

from engine.refusals.errors import BadInput
from engine.table import CameraMount, Footprint, Marker, Mat, Piece, Table, Terrain
from engine.table.pose import Pose
from engine.table.references import standard_references
from vision import sheet
from vision.camera_models import CAMERA_MODELS, MODULE_3_WIDE
from vision.simulated import (
    Arm,
    Conditions,
    Glare,
    Rig,
    Shadow,
    SimulatedTable,
    Stray,
    SurveySheet,
    modest_rig,
)
from vision.simulated.layers import INK, PAPER, PrintedMarker

MAT = Mat(width_mm=700, height_mm=500)
REFERENCES = set(range(8))
CLEAN = Conditions(noise=0)


def ship(name, first_id):
    markers = [Marker(id=first_id + n, size_mm=18, forward_mm=ahead) for n, ahead in enumerate((-62, 62))]
    return Piece(name=name, base=Footprint(shape="ellipse", length_mm=100, width_mm=50), markers=markers)


def table_of(*pieces, mat=MAT, **more):
    return Table(mat=mat, references=standard_references(mat), pieces=pieces, **more)


def at(x, y, heading=0.0):
    return Pose(x_mm=x, y_mm=y, heading_deg=heading)


def detected(picture):
    """Marker corners by id, according to OpenCV alone."""
    codes, found = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_100), {}
    for merging in (0.03, 0.125):  # each setting confuses a few markers with the edge of their paper
        options = cv2.aruco.DetectorParameters()
        options.minMarkerPerimeterRate, options.minMarkerDistanceRate = 0.012, merging
        options.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
        corners, ids, _ = cv2.aruco.ArucoDetector(codes, options).detectMarkers(picture)
        found = {int(ids.ravel()[n]): quad[0] for n, quad in enumerate(corners)} | found
    return found


@pytest.fixture
def simulated():
    rock = Terrain(name="Rock", outline_mm=((450, 150), (540, 140), (560, 220), (470, 230)))
    table = table_of(ship("Petrel", 10), ship("Gull", 12), terrain=(rock,))
    return SimulatedTable(table, {"Petrel": at(200, 250, 30), "Gull": at(450, 350, 100)}, conditions=CLEAN)


@pytest.mark.parametrize("model", CAMERA_MODELS.values(), ids=CAMERA_MODELS)
def test_projection_agrees_with_opencv_and_rays_invert_it(model):
    rig = Rig.over(MAT, model, tilt_deg=8, roll_deg=0)
    points = np.random.default_rng(0).uniform(0, 1, (50, 2)) * (700, 500)
    pixels = rig.project(points, 20)
    assert np.column_stack(rig.to_mat(*pixels.T, 20)) == pytest.approx(points, abs=1e-6)

    centre = (np.array(model.size) - 1) / 2 + rig.decentre_px
    matrix = np.array([[model.focal_px, 0, centre[0]], [0, model.focal_px, centre[1]], [0, 0, 1]])
    world, lens = np.column_stack([points, np.full(50, 20.0)]), np.array([model.k1, model.k2, 0, 0])
    _, turn, shift = cv2.solvePnP(world, pixels, matrix, lens)
    assert cv2.projectPoints(world, turn, shift, matrix, lens)[0][:, 0] == pytest.approx(pixels, abs=1e-3)
    position = -cv2.Rodrigues(turn)[0].T @ shift
    assert position.ravel() == pytest.approx((rig.x_mm, rig.y_mm, rig.height_mm), abs=0.01)


@pytest.mark.parametrize("model", CAMERA_MODELS.values(), ids=CAMERA_MODELS)
@pytest.mark.parametrize("size", [(1524, 1067), (1829, 1219), (900, 900), (600, 1500)])
def test_a_rig_sees_the_whole_mat(model, size):
    rig = Rig.over(Mat(width_mm=size[0], height_mm=size[1]), model)
    corners = rig.project(np.array([(0, 0), (0, 1), (1, 0), (1, 1)]) * size)
    assert ((corners > 0) & (corners < rig.size)).all()


@pytest.mark.parametrize("heading", [0, 7, 45, 200])
def test_a_marker_matches_brute_force_supersampling(heading):
    rig = Rig.over(MAT, MODULE_3_WIDE.binned(4), tilt_deg=10)
    marker = PrintedMarker("DICT_4X4_100", 17, (120.3, 400.7), heading, 18, top_mm=30)
    sprite = marker.sprite(rig)
    rows, columns = (
        start - 0.5 + (np.arange(24 * (end - start)) + 0.5) / 24
        for start, end in ((sprite.top, sprite.bottom), (sprite.left, sprite.right))
    )
    forward, starboard = at(*marker.centre, heading).offset_to(rig.to_mat(columns, rows[:, None], 30))
    bits = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_100).generateImageMarker(17, 6)
    paper = np.pad(np.pad(np.where(bits, PAPER, INK), 1, constant_values=PAPER), 1)
    fine = paper[tuple(np.floor(5 + mm / 3).clip(0, 9).astype(int) for mm in (-forward, starboard))]
    expected = fine.reshape(len(rows) // 24, 24, -1, 24).mean(axis=(1, 3))

    def centroid(light):
        return np.array([np.average(axis, weights=light) for axis in np.indices(light.shape)])

    assert np.abs(sprite.light - expected).mean() < 0.003
    assert centroid(sprite.light) == pytest.approx(centroid(expected), abs=0.01)


def test_opencv_finds_each_marker_where_the_rig_projects_it(simulated):
    found = detected(simulated.render())
    assert set(found) == REFERENCES | {10, 11, 12, 13}
    bow_corners = [at(200, 250, 30).to_mat(*offset) for offset in ((71, -9), (71, 9), (53, 9), (53, -9))]
    assert found[11] == pytest.approx(simulated.rig.project(bow_corners), abs=0.7)


def test_repainting_what_changed_gives_the_same_frame_as_starting_afresh(simulated):
    simulated.conditions = replace(CLEAN, blur_px=1.5, glare=Glare((300, 300)))
    simulated.put("arm", Arm((300, 200), (300, -400)))
    first = simulated.render()
    simulated.take("arm")
    simulated.move("Petrel", at(380, 330, 75))
    simulated.move("Gull", at(-60, 20, 50))
    fresh = SimulatedTable(simulated.table, simulated.poses, conditions=simulated.conditions).render()
    assert np.abs(simulated.render().astype(int) - fresh).max() <= 1
    assert np.abs(first.astype(int) - fresh).max() > 100


def test_a_base_an_arm_and_lifting_hide_markers(simulated):
    simulated.move("Gull", at(*at(200, 250, 30).to_mat(76), 120))
    assert set(detected(simulated.render())) == REFERENCES | {10, 12, 13}
    simulated.remove("Gull")
    simulated.put("arm", Arm(hand=(70, 70), shoulder=(-300, -300)))
    simulated.hide_markers(10)
    assert set(detected(simulated.render())) == REFERENCES - {0} | {11}


def test_a_marker_on_top_of_its_piece_shows_and_a_flag_leans_outwards():
    square = Footprint(shape="rectangle", length_mm=200, width_mm=200)
    tile = Piece(name="Tile", kind="tile", base=square, markers=(Marker(id=20, size_mm=20),))
    flagship = ship("Flagship", 30).but(markers=(Marker(id=30, size_mm=18, height_mm=100),))
    table = table_of(ship("Boat", 10), tile, flagship, camera=CameraMount(height_mm=900))
    simulated = SimulatedTable(table, {"Tile": at(250, 250), "Boat": at(310, 250), "Flagship": at(560, 350)})
    found = detected(simulated.render())
    assert set(found) == REFERENCES | {10, 11, 20, 30}
    assert simulated.rig.height_mm == 900
    assert found[30].mean(axis=0) == pytest.approx(simulated.rig.project((560, 350), 100)[0], abs=0.5)
    assert found[30].mean(axis=0)[0] > simulated.rig.project((560, 350))[0, 0] + 20


def test_the_sheet_strays_and_shifted_references(simulated):
    simulated.arrange({})
    simulated.put("sheet", SurveySheet(at(260, 250, 90), scale=0.96))
    simulated.put("spare", Stray(50, at(500, 380)))
    simulated.shift_reference(4, -10, 5)
    found = {n: quad.mean(axis=0) for n, quad in detected(simulated.render()).items()}
    assert set(found) == REFERENCES | set(sheet.CENTRES) | {50}
    truth = {76: (260 + 96, 250 + 57.6), 50: (500, 380), 4: (630, 445)}
    for marker_id, point in truth.items():
        assert found[marker_id] == pytest.approx(simulated.rig.project(point)[0], abs=0.5)


def test_scattered_references_stay_within_the_bound(simulated):
    simulated.scatter_references(3)
    laid = simulated.references
    errors = [
        np.hypot(laid[r.id].x_mm - r.x_mm, laid[r.id].y_mm - r.y_mm) for r in simulated.table.references
    ]
    assert 1 < max(errors) <= 3


def test_a_jolt_moves_the_picture_and_a_mirror_flips_it(simulated):
    before = detected(simulated.render())
    simulated.jolt()
    jolted = simulated.render()
    assert np.abs(detected(jolted)[0] - before[0]).max() > 3
    simulated.rig = replace(simulated.rig, mirrored=True)
    assert np.abs(simulated.render()[:, ::-1].astype(int) - jolted).mean() < 0.5


def test_light_and_noise(simulated):
    plain = simulated.render().astype(float)
    simulated.conditions = replace(CLEAN, noise=4)
    first, second = simulated.render(), simulated.render()
    assert (first - plain).std() == pytest.approx(4, rel=0.05)
    assert (first - plain).mean() == pytest.approx(0, abs=0.05)
    assert (first.astype(float) - second).std() == pytest.approx(4 * 2**0.5, rel=0.05)
    simulated.conditions = replace(CLEAN, exposure=0.25)
    dim = simulated.render()
    assert dim.max() == pytest.approx(plain.max() * 0.53, abs=4)
    simulated.conditions = CLEAN
    simulated.put("window", Shadow(((-99, -99), (800, -99), (800, 600), (-99, 600)), depth=0.75))
    assert np.abs(simulated.render().astype(int) - dim).max() <= 1


def test_a_seed_repeats_its_frames(simulated):
    frames = [SimulatedTable(simulated.table, simulated.poses, seed=seed).render() for seed in (1, 1, 2)]
    assert np.array_equal(frames[0], frames[1])
    assert not np.array_equal(frames[0], frames[2])


def test_a_frame_never_shows_half_a_change_made_by_another_thread(simulated):
    layouts = [{"Petrel": at(150 + n * 90, 200), "Gull": at(300, 380, 90 + 20 * n)} for n in (0, 1)]
    wholes = [SimulatedTable(simulated.table, poses, conditions=CLEAN).render() for poses in layouts]
    simulated.arrange(layouts[0])
    stop = threading.Event()

    def shuffle():
        while not stop.wait(0.0005):
            layouts.reverse()
            simulated.arrange(layouts[0])

    mover = threading.Thread(target=shuffle)
    mover.start()
    try:
        frames = [simulated.render() for _ in range(20)]
    finally:
        stop.set()
        mover.join()
    assert all(min(cv2.absdiff(frame, whole).max() for whole in wholes) <= 1 for frame in frames)


def test_the_modest_rig_reads_small_markers_in_the_corners_of_a_six_foot_mat():
    table = table_of(ship("Petrel", 10), ship("Gull", 12), mat=Mat(width_mm=1829, height_mm=1219))
    assert np.prod(modest_rig(table).size) < 5e6
    simulated = SimulatedTable(table, {"Petrel": at(170, 150, 55), "Gull": at(1730, 900, 90)})
    assert set(detected(simulated.render())) >= REFERENCES | {10, 11, 12, 13}


def test_an_unknown_piece_is_refused(simulated):
    with pytest.raises(BadInput, match="Wraith"):
        simulated.move("Wraith", at(0, 0))
