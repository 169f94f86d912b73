"""Random games of every kind, between players who dispute rulings, undo and switch games."""

import pytest

from tests.support.quarrels import play_with_quarrels

EVERY_GAME_HAS = {"tape", "undo agreed", "undo refused", "switched"}
ALSO = {
    "dreadfleet": {"overrule", "disputed", "taken-back", "upheld"},
    "signal-close-action": {"overrule", "disputed", "taken-back", "upheld"},
    "boarding-action": {"overrule", "taken-back", "upheld"},
    "mississippi-queen": set(),  # It measures nothing that could be overruled.
}


@pytest.mark.parametrize("game", ALSO)
def test_the_log_the_cards_and_the_open_question_agree(game):
    """It plays only as many games as it takes to meet every kind of quarrel."""
    unmet = EVERY_GAME_HAS | ALSO[game]
    for seed in range(12):
        if unmet:
            unmet -= play_with_quarrels(game, seed).keys()
    assert not unmet
