import threading

import pytest

from engine.core.codec import parse_command
from engine.core.events import ReturnAsked
from engine.core.history import replayed
from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.core.seats import SPECTATOR, TABLE, Viewer
from engine.refusals.errors import AgainstRules, BadInput, NotAllowed, Stale, TooLarge
from engine.text import ENGLISH
from tests.support.playout import play_out, press_next, show, start, word_everything
from tests.support.skirmish import POSES, SKIRMISH, Options

UNDO = {"type": "undo"}


@pytest.fixture
def referee():
    with Journal() as journal:
        yield start(SKIRMISH, journal=journal)


def offered(referee, seat=None):
    return referee.moment.prompts_for(Viewer(seat))[0].choices[0].command


def story(referee):
    return [" ".join(map(ENGLISH, entry.lines)) for entry in referee.log()]


def test_random_games_end_replay_and_undo(referee):
    end, steps = play_out(referee, seed=3, check=word_everything)
    assert (steps, end.prompts) == (12, ())


def test_an_answered_prompt_is_stale(referee):
    command = offered(referee)
    referee.submit(command)
    with pytest.raises(Stale):
        referee.submit(command)


def test_a_note_a_frame_and_another_seats_answer_leave_a_prompt_open(referee):
    blue = offered(referee, "blue")
    referee.submit({"type": "note", "text": "Tea."})
    show(referee, {"Petrel": POSES["Petrel"].but(x_mm=300)})
    referee.submit(offered(referee, "red"))
    referee.submit(blue)
    assert referee.moment.view(TABLE).phase == "sailing"


def test_undo_asks_afresh_and_the_revision_still_grows(referee):
    command = offered(referee)
    first = referee.submit(command)
    assert referee.submit(UNDO, Viewer("red")) > first
    assert referee.moment.match.state.flags == {}
    with pytest.raises(Stale):
        referee.submit(command)
    assert story(referee)[-1] == "Undone: red hoists a flag."
    assert [entry.undone for entry in referee.log()] == [False, True, False]


def test_undo_passes_over_notes_and_stops_at_the_start(referee):
    press_next(referee)
    referee.submit({"type": "note", "text": "Oops."})
    referee.submit(UNDO)
    with pytest.raises(AgainstRules, match="nothing to undo"):
        referee.submit(UNDO)
    assert "Note: Oops." in story(referee)


def test_two_people_pressing_undo_take_back_one_step(referee):
    press_next(referee)
    press_next(referee)
    undo = referee.moment.undo
    referee.submit(undo)
    with pytest.raises(Stale):
        referee.submit(undo)
    assert list(referee.moment.match.state.flags) == ["red"]


