import pytest

from engine.core.registry import pick_game
from engine.files.documents import document_text, parse_document
from engine.games.rule_set.documents.rule_set import RuleSet
from engine.refusals.errors import BadInput
from engine.text import ENGLISH
from tests.support.playout import play_out, press_next, show, start, tidy, word_everything
from tests.support.rule_sets import (
    GAME,
    SAMPLES,
    check_battle,
    meddling_answer,
    random_battle,
    rule_set,
    text_of,
    unsteady_hand,
)


@pytest.mark.parametrize("seed", range(6))
def test_random_games_end_replay_and_undo(seed):
    def check(moment):
        check_battle(moment)
        if moment.revision % 12 == 0:
            word_everything(moment)

    end, steps = play_out(random_battle(seed), seed, unsteady_hand, meddling_answer, check)
    assert (end.match.state.phase, steps > 10) == ("finished", True)


@pytest.mark.parametrize("name", SAMPLES)
def test_the_demos_moves_are_legal_and_its_fleets_come_to_blows(name):
    referee, fired = start(GAME, GAME.demo(None).options.but(rules=name, last_turn=3)), 0
    while not (moment := referee.moment).result:
        show(referee, GAME.simulated_moves(moment.match.state, moment.situation))
        assert not [ENGLISH(r.verdict) for r in referee.moment.prompts[0].rulings if r.answer != "yes"]
        press_next(referee)
        fired += sum(event.type == "fired" for event in referee.moment.events)
        tidy(referee)
    assert fired
    assert GAME.name_in(moment.match.state) == name


@pytest.mark.parametrize("name", SAMPLES)
def test_next_alone_ends_a_demo_in_which_nothing_is_moved(name):
    referee = start(GAME, GAME.demo(None).options.but(rules=name, last_turn=2))
    for _ in range(80):
        if not referee.moment.result:
            assert not getattr(referee.moment.prompts[0].choices[0].command, "anyway", False)
            press_next(referee)
    assert referee.moment.result


@pytest.mark.parametrize("name", [*SAMPLES, "everything"])
def test_a_rule_set_survives_being_saved(name):
    assert (
        parse_document(document_text(rule_set(name)).encode(), RuleSet, "").model_dump()
        == rule_set(name).model_dump()
    )


def test_the_samples_are_four_short_files():
    assert SAMPLES == ("ember-run", "grey-horizon", "trade-wind", "wyrm-tides")
    assert max(len(text_of(name).splitlines()) for name in SAMPLES) < 150


def test_a_clubs_rule_set_is_a_game_by_its_name_and_a_saved_game_keeps_its_own_copy(tmp_path):
    file = tmp_path / "library" / "rule-set" / "rules" / "Our game.toml"
    file.parent.mkdir(parents=True)
    file.write_text(text_of("trade-wind").replace("start = 24", "start = 30"))
    picked = pick_game("our game", tmp_path)
    opening = picked.open(GAME.demo(None).table, None, tmp_path)
    file.unlink()
    state = GAME.first_state(opening.terms, opening.table)
    assert (GAME.name_in(state), state.ships["Nutmeg"].values["Hull"]) == ("Our game", 30)
    with pytest.raises(BadInput) as refusal:
        pick_game("trade-wnd", tmp_path)
    assert "trade-wind" in ENGLISH(refusal.value.message)
