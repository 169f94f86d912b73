import numpy as np
import pytest

from device.buttons.controller import Controller
from device.decks.pictures import CardPictures
from device.tray.cards import TrayCards
from device.tray.shots import SOONEST_S
from device.tray.watcher import TrayPicture
from engine.core.calls import Caller
from engine.core.computer.roles import GiveRoles
from engine.table import DiceTray
from engine.text import ENGLISH
from tests.support.cards import PX_PER_MM, painted
from tests.support.dreadfleet import Battle, abeam, at, escort, ship
from tests.support.skirmish_captain import let_the_box_play
from vision.simulated import cards
from vision.simulated.cards import LARGE, SMALL, invented_back, invented_face

FACES = {
    "hull": invented_face(SMALL, "Holed", "1"),
    "crew": invented_face(SMALL, "Raked", "1"),
    "fire": invented_face(SMALL, "Ablaze", "2"),
    "calm": invented_face(LARGE, "Calm", "3"),
    "gale": invented_face(LARGE, "Calm", "8"),
}
UNTAUGHT = {"stranger": invented_face(SMALL, "Stranger", "4"), "back": invented_back(SMALL)}
TRAY = DiceTray(width_mm=200, height_mm=140, x_mm=300, y_mm=300)
LEFT, MIDDLE, RIGHT = (38, 70), (100, 70), (162, 70)


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    pictures = CardPictures(tmp_path_factory.mktemp("cards"))
    pictures.keep(UNTAUGHT["back"], is_back=True)
    return pictures, {name: pictures.keep(face) for name, face in FACES.items()}


class Playing:
    def __init__(self, store, target=None, **more):
        pictures, ids = store
        kinds = {"hull": "hull", "crew": "crew", "fire": "special"}
        damage = [{"title": n.title(), "kind": k, "picture": ids[n], "copies": 5} for n, k in kinds.items()]
        fate = [{"title": n.title(), "strength": s, "picture": ids[n]} for n, s in (("calm", 0), ("gale", 5))]
        blue = [target or ship("Near", abeam(3), hull=9), ship("Far", at(1300, 1000))]
        red = [ship("Ruby", at(400, 400), broadside=5)]
        self.battle, self.caller = Battle(red, blue, damage=damage, fate=fate, **more), Caller()
        self.landings, self.now_s = 0, 0.0
        self.reader = TrayCards(
            self.battle.referee, self.caller, pictures, lambda: self.landings, simulated=False
        )
        self.rng, self.lying = np.random.default_rng(0), []
        self.floor = painted((308, 440), (0.03, 0.12, 0.05), self.rng)

    def owing(self, count):
        self.battle.activate("Ruby").sail("Ruby", 1).send("end-move", piece="Ruby", target="Near")
        self.battle.send("outcome", cards=count)
        self.reader.follow()
        return self

    def lay(self, *laid, glare=None):
        self.lying += laid
        return self.show(glare=glare)

    def wait(self, seconds, *, rolling=False):
        self.reader.follow(self.now_s)
        self.landings, self.now_s = self.landings + rolling, self.now_s + seconds
        self.reader.follow(self.now_s)
        return self

    def clear(self):
        self.lying = []
        return self

    def show(self, glare=None, **flags):
        light = self.floor.copy()
        for name, place, turn in self.lying:
            card = cards.card_light((FACES | UNTAUGHT)[name], sleeved=name != "crew")
            cards.lay_card(light, card, np.multiply(place, PX_PER_MM), turn, PX_PER_MM)
        light[6:40, 6:40], light[19:27, 19:27] = 0.8, 0.03  # a die
        if glare:
            cards.add_glare(light, np.multiply(glare, PX_PER_MM), 25, 1.5)
        picture = cards.photographed(light, self.rng)[..., ::-1]
        self.reader.see(TrayPicture(picture, PX_PER_MM, TRAY, self.now_s, 0.0, **flags))
        return self

    @property
    def taken(self):
        return sorted(status.kind for status in self.battle["Near"].statuses)

    @property
    def said(self):
        return self.caller.at(self.battle.moment).latest.worded(ENGLISH)

    @property
    def question(self):
        return self.battle.moment.tray_card

    @property
    def offered(self):
        return [ENGLISH(choice.label) for choice in self.question.choices]