def test_many_pressing_at_once_advance_one_step(referee):
    command, outcomes = offered(referee), []

    def press():
        try:
            outcomes.append(referee.submit(command))
        except Stale:
            outcomes.append(None)

    threads = [threading.Thread(target=press) for _ in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (outcomes.count(None), referee.moment.revision) == (7, 2)


def test_a_repeated_id_is_answered_as_before_and_does_nothing(referee):
    command = offered(referee).but(id="press-1")
    first = referee.submit(command)
    later = press_next(referee)
    assert (referee.submit(command), referee.moment.revision) == (first, later)


def test_undo_cannot_fish_for_a_better_roll(referee):
    rolls = set()
    press_next(referee)
    press_next(referee)
    for attempt in range(6):
        press_next(referee)
        rolls.add(referee.moment.match.state.rolls)
        referee.submit(UNDO)
        referee.submit({"type": "tape", "firer": "Petrel", "target": "Wraith", "range_mm": 200 + attempt})
    assert len(rolls) == 1


def test_a_seat_answers_only_its_own_prompts(referee):
    with pytest.raises(NotAllowed):
        referee.submit(offered(referee, "red"), Viewer("blue"))
    referee.submit({"type": "hoist", "flag": "zulu"}, Viewer("blue"))
    assert referee.moment.match.state.flags == {"blue": "zulu"}
    with pytest.raises(NotAllowed):
        referee.submit({"type": "hoist", "flag": "again"}, Viewer("blue"))


def test_a_question_for_anyone_does_not_lend_a_seat_anothers_turn(referee):
    press_next(referee)
    press_next(referee)
    show(referee, {"Wraith": POSES["Wraith"].but(x_mm=600)})
    [question] = referee.moment.prompts_for(Viewer("blue"))
    with pytest.raises(NotAllowed):
        referee.submit({"type": "sail", "prompt": question.id}, Viewer("blue"))


@pytest.mark.parametrize(
    "command", [UNDO, {"type": "note", "text": "Boo"}, {"type": "sink", "piece": "Petrel"}]
)
def test_a_spectator_changes_nothing(referee, command):
    with pytest.raises(NotAllowed):
        referee.submit(command, SPECTATOR)
    assert referee.moment.prompts_for(SPECTATOR) == ()


def test_a_refusal_names_the_rule_and_changes_nothing(referee):
    before = referee.moment
    with pytest.raises(AgainstRules) as refusal:
        referee.submit({"type": "sail"})
    assert (refusal.value.rule, referee.moment) == ("K1", before)


@pytest.mark.parametrize(
    "command", [[], {}, {"type": 3}, {"type": "dance"}, {"type": "note"}, {"type": "undo", "steps": 2}]
)
def test_a_malformed_command_is_bad_input(referee, command):
    with pytest.raises(BadInput):
        referee.submit(command)


def test_a_restart_resumes_with_the_same_prompts_and_writes_nothing(tmp_path):
    with Journal(tmp_path / "games.db") as journal:
        referee = start(SKIRMISH, journal=journal)
        blue = offered(referee, "blue")
        press_next(referee)
        referee.submit({"type": "note", "text": "Lights out."})
        before = referee.moment
    with Journal(tmp_path / "games.db") as journal:
        again = Referee(journal, find=lambda name: SKIRMISH)
        assert again.reopen()
        assert (again.moment.match, again.moment.revision) == (before.match, before.revision)
        assert again.submit(blue) == before.revision + 1


def test_a_long_game_resumes_from_a_snapshot_and_without_one(tmp_path):
    with Journal() as journal:
        referee = start(SKIRMISH, Options(turns=200), journal=journal)
        for _ in range(450):
            press_next(referee)
        for damage in ("SELECT 1", "UPDATE snapshots SET state = '[1'", "DELETE FROM snapshots"):
            assert journal._run("SELECT count(*) FROM snapshots") == [(2,)]
            journal._run(damage)
            again = Referee(journal, find=lambda name: SKIRMISH)
            again.reopen()
            assert again.moment.match == referee.moment.match


def test_games_are_put_aside_and_taken_up_again(referee):
    press_next(referee)
    first = referee.moment
    referee.pause()
    with pytest.raises(AgainstRules, match="No game is open"):
        referee.submit(UNDO)
    assert not Referee(referee.journal).reopen()
    start(SKIRMISH, journal=referee.journal)
    assert referee.resume(first.saved.id) == first.revision + 3
    assert referee.moment.match == first.match
    referee.submit(UNDO)
    assert referee.moment.match.state.flags == {}


def test_with_no_game_any_two_pieces_or_points_are_measured():
    with Journal() as journal:
        referee = Referee(journal, SKIRMISH.demo(None).table)
        show(referee, POSES)
        moment = referee.moment
        assert ENGLISH(moment.ruler(TABLE, "Petrel", "Wraith").verdict) == "9.84 paces"
        assert ENGLISH(moment.ruler(TABLE, "Petrel", (402, 300)).verdict) == "5 paces"
        assert ENGLISH(moment.ruler(TABLE, (0, 0), (0, 25.4)).verdict) == "1 pace"
        word_everything(moment)
        with pytest.raises(BadInput, match="No piece is called"):
            moment.ruler(TABLE, "Petrel", "Kraken")


def test_a_command_does_not_land_in_a_game_begun_while_it_waited(referee, monkeypatch):
    opening = SKIRMISH.open(referee.moment.match.board.table, Options(), None)

    def overtaken(game, data):
        referee.start(SKIRMISH, opening)
        return parse_command(game, data)

    monkeypatch.setattr("engine.core.referee.parse_command", overtaken)
    with pytest.raises(Stale):
        referee.submit({"type": "hoist", "flag": "alfa"})
    assert referee.moment.match.state.flags == {}


def test_an_undo_replays_outside_the_writer(referee, monkeypatch):
    for _ in range(3):
        press_next(referee)
    referee.history_of(1)._recent.clear()
    held = []
    monkeypatch.setattr(
        "engine.core.history.replayed", lambda *step: held.append(referee._writer.locked()) or replayed(*step)
    )
    referee.submit(UNDO)
    assert held == [False] * 3


def test_a_command_that_never_ends_is_refused_and_changes_nothing():
    class Runaway(type(SKIRMISH)):
        def carry_on(self, draft):
            while draft.state.flags:
                draft.emit(ReturnAsked(piece="Petrel"))

    with Journal() as journal:
        referee = start(Runaway(), journal=journal)
        with pytest.raises(TooLarge, match="10,000 events"):
            press_next(referee)
        assert (journal.revision, referee.moment.match.state.flags) == (1, {})
