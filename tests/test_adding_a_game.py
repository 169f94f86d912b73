"""The game that docs/adding-a-game.md builds is a whole game."""

import re
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

from engine.refusals.errors import AgainstRules
from engine.table.pose import Pose
from engine.text import ENGLISH, LANGUAGES, catalogue
from tests.support.playout import play_out, press_next, show, start, word_everything
from web.setup.forms import build_form
from web.setup.labels import Labels

PAGE = (Path(__file__).parents[1] / "docs/adding-a-game.md").read_text(encoding="utf-8")
CODE, WORDS = ("\n\n".join(re.findall(rf"(?s)```{kind}\n(.*?)```", PAGE)) for kind in ("python", "ftl"))


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gunboats")
    (folder / "game.py").write_text(CODE, encoding="utf-8")
    (folder / "locales").mkdir()
    for language in LANGUAGES:
        (folder / f"locales/gunboats.{language}.ftl").write_text(WORDS, encoding="utf-8")
    spec = spec_from_file_location("gunboats", folder / "game.py")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogue, "_roots", [*catalogue._roots])
        catalogue.add_catalogues(spec.origin)
        patch.setitem(sys.modules, "gunboats", module := module_from_spec(spec))
        spec.loader.exec_module(module)
        yield module.GAME
    catalogue.catalogue_files.cache_clear()


def asked(referee):
    return ENGLISH(referee.moment.prompts[0].text)


def test_it_takes_under_300_lines():
    assert len((CODE + WORDS).splitlines()) < 300


@pytest.mark.parametrize("dice", ["own", "box"])
def test_it_ends_replays_and_undoes(game, dice):
    end, _ = play_out(start(game, game.options_type(dice=dice, turns=3)), seed=1, check=word_everything)
    assert min(end.match.state.hulls.values()) < 4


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
