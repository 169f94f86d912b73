"""A move is called when the hand has left it: rendered frames, through the tracker and referee, to calls."""

import math

import pytest

from engine.core.calls import Caller
from engine.core.registry import find_game
from engine.text import ENGLISH
from tests.support.dreadfleet import BOX, Battle, at, ship
from tests.support.playout import start
from tests.support.scenes import fleet_table, small_rig
from vision.simulated import Arm, Conditions, SimulatedTable
from vision.tracker import Tracker
from vision.tracking.hands import PATIENCE_S

RIG = small_rig()
START, END = at(200, 170, 60), at(330, 245, 60)
MARKERS = [{"id": 10, "size_mm": 18, "forward_mm": -62}, {"id": 11, "size_mm": 18, "forward_mm": 62}]
ENEMY = [marker | {"id": marker["id"] + 2} for marker in MARKERS]


def reaching_for(pose, aside_mm=45.0, height_mm=40.0):
    """From abeam, so that both markers stay in sight."""
    return Arm(
        hand=pose.to_mat(0, aside_mm),
        shoulder=pose.to_mat(0, math.copysign(700, aside_mm)),
        height_mm=height_mm,
    )


class Evening:
    """Red to move in a Light game, under a camera that takes five frames a second."""

    def __init__(self, conditions=None):
        table = fleet_table(RIG, ships=0, escorts=0)
        red = ship("Ruby", START, model=BOX | {"markers": MARKERS})
        blue = ship("Sapphire", at(620, 400, 10), model=BOX | {"markers": ENEMY})
        self.referee = Battle([red], [blue], mode="light", table=table).referee
        board = self.referee.moment.match.board
        self.scene = SimulatedTable(board.table, board.poses, rig=RIG, conditions=conditions)
        self.tracker, self.caller, self.now_s, self.last = Tracker(board.table), Caller(), 0.0, None
        self.watch(2)

    def watch(self, frames=3, each_s=0.2):
        """The calls that are made meanwhile."""
        made = []
        for _ in range(frames):
            self.now_s += each_s
            self.referee.see(self.tracker.observe(self.scene.render(), self.now_s).sightings)
            call = self.caller.at(self.referee.moment).call
            made += [call.worded(ENGLISH)] if call != self.last else []
            self.last = call
        return made

    def set_down(self, pose, arm=None):
        self.scene.move("Ruby", pose)
        self.scene.put("arm", arm or reaching_for(pose))
        return self.watch()

    def let_go(self):
        self.scene.take("arm")
        return self.watch(1)

    @property
    def ruby(self):
        return self.referee.moment.sightings["Ruby"]


@pytest.fixture
def evening():
    return Evening()


def is_one_move(calls):
    return len(calls) == 1 and "Ruby" in calls[0]


def test_a_ship_with_no_hand_near_is_called_in_the_frame_that_finds_it_still(evening):
    evening.scene.move("Ruby", END)
    assert evening.watch(1) == []
    assert is_one_move(evening.watch(1))


@pytest.mark.parametrize(
    "arm",
    [reaching_for(END), reaching_for(END, -45), reaching_for(END, 110, 150)],
    ids=["holding", "from the other side", "hovering"],
)
def test_a_still_ship_is_ruled_on_at_once_but_called_when_the_hand_has_left(evening, arm):
    assert evening.set_down(END, arm) + evening.watch(3, each_s=2) == []
    assert evening.ruby.status == "still"
    assert "Ruby" in evening.referee.moment.situation.moves
    assert is_one_move(evening.let_go())


def test_a_hand_is_noticed_in_dim_light():
    evening = Evening(Conditions(exposure=0.15, noise=3))
    assert evening.set_down(END) == []
    assert evening.ruby.status == "still"
    assert is_one_move(evening.let_go())


def test_a_ship_adjusted_twice_is_called_once(evening):
    for pose in (END.but(x_mm=440, y_mm=310), END.but(heading_deg=75), END):
        assert evening.set_down(pose) == []
    assert is_one_move(evening.let_go())


def test_the_hand_need_only_draw_back(evening):
    evening.set_down(END)
    evening.scene.put("arm", reaching_for(END, 240))
    assert is_one_move(evening.watch(1))


def test_a_ship_carried_out_of_sight_is_not_called_missing(evening):
    evening.scene.remove("Ruby")
    evening.scene.put("arm", reaching_for(END.but(x_mm=400), 0, 100))
    assert evening.watch() == []
    assert evening.ruby.status == "gone"
    assert is_one_move(evening.let_go())


@pytest.mark.parametrize("hand", [(600, 130), (620, 400)], ids=["on open water", "over the enemy"])
def test_an_arm_that_rests_elsewhere_delays_nothing(evening, hand):
    evening.scene.put("elbow", Arm(hand=hand, shoulder=(1200, hand[1]), height_mm=30))
    evening.watch()
    evening.scene.move("Ruby", END)
    assert is_one_move(evening.watch(2))


def test_a_river_tile_that_has_just_been_laid_is_not_taken_for_an_arm():
    board = start(find_game("mississippi-queen")).moment.match.board
    tile = next(piece for piece in board.table.pieces if piece.kind == "tile")
    scene = SimulatedTable(board.table, {"Ruby": at(100, 100, 0)})
    tracker, changes = Tracker(board.table), {2: (tile.name, at(480, 420, 90)), 4: ("Ruby", at(420, 420, 90))}
    for frame in range(7):
        if frame in changes:
            scene.move(*changes[frame])
        ruby = tracker.observe(scene.render(), frame / 2).sightings["Ruby"]
    assert (ruby.status, ruby.in_hand) == ("still", False)


def test_an_arm_that_stays_against_the_ship_does_not_silence_the_box_for_ever(evening):
    assert evening.set_down(END) == []
    assert is_one_move(evening.watch(2, each_s=PATIENCE_S / 2))
    assert evening.let_go() == []


def test_an_arm_that_passes_over_a_called_ship_repeats_nothing(evening):
    evening.set_down(END)
    assert is_one_move(evening.let_go())
    evening.scene.put("arm", Arm(hand=END.to_mat(70), shoulder=END.to_mat(-700), height_mm=30))
    assert evening.watch() == []
    assert evening.ruby.status == "hidden"
    assert evening.let_go() + evening.watch() == []


def test_noise_and_a_jolt_never_repeat_a_call():
    evening = Evening(Conditions(exposure=0.2, noise=5))
    evening.scene.move("Ruby", END)
    assert is_one_move(evening.watch())
    assert evening.watch(20, each_s=1) == []
    evening.scene.jolt()
    assert evening.watch(4) == []
