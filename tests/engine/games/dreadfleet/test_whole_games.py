import json
import random
import re
from pathlib import Path

import pytest

from engine.core.codec import parse_command
from engine.core.registry import library_of
from engine.core.seats import TABLE, Viewer
from engine.files.documents import document_text, parse_document
from engine.games.dreadfleet.game import GAME
from engine.games.dreadfleet.options import HouseRules, Options
from engine.refusals.errors import AgainstRules, BadInput, NotAllowed, WeathergageError
from engine.table import Mat, Table
from engine.text import ENGLISH
from tests.support.dreadfleet import (
    BOX,
    MAT,
    Battle,
    abeam,
    check_battle,
    meddling_answer,
    random_battle,
    ship,
    unsteady_hand,
)
from tests.support.fuzz import fuzz
from tests.support.playout import play_out, press_next, random_answer, start, tidy, word_everything

SAMPLES = [(kind, name) for kind in GAME.documents for name in library_of(GAME).names(kind)]


@pytest.mark.parametrize("seed", range(4))
def test_random_games_end_conserve_replay_and_undo(seed):
    def check(moment):
        check_battle(moment)
        if moment.revision % 10 == 0:
            word_everything(moment)

    end, _ = play_out(random_battle(seed), seed, unsteady_hand, meddling_answer, check)
    assert end.view(TABLE).phase == "finished"


def test_the_demo_opens_with_a_shot_for_every_ship():
    moment = start(GAME).moment
    for name in moment.match.state.terms.sides.keys() & moment.situation.poses.keys():
        best = moment.inspect(TABLE, name).rulings[0]
        assert (best.answer, bool(best.dice and best.needs and best.reasons)) == ("yes", True)
        assert sum(chance.probability for chance in best.odds) == pytest.approx(1)


@pytest.mark.parametrize("camera", [True, False])
def test_next_alone_steps_through_every_phase_of_the_demo_and_ends_it(camera):
    referee, phases = start(GAME), []
    while not referee.moment.result:
        tidy(referee) if camera else referee.see({})
        phases.append(referee.moment.match.state.phase)
        press_next(referee)
    # The Status phase stops only for a card that players must apply.
    stops = [phase for phase in dict.fromkeys(phases) if phase != "status"]
    assert stops == ["initiative", "fate", "action", "monsters", "end"]
    assert len(phases) < 250


def test_undo_cannot_fish_for_better_dice_or_cards():
    battle = Battle(
        blue=[ship("Sapphire", abeam(3), armour=7), ship("Opal", abeam(-7), armour=7)],
        dice="box",
        cards="box",
    )
    first = battle.send("end-move", piece="Ruby", target="Sapphire").told
    battle.send("undo").send("set-value", piece="Opal", stat="speed", value=3)
    assert battle.send("end-move", piece="Ruby", target="Opal").told == first.replace("Sapphire", "Opal")


def test_a_seat_concedes_only_for_itself_and_undo_reopens_the_game():
    battle = Battle()
    with pytest.raises(NotAllowed):
        battle.referee.submit({"type": "concede", "side": "red"}, Viewer("blue"))
    assert battle.send("concede", side="red").state.result.winners == ("blue",)
    with pytest.raises(AgainstRules):
        battle.send("set-wind", strength=2)
    assert battle.send("undo").labels == ["Activate Ruby"]


def test_an_eliminated_piece_can_be_brought_back():
    battle = (
        Battle().send("set-value", piece="Sapphire", stat="hull", value=0).send("bring-on", piece="Sapphire")
    )
    assert battle.next().value("Sapphire", "hull") == 4
    assert battle.labels == ["Activate Ruby"]


def test_any_command_at_any_moment_is_carried_out_or_refused_without_a_change():
    rng = random.Random(3)
    words = [
        "Halcyon",
        "Nocturne",
        "Dunlin",
        "Skylark",
        "Old Coil",
        "Treasure 1",
        "Wind gauge",
        "red",
        "hull",
        "?",
    ]
    values = [*words, "docked", "sunk", "anchored", "ahead", "full", 0, 1, 2, -1, 99, True, None, [6], [1, 2]]
    referee, taken, refusals = random_battle(2, last_turn=9), 0, set()
    kinds = [
        kind for kind in GAME.commands if "winner" not in kind.model_fields and kind.__name__ != "Concede"
    ]
    for _ in range(120):
        for kind in rng.choices(kinds, k=25):
            fields = [name for name in kind.model_fields if name not in ("type", "prompt", "id")]
            data = {
                name: rng.choice(words if name == "piece" else values)
                for name in fields
                if rng.random() < 0.8
            }
            before = referee.moment.match
            try:
                referee.submit(parse_command(GAME, {"type": kind.model_fields["type"].default, **data}))
                taken += 1
            except WeathergageError as refusal:
                refusals.add(ENGLISH(refusal.message))
                assert referee.moment.match is before
        check_battle(referee.moment)
        referee.submit({"type": "undo"} if referee.moment.result else random_answer(referee.moment, rng))
    assert min(taken, len(refusals)) > 50


