import shutil

import numpy as np
import pytest

from device.decks.teaching import ShownBefore, Teaching
from engine.core.registry import find_game, library_of
from engine.games.dreadfleet.options import Options
from engine.text import ENGLISH
from tests.support.cards import PX_PER_MM, laid_out
from tests.support.setting_up import SMALL_MAT
from vision.simulated.cards import SMALL, invented_back, invented_face

OURS = {"game": "dreadfleet", "kind": "damage", "name": "Ours"}
HOLED, RAKED = (invented_face(SMALL, title, "1") for title in ("Holed", "Raked"))


def show(api, *cards, seed=0, **more):
    teaching = Teaching(api.station.folder.lessons / "dreadfleet" / "damage", "Ours")
    return teaching.add(laid_out(cards, np.random.default_rng(seed)), PX_PER_MM, **more)


def counts(lesson):
    return [len(group["copies"]) for group in lesson["groups"]]


def change(api, do, **more):
    return api("POST", "deck/change", {"do": do, **more}, **OURS)


def saved(api):
    api("POST", "deck/save", {}, **OURS)
    return api("GET", "file", **OURS)["value"]["card"]


def test_cards_on_the_mat_become_a_deck_with_nothing_typed(idle):
    idle("PUT", "mat", SMALL_MAT)
    idle.station.settle()
    assert "finds no card" in idle.refused(400, "POST", "deck/batch", {}, **OURS)["error"]
    lesson = idle("POST", "deck/batch", {"simulated": True}, **OURS)
    assert sum(counts(lesson)) == 12
    assert len(counts(lesson)) < 8
    [damage] = [kind for kind in idle("GET", "games/dreadfleet/files")["kinds"] if kind["kind"] == "damage"]
    assert damage["lessons"] == ["Ours"]
    cards = saved(idle)
    assert [(card["title"], card["copies"]) for card in cards] == [(None, count) for count in counts(lesson)]
    assert idle.client.get(f"/api/cards/{cards[0]['picture']}.jpg").mimetype == "image/jpeg"
    assert len(idle.send("GET", "file.toml", **OURS).data) < 1000


def test_a_batch_shown_twice_is_noticed_and_cards_left_lying_are_not_counted_again(idle):
    show(idle, HOLED, RAKED)
    with pytest.raises(ShownBefore):
        show(idle, RAKED, HOLED, seed=1)
    assert "have not moved: 2" in ENGLISH(show(idle, HOLED, RAKED, HOLED)[1])
    show(idle, RAKED, HOLED, seed=1, again=True)
    assert counts(idle("GET", "deck", **OURS)) == [3, 2]
    assert counts(change(idle, "take-back")) == [2, 1]


def test_groups_are_put_right_and_saving_again_keeps_what_was_typed(idle):
    show(idle, HOLED, HOLED, RAKED, invented_back(SMALL))
    (first, second), (raked,), (back,) = (group["copies"] for group in idle("GET", "deck", **OURS)["groups"])
    assert counts(change(idle, "split", card=second)) == [1, 1, 1, 1]
    assert counts(change(idle, "merge", card=second, into=first)) == [2, 1, 1]
    change(idle, "back", card=back)
    holed, _ = cards = saved(idle)
    assert len(idle.station.card_pictures.backs()) == 1
    idle("PUT", "file", {"card": [holed | {"title": "Holed", "kind": "hull"}, cards[1]]}, **OURS)
    change(idle, "turn", card=first)
    change(idle, "remove", card=raked)
    [now] = saved(idle)
    assert (now["title"]["en"], now["kind"], now["copies"]) == ("Holed", "hull", 2)
    before, after = (idle.station.card_pictures.read(card["picture"]) for card in (holed, now))
    assert (after == np.rot90(before, -1)).all()
    idle.refused(409, "POST", "deck/change", {"do": "turn", "card": raked}, **OURS)


def test_a_picture_is_tied_to_a_typed_card(idle):
    typed = [{"title": "Raked", "kind": "crew", "copies": 9}, {"title": "Torn", "kind": "speed"}]
    idle("PUT", "file", {"card": typed}, **OURS)
    show(idle, RAKED)
    [card] = idle("GET", "deck", **OURS)["groups"][0]["copies"]
    assert change(idle, "tie", card=card, tie=0)["groups"][0]["title"] == "Raked"
    assert [(one["copies"], bool(one["picture"])) for one in saved(idle)] == [(9, True), (1, False)]
    change(idle, "tie", card=card, tie=1)
    assert [bool(one["picture"]) for one in saved(idle)] == [False, True]


def test_a_game_shows_its_cards_and_outlives_their_deck(idle):
    show(idle, HOLED)
    [card] = saved(idle)
    idle.station.start()
    game, station = find_game("dreadfleet"), idle.station
    library, referee = library_of(game, station.folder.path), station.referee
    options = Options(mode="full", damage_deck="Ours", ready_deployed=True)
    referee.start(game, game.open(game.demo(library).table, options, library))
    referee.submit({"type": "give-damage", "piece": referee.moment.match.state.afloat()[0], "card": 0})
    state = idle.client.get("/api/state").json
    assert state["card_pictures"][state["prompt"]["text"]] == [card["picture"]]
    referee.submit({"type": "draw", "card": "hull"})
    idle("DELETE", "file", **OURS)
    shutil.rmtree(station.folder.path / "cards")
    game_id = referee.moment.saved.id
    referee.pause()
    referee.resume(game_id)
    entries = idle.client.get("/api/log").json["entries"]
    assert any([card["picture"]] in entry["card_pictures"] for entry in entries)
    assert idle.client.get(f"/api/cards/{card['picture']}.jpg").status_code == 404


@pytest.mark.parametrize("place", [{"kind": "fleet"}, {"name": ""}, {"game": "../x"}, {"name": "x" * 61}])
def test_only_a_named_deck_can_be_taught(idle, place):
    idle.refused(400, "GET", "deck", **OURS | place)


def test_a_lesson_from_a_newer_release_is_refused_and_kept(idle):
    show(idle, HOLED)
    [path] = idle.station.folder.lessons.rglob("lesson.json")
    path.write_text(newer := path.read_text().replace('"format": 1', '"format": 2'))
    assert "newer" in idle.refused(400, "POST", "deck/change", {"do": "turn-all"}, **OURS)["error"]
    assert path.read_text() == newer
