import pytest

from device.station.capture_loop import CaptureLoop
from device.station.evidence import Evidence
from engine.core.journal import Journal
from engine.core.log import rulings_of
from engine.refusals.errors import DeviceFault
from engine.text import ENGLISH, verbatim
from tests.support.capturing import Flaky, run
from tests.support.playout import press_next, start
from tests.support.skirmish import POSES, SKIRMISH, TABLE, Options
from vision.photos import decode_photo


@pytest.fixture
def referee():
    with Journal() as journal:
        yield start(SKIRMISH, Options(turns=9), journal=journal)


@pytest.fixture
def capture_loop(referee):
    return CaptureLoop(Flaky(), referee, referee.refresh)


@pytest.mark.parametrize("error", [DeviceFault(verbatim("Unplugged.")), ZeroDivisionError()])
def test_without_pictures_nothing_is_seen_and_the_game_goes_on(capture_loop, referee, error):
    run(capture_loop)
    capture_loop.camera.error = error
    run(capture_loop)
    assert {sighting.status for sighting in referee.moment.sightings.values()} == {"hidden"}
    assert capture_loop.latest.fault
    press_next(referee)
    capture_loop.camera.error = None
    run(capture_loop)
    assert ({s.status for s in referee.moment.sightings.values()}, capture_loop.latest.fault) == (
        {"still"},
        None,
    )


def test_a_still_table_wakes_no_phone(capture_loop, referee):
    run(capture_loop, 3)
    version = referee.moment.version
    run(capture_loop, 10)
    assert referee.moment.version == version


def test_a_table_with_no_references_still_gives_a_preview(capture_loop):
    capture_loop.set_up(TABLE.but(references=()), None)
    run(capture_loop)
    assert (capture_loop.latest.frame is None, "reference" in ENGLISH(capture_loop.latest.fault)) == (
        False,
        True,
    )


def test_evidence_is_bounded_and_outlasts_a_restart(capture_loop, referee, tmp_path):
    evidence = Evidence(tmp_path, most_pictures=3)
    run(capture_loop)
    for _ in range(12):
        press_next(referee)
        evidence.keep(referee.moment, capture_loop.latest)
    again = Evidence(tmp_path)
    assert [revision for revision in range(14) if revision in again] == [9, 12, 13]
    assert len(list(tmp_path.iterdir())) == 3
    drawn = decode_photo(
        again.picture(13, rulings_of(referee.moment.events), ENGLISH), "evidence", colour=True
    )
    assert abs(drawn[..., 0].astype(int) - drawn[..., 2]).max() > 100, (
        "the lines are in colour on a grey picture"
    )


def test_with_no_club_table_each_game_is_read_by_its_own_references(capture_loop, referee):
    run(capture_loop)
    shifted = TABLE.but(references=tuple(one.but(x_mm=one.x_mm + 20) for one in TABLE.references))
    referee.start(SKIRMISH, SKIRMISH.open(shifted, Options(), None))
    run(capture_loop, 3)
    assert referee.moment.sightings["Petrel"].pose.x_mm == pytest.approx(POSES["Petrel"].x_mm + 20, abs=1)