def test_each_card_is_drawn_once_however_the_pile_grows_and_shrinks(store):
    playing = Playing(store).owing(5).lay(("hull", MIDDLE, 20))
    assert (playing.taken, playing.said) == (["hull"], "Hull. Near draws four cards.")
    assert playing.show().taken == ["hull"]
    assert playing.lay(("hull", (108, 76), 200)).taken == ["hull", "hull"]
    assert playing.lay(("crew", (108, 76), 200)).taken == ["crew", "hull", "hull"]
    while playing.lying:
        playing.lying.pop()
        assert (len(playing.show().taken), playing.question) == (3, None)
    assert len(playing.lay(("hull", MIDDLE, 20)).taken) == 4


def test_several_are_drawn_at_once_but_not_more_than_are_due(store):
    playing = Playing(store).owing(2).lay(("hull", LEFT, 5), ("crew", MIDDLE, 95), ("hull", RIGHT, 170))
    assert (playing.taken, playing.said) == ([], "3 new cards, and 2 to draw. Take the rest out.")
    playing.lying.pop()
    assert playing.show().taken == ["crew", "hull"]


def test_cards_laid_together_may_overlap(store):
    assert Playing(store).owing(2).lay(("crew", MIDDLE, 0), ("hull", (135, 78), 10)).taken == ["crew", "hull"]


def test_a_card_waits_while_the_one_before_it_is_applied(store):
    playing = Playing(store).owing(2).lay(("fire", MIDDLE, 0), ("hull", (137, 78), 10))
    assert playing.taken == ["special"]
    playing.battle.next()
    playing.reader.follow()
    assert playing.taken == ["hull", "special"]


def test_a_card_is_drawn_that_falls_due_straight_after_another_ship_s(store):
    playing = Playing(store, ship("Near", at(450, 400), hull=9))
    playing.battle.activate("Ruby").send("end-move", piece="Ruby", hold_fire=True).score(1, 0, 1, 1)
    playing.reader.follow()
    playing.lay(("hull", LEFT, 0)).lay(("crew", RIGHT, 0))
    assert len(playing.battle["Ruby"].statuses) == len(playing.taken) == 1


def test_a_card_that_is_pushed_is_asked_about(store):
    playing = Playing(store).owing(3).lay(("hull", MIDDLE, 0)).clear().lay(("hull", (112, 66), 12))
    assert (playing.taken, playing.offered) == (["hull"], ["Hull"])
    assert (playing.lay(("crew", LEFT, 0)).taken, playing.question) == (["crew", "hull"], None)


def test_a_card_that_lay_there_at_a_restart_is_not_drawn(store):
    playing = Playing(store).owing(2)
    playing.lying = [("hull", LEFT, 0)]
    assert playing.show(first=True).lay(("crew", RIGHT, 0)).taken == ["crew"]


def test_undo_does_not_redraw_what_lies_there(store):
    playing = Playing(store).owing(1).lay(("hull", MIDDLE, 0))
    playing.battle.send("undo")
    assert (playing.show().taken, playing.question) == ([], None)
    assert playing.lay(("crew", LEFT, 0)).taken == ["crew"]


def test_a_back_is_nothing_and_the_wrong_deck_is_named(store):
    playing = Playing(store).owing(1).lay(("back", LEFT, 30))
    assert (playing.taken, playing.question) == ([], None)
    assert playing.lay(("calm", RIGHT, 0)).said == "That is a Fate card. Draw a Damage card."
    assert playing.clear().lay(("hull", LEFT, 30)).taken == ["hull"]


def test_an_escort_is_told_to_draw_again_after_a_special(store):
    playing = Playing(store, escort("Near", abeam(3))).owing(1).lay(("fire", LEFT, 0))
    assert (playing.taken, playing.said) == ([], "That one does not count. Draw again.")


def test_an_untaught_card_is_asked_about_until_a_player_answers(store):
    playing = Playing(store).owing(2).lay(("stranger", MIDDLE, 40))
    assert (playing.taken, playing.question.prompt) == ([], playing.battle.prompt.id)
    assert (playing.said, playing.offered) == ("I do not know that card. Which is it?", [])
    playing.battle.draw("speed")
    assert (playing.show().taken, playing.question) == (["speed"], None)


