from engine.core import placing
from engine.core.placing import Zone, in_zones, is_clear, with_piece
from engine.measuring import Scene
from engine.table import Footprint, Mat, Piece, Table
from engine.table.pose import Pose

ZONE = Zone(((0, 0), (600, 0), (600, 200), (0, 200)), (Pose(x_mm=100, y_mm=100, heading_deg=30),))
BASES = [Footprint(shape="ellipse", length_mm=length, width_mm=length / 2) for length in (140, 50)]


def fleet(ships):
    pieces = tuple(Piece(name=f"Ship {n}", base=BASES[n % 2]) for n in range(ships))
    table = Table(mat=Mat(width_mm=600, height_mm=400), pieces=pieces)
    return Scene(table, {}), {piece.name: ZONE for piece in pieces}


def test_each_ship_gets_the_place_that_a_search_from_the_start_would_give_it():
    empty, zones = fleet(22)
    scene, places = empty, [*ZONE.places, *placing._all_over(empty.table.mat, ZONE.outline_mm, 30)]
    for name in zones:
        tried = (with_piece(scene, name, pose) for pose in places)
        scene = next((one for one in tried if is_clear(one, name, 24)), with_piece(scene, name, places[0]))
    assert 8 < len(set(scene.poses.values())) < 22, "the mat fills up part of the way through"
    assert in_zones(empty, zones).poses == scene.poses


def test_no_place_is_tried_twice_for_one_base_nor_again_for_the_same_fleet(monkeypatch):
    tried, place = [], placing.place
    monkeypatch.setattr(placing, "place", lambda *given: tried.append(given) or place(*given))
    assert in_zones(*fleet(40)).poses == in_zones(*fleet(40)).poses
    assert len(tried) == len(set(tried)) > 40
