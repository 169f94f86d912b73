import pytest

from engine.core.deck_files import pictures_in
from engine.files.documents import parse_document
from engine.games.dreadfleet.documents.cards import DamageDeck, FateDeck
from engine.refusals.errors import BadInput, Stale
from engine.text import ENGLISH
from tests.support.dreadfleet import EAST, Battle, abeam, at, escort, ship

UNTYPED = [{"picture": "a", "copies": 3}, {"picture": "b"}]
NEAR = [ship("Near", abeam(3)), ship("Far", at(1300, 1000))]


def fired_at(blue, count, **more):
    battle = Battle(None, blue, damage=UNTYPED, **more).activate("Ruby").sail("Ruby", 1)
    return battle.send("end-move", piece="Ruby", target=blue[0][0]["name"]).send("outcome", cards=count)


def lay(battle, card):
    battle.referee.submit(battle.prompt.card.naming(card))
    return battle


@pytest.mark.parametrize(
    ("model", "card", "key"),
    [(FateDeck, "title = 'A'", "strength"), (DamageDeck, "title = 'A'", "kind"), (DamageDeck, "", "title")],
)
def test_only_a_picture_can_stand_in_for_what_is_typed(model, card, key):
    assert parse_document(b"[[card]]\npicture = 'a1'", model, "deck.toml").cards[0].picture == "a1"
    with pytest.raises(BadInput) as refusal:
        parse_document(f"[[card]]\n{card}".encode(), model, "deck.toml")
    assert f"needs “{key}”, unless it has a picture" in ENGLISH(refusal.value.message)


def test_an_untyped_fate_card_is_shown_and_players_say_what_wind_it_leaves():
    battle = Battle(fate=UNTYPED, until="fate")
    command = battle.prompt.card.naming(1)
    lay(battle, 1)
    assert battle.told == "Red draws “Fate card 2”."
    assert (pictures_in(battle.prompt.text), battle.prompt.card) == (("b",), None)
    battle.next().choose("Strength 4")
    assert (battle.state.mark, battle.state.strength, battle.prompt.seat) == (EAST, 4, "blue")
    with pytest.raises(Stale):
        battle.referee.submit(command)


@pytest.mark.parametrize("cards", ["own", "box"])
def test_the_kind_of_an_untyped_damage_card_is_asked_once_a_game(cards):
    battle, asked = fired_at(NEAR, 3, cards=cards), []
    while battle.state.agenda[0].kind == "damage":
        if battle.prompt.card:
            lay(battle, 0)
        else:
            asked += pictures_in(battle.prompt.text)
            battle.choose("Hull card")
    assert battle.value("Near", "hull") == 1
    assert "a" in asked
    assert len(asked) == len(set(asked))


def test_an_escort_passes_over_a_card_that_proves_special():
    battle = lay(fired_at([escort("Boat", abeam(3)), NEAR[1]], 1), 1).choose("Special card")
    assert battle.told == "Boat discards “Damage card 2” and draws again."
    assert (battle.prompt.card.count, battle.prompt.card.passed_over) == (1, (1,))


def test_in_light_cards_go_to_the_ship_fired_at_before_the_press_or_after_it():
    damage = [{"picture": "a", "kind": "hull", "copies": 3}, {"picture": "b"}]
    battle = Battle(None, NEAR, mode="light", damage=damage)
    lay(battle.sail("Ruby", 1), 0)
    assert (battle.value("Near", "hull"), battle.labels[0]) == (3, "Fire at Near")
    lay(battle.next(), 1).choose("Crew card")
    assert (battle.value("Near", "crew"), battle.prompt.seat) == (3, "blue")


def test_in_light_no_card_is_taken_before_any_shot_or_once_play_has_moved_on():
    battle = Battle(None, NEAR, mode="light", damage=UNTYPED)
    battle.sail("Ruby", 1).next().sail("Far", 2)
    assert battle.prompt.card.command["piece"] == "Near"
    assert battle.next().state.last_target is None
    assert Battle(mode="light").prompt.card is None