def test_a_twin_whose_digit_is_in_the_glare_is_asked_about_and_read_once_it_is_moved(store):
    playing = Playing(store, until="fate").lay(("gale", MIDDLE, 0), glare=(100, 104))
    assert (sorted(playing.offered), playing.battle.prompt.seat) == (["Calm", "Gale"], "red")
    playing.clear().lay(("gale", LEFT, 3))
    assert (playing.battle.state.strength, playing.battle.prompt.seat) == (5, "blue")


def test_a_card_that_lay_there_before_it_was_due_is_offered(store):
    playing = Playing(store).lay(("hull", MIDDLE, 0)).owing(1)
    assert (playing.taken, playing.offered) == ([], ["Hull"])
    assert playing.said == "A card was in the tray already. Next, if it is Hull."
    buttons = Controller(playing.battle.referee, 24)
    buttons.catch_up()
    buttons.next()
    assert playing.taken == ["hull"]


def test_in_light_damage_goes_to_the_ship_fired_at(store):
    playing = Playing(store, mode="light")
    playing.battle.sail("Ruby", 1).next()
    playing.lay(("hull", LEFT, 0), ("crew", MIDDLE, 0))
    assert playing.taken == ["crew", "hull"]
    assert "Near: Hull." in playing.said


def test_in_light_cards_still_go_to_the_ship_fired_at_when_the_box_is_to_play(store):
    playing = Playing(store, mode="light")
    playing.battle.referee.submit(GiveRoles(roles=("blue",), strength="easy"))
    playing.battle.sail("Ruby", 1).next()
    let_the_box_play(playing.battle.referee)
    playing.lay(("hull", LEFT, 0)).clear().lay(("hull", MIDDLE, 30))
    assert (playing.taken, playing.said) == (["hull"], "That may be the last card, moved.")
    assert ENGLISH(playing.battle.moment.prompts[0].choices[-1].label) == "Near: Hull"


def test_in_light_a_doubtful_card_leaves_next_to_the_game(store):
    playing = Playing(store, mode="light")
    playing.battle.sail("Ruby", 1)
    leading = playing.battle.labels[0]
    playing.lay(("hull", LEFT, 0)).clear().lay(("hull", MIDDLE, 30))
    assert (playing.taken, playing.said) == (["hull"], "That may be the last card, moved.")
    assert playing.battle.labels[0] == leading
    playing.battle.choose("Near: Hull")
    assert (playing.show().taken, playing.question) == (["hull", "hull"], None)


def answered_by_near(store, first_shot):
    """Ruby fires at Near, and then Near comes to rest with a shot at Ruby."""
    playing = Playing(store, mode="light")
    playing.battle.sail("Ruby", 1).next()
    first_shot(playing)
    playing.battle.sail("Near", 1)
    assert playing.battle.labels[0] == "Fire at Ruby"
    return playing


def test_in_light_late_cards_go_to_the_last_shot_until_the_next_is_rolled(store):
    playing = answered_by_near(store, lambda playing: playing.wait(5, rolling=True))
    assert playing.wait(60).lay(("hull", LEFT, 0)).taken == ["hull"]
    assert playing.wait(1, rolling=True).lay(("crew", RIGHT, 0)).taken == ["hull"]
    assert [status.kind for status in playing.battle["Ruby"].statuses] == ["crew"]


def test_in_light_with_no_dice_to_go_by_a_card_between_two_shots_is_asked_about(store):
    playing = answered_by_near(store, lambda playing: playing.wait(5)).wait(60).lay(("hull", LEFT, 0))
    assert (playing.said, playing.offered) == ("Is that card for Near or Ruby?", ["Near: Hull", "Ruby: Hull"])
    playing.battle.choose("Near: Hull")
    assert (playing.wait(1).taken, playing.question, playing.battle["Ruby"].statuses) == (["hull"], None, ())


@pytest.mark.parametrize(("wait_s", "drawn"), [(1, 0), (SOONEST_S + 1, 1)])
def test_in_light_the_next_shot_gets_the_cards_once_there_has_been_time_to_roll_it(store, wait_s, drawn):
    playing = answered_by_near(store, lambda playing: playing.lay(("hull", LEFT, 0)))
    assert playing.wait(wait_s).lay(("crew", RIGHT, 0)).taken == ["hull"]
    assert (len(playing.battle["Ruby"].statuses), playing.question is None) == (drawn, bool(drawn))
