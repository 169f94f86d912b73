"""A race read from rendered frames."""

from itertools import count

from device.demo.simulation import Simulation
from engine.games.mississippi_queen.chart import recorded_chart
from engine.games.mississippi_queen.documents import START_SPACES
from engine.games.mississippi_queen.game import GAME
from engine.games.mississippi_queen.hexes import Berth
from engine.games.mississippi_queen.options import Options
from engine.table.pose import Pose
from engine.text import ENGLISH
from tests.support.playout import press_next, start
from tests.support.river_race import boat, listed, prompt, river_of, state
from vision.simulated import SimulatedTable
from vision.tracker import Tracker


def test_tiles_a_move_and_a_push_are_read_from_frames():
    referee = start(GAME, Options(race="short"))
    table = referee.moment.match.board.table
    simulated, tracker, clock = SimulatedTable(table), Tracker(table), count()
    race = state(referee).but(river=river_of("SL"))
    truth = recorded_chart(race).through({0: Pose(x_mm=260, y_mm=300, heading_deg=73)})

    def put(**poses):
        for name, pose in poses.items():
            simulated.move(name.replace("_", " "), pose)
        for _ in range(3):
            referee.see(tracker.observe(simulated.render(), next(clock)).sightings)

    def by_hand(spot, heading=0):
        pose = truth.pose(Berth(spot, heading))
        return Pose(x_mm=pose.x_mm + 4, y_mm=pose.y_mm - 3, heading_deg=pose.heading_deg + 8)

    put(
        Start=truth.poses[0], **{b.name: by_hand(at) for b, at in zip(race.boats, START_SPACES, strict=False)}
    )
    press_next(referee)
    put(Heron_Point=truth.poses[1])
    assert listed(referee) == ["Heron Point, laid straight on"]
    press_next(referee)

    put(Ruby=by_hand((1, 1), 1))
    ruling = prompt(referee).rulings[0]
    assert (ENGLISH(ruling.title), ENGLISH(ruling.verdict)) == ("Ruby → Start D4", "Speed 3 (1 coal)")
    press_next(referee)

    put(Sapphire=by_hand((1, 1), 5), Ruby=by_hand((2, 1), 0))
    assert ENGLISH(prompt(referee).choices[0].detail) == "Pushes Ruby to Heron Point D1."
    press_next(referee)
    press_next(referee)
    assert (boat(referee).berth, boat(referee, "Sapphire").speed) == (((2, 1), 0), 4)

    put(Long_Shoal=truth.poses[2])
    assert listed(referee) == ["Long Shoal, laid to the left"]
    press_next(referee)
    simulated.remove("Start")
    put()
    assert [asked.key for asked in referee.moment.prompts] == ["move green"]


def test_the_demos_camera_sees_each_tile_that_is_laid_until_it_is_undone():
    referee = start(GAME)
    table = referee.moment.match.board.table
    simulation, tracker, clock = Simulation(table), Tracker(table), count()

    def look():
        simulation.follow(referee.moment, table)
        for _ in range(3):
            referee.see(tracker.observe(simulation.table.render(), next(clock)).sightings)
        seen = {name for name, sighting in referee.moment.sightings.items() if sighting.seen}
        assert seen == {thing.name for thing in (*state(referee).river.tiles, *state(referee).boats)}
        assert len(referee.moment.prompts) == 1

    look()
    while len(state(referee).river.tiles) == 2:
        press_next(referee)
        simulation.follow(referee.moment, table)
    look()
    referee.submit({"type": "undo"})
    look()
