"""The game that docs/adding-a-game.md builds is a whole game."""

import re
import sys
from pathlib import Path

import pytest

from engine import games
from engine.core import registry
from engine.core.journal import Journal
from engine.core.referee import Referee
from engine.core.registry import every_game, find_game
from engine.core.seats import Viewer
from engine.refusals.errors import AgainstRules, GameFault, NotAllowed
from engine.table.pose import Pose
from engine.text import ENGLISH, LANGUAGES, Wording, catalogue, say
from tests.support.playout import play_out, press_next, show, start, word_everything
from web.setup.forms import build_form
from web.setup.labels import Labels

PAGE = (Path(__file__).parents[1] / "docs/adding-a-game.md").read_text(encoding="utf-8")
CODE, WORDS = ("\n\n".join(re.findall(rf"(?s)```{kind}\n(.*?)```", PAGE)) for kind in ("python", "ftl"))


@pytest.fixture
def install(tmp_path):
    """Makes the page's folder, perhaps with a slip in it, where the box will find it."""
    folder = tmp_path / "games/gunboats"

    def install(right="", wrong="", languages=LANGUAGES):
        assert right in CODE
        (folder / "locales").mkdir(parents=True)
        (folder / "game.py").write_text(CODE.replace(right, wrong), encoding="utf-8")
        for language in languages:
            (folder / f"locales/gunboats.{language}.ftl").write_text(WORDS, encoding="utf-8")
        catalogue.add_catalogues(folder / "game.py")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogue, "_roots", [*catalogue._roots])
        patch.setattr(games, "__path__", [*games.__path__, str(folder.parent)])
        packages = registry._packages() | {"gunboats": "engine.games.gunboats"}
        patch.setattr(registry, "_packages", lambda: packages)
        yield install
    catalogue.catalogue_files.cache_clear()
    for name in ("engine.games.gunboats.game", "engine.games.gunboats"):
        sys.modules.pop(name, None)


@pytest.fixture
def game(install):
    install()
    return find_game("gunboats")


def asked(referee):
    return ENGLISH(referee.moment.prompts[0].text)


def test_it_takes_under_300_lines():
    assert len((CODE + WORDS).splitlines()) < 300


@pytest.mark.parametrize("dice", ["own", "box"])
def test_it_ends_replays_and_undoes(game, dice):
    end, _ = play_out(start(game, game.options_type(dice=dice, turns=3)), seed=1, check=word_everything)
    assert min(end.match.state.hulls.values()) < 4


def test_a_seat_may_concede_for_itself_alone(game):
    referee, blue = start(game), Viewer("blue")
    with pytest.raises(NotAllowed):
        referee.submit({"type": "concede", "side": "red"}, blue)
    [choice] = referee.moment.view(blue).choices
    referee.submit(choice.command, blue)
    assert (referee.moment.result.winners, referee.moment.view(blue).choices) == (("red",), ())


def test_its_options_are_labelled(game):
    labels = Labels(game.topic)
    build_form(game.options_type, labels)
    assert labels.missing == set()


def test_a_move_is_judged_and_two_broadsides_sink_a_boat(game):
    referee = start(game, game.options_type(dice="own"))
    avocet = referee.moment.situation.poses["Avocet"]
    show(referee, {"Avocet": avocet.but(y_mm=avocet.y_mm - 200)})
    assert referee.moment.prompts[0].rulings[0].answer == "no"
    show(referee, {"Avocet": avocet.but(y_mm=avocet.y_mm + 20)})
    press_next(referee)
    with pytest.raises(AgainstRules, match="no such shot"):
        referee.submit({"type": "fire", "target": "Curlew"})
    referee.submit({"type": "fire", "target": "Marlin"})
    assert asked(referee) == "Avocet → Marlin: roll 3D6 for 5+."
    referee.submit({"type": "roll", "faces": [5, 6, 4]})
    assert referee.moment.match.state.hulls["Marlin"] == 2
    for command in ({"type": "end-move"}, {"type": "fire"}, {"type": "end-move"}):
        referee.submit(command)
    referee.submit({"type": "fire", "target": "Marlin"})
    referee.submit({"type": "roll", "successes": 3})
    assert "Marlin sinks." in map(ENGLISH, referee.log()[-1].lines)
    assert "Marlin" not in referee.moment.situation.poses


def test_a_close_call_is_asked_and_then_the_shot_goes_on(game):
    referee = start(game, game.options_type(dice="own"))
    marlin = referee.moment.situation.poses["Marlin"]
    on_the_line = Pose(x_mm=marlin.x_mm - 40 - 152.4, y_mm=marlin.y_mm, heading_deg=0, uncertainty_mm=1)
    show(referee, {"Avocet": on_the_line})
    press_next(referee)
    referee.submit({"type": "fire", "target": "Marlin"})
    assert asked(referee).startswith("Close call")
    referee.submit(
        {"type": "overrule", "firer": "Avocet", "target": "Marlin", "field": "band", "value": "short"}
    )
    assert asked(referee) == "Avocet → Marlin: roll 3D6 for 4+."


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("Aim, Broadside, EndTurn)", "Aim, EndTurn)", "Broadside is not among its steps"),
        ("(*FLOW_EVENTS, Holed)", "FLOW_EVENTS", "Holed is not among its events"),
        ("(*FLOW_EVENTS, Holed)", "(Holed,)", "TurnBegan is not among its events"),
        ('Literal["aim"] = "aim"', 'Literal["sail"] = "sail"', "Aim and Sail are both stored as “sail”"),
        ('Literal["holed"] = "holed"', 'Literal["told"] = "told"', "Holed and Told are both stored"),
        ("target, hull=hull))", "target, hull=hull).but(hull=None))", "Holed cannot be read back"),
    ],
)
def test_a_slip_is_named_before_it_can_spoil_a_save(install, right, wrong, cause):
    install(right, wrong)
    game, journal = find_game("gunboats"), Journal()
    with pytest.raises(GameFault, match=cause):
        play_out(start(game, journal=journal), seed=1)
    assert Referee(journal).reopen() == bool(journal.games())


def test_a_step_that_would_come_back_as_another_is_refused(install):
    install(
        'Aim(BoatStep):\n    """It asks only when the measurement is too close to call."""\n\n    kind:',
        "Aim(Sail):\n    #",
    )
    with pytest.raises(GameFault, match="Sail and Aim are both stored"):
        start(find_game("gunboats"))


def test_a_game_that_is_not_named_for_its_folder_is_refused(install):
    install('name = topic = "gunboats"', 'name, topic = "gun_boats", "gunboats"')
    with pytest.raises(GameFault, match="must be “gunboats”"):
        find_game("gunboats")


def test_it_is_listed_with_the_others(game):
    assert game in every_game()


def test_a_game_that_does_not_load_leaves_the_others_listed(install, caplog):
    install("class Battle(FlowState):", "class Battle(FlowStat):")
    assert {game.name for game in every_game()} == {*registry.game_names()} - {"gunboats"}
    assert "FlowStat" in caplog.text


def test_a_missing_translation_is_shown_in_english_and_logged(install, caplog):
    install(languages=["en"])
    assert Wording("fr")(say("gunboats-ask-move", boat="Sprat")) == "Move Sprat."
    assert "No message gunboats-ask-move in fr" in caplog.text
    caplog.clear()