@pytest.mark.parametrize(("kind", "name"), SAMPLES)
def test_samples_are_titled_in_three_languages_and_their_reader_survives_damage(kind, name):
    model = GAME.documents[kind]
    document = library_of(GAME).read(kind, name, model)
    assert '"fr": null' not in json.dumps(document.model_dump(mode="json"))
    assert '"it": null' not in json.dumps(document.model_dump(mode="json"))
    clean = document_text(document).encode()
    assert parse_document(clean, model, name) == document
    fuzz(lambda data: parse_document(data, model, name), clean, count=15)


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("fleet", 'title = "F"\n[[vessel]]\nname = "Gig"\nkind = "escort"', "at least one ship"),
        ("fleet", 'title = "F"\nflagship = "B"\n[[vessel]]\nname = "A"', "“B” is not a ship of this fleet"),
        ("fleet", 'title = "F"\n[[vessel]]\nname = "A"\n[[vessel]]\nname = "a"', "Two vessels"),
        ("fleet", 'title = "F"\n[[vessel]]\nname = "A"\nmother = "A"', "not an escort"),
        ("fate", '[[card]]\ntitle = "C"\nstrength = 1\n[[card.effect]]\ndo = "chnage"', "change"),
        ("damage", '[[card]]\ntitle = "C"\nkind = "hull"\n[[card.effect]]\ndo = "wind"', "wind"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(kind, text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_document(text.encode(), GAME.documents[kind], "mine.toml")


def test_a_clubs_own_pieces_become_the_fleets_and_a_piece_of_no_side_lends_its_model():
    pieces = [
        {"name": "Petrel", "side": "Pirates", **BOX},
        {"name": "Gull", "side": "pirates", "kind": "escort", **BOX},
        {"name": "Nocturne", **BOX},
    ]
    referee = start(GAME, Options(mode="full", dice="box"), Table(mat=MAT, piece=pieces))
    match = referee.moment.match
    assert [name for name, side in match.state.terms.sides.items() if side == "red"] == ["Petrel", "Gull"]
    assert (match.state.side_of("Nocturne"), match.board.table.piece("Nocturne").base.shape) == (
        "blue",
        "rectangle",
    )


@pytest.mark.parametrize("scenario", library_of(GAME).names("scenario"))
def test_every_scenario_fits_a_small_mat_and_a_small_dictionary(scenario):
    table = Table(mat=Mat(width_mm=900, height_mm=600), dictionary="DICT_APRILTAG_16h5")
    scene = start(GAME, Options(scenario=scenario, ready_deployed=True), table).moment.situation.scene
    for name in scene.pieces.keys() - {"Wind gauge"}:
        assert (scene.touching(name), scene.border_gap_mm(name) > 0) == ((), True)


def test_the_same_fleet_cannot_fight_itself():
    with pytest.raises(BadInput, match="Choose two different fleets"):
        start(GAME, Options(blue_fleet="amber-league"))


def test_the_manual_lists_every_house_rule_and_its_examples_can_be_read():
    docs = Path(__file__).parents[4] / "docs"
    rules_page = (docs / "dreadfleet.md").read_text(encoding="utf-8")
    assert [name for name in HouseRules.model_fields if f"`{name}`" not in rules_page] == []
    examples = re.findall(
        "```toml\n(.*?)```", (docs / "dreadfleet-files.md").read_text(encoding="utf-8"), re.S
    )
    for kind, example in zip(("fleet", "fate", "fleet", "scenario"), examples, strict=True):
        parse_document(example.encode(), GAME.documents[kind], kind)


def test_cards_may_be_typed_as_they_are_printed():
    fleet = 'Title = "F"\n[[Vessel]]\nname = "A"\nspeed = "12 paces"\narmour = "4+"\n'
    vessel = parse_document(fleet.encode(), GAME.documents["fleet"], "mine.toml").vessels[0]
    deck = '[[card]]\ntitle = "C"\nstrength = 1\n[[card.effect]]\ndo = "Change"\nvalue = "Speed"\nby = "-2"'
    effect = parse_document(deck.encode(), GAME.documents["fate"], "mine.toml").cards[0].effects[0]
    assert (vessel.speed, vessel.armour, effect.value, effect.by) == (12, 4, "speed", -2)
