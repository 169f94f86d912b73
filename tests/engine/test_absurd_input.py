"""No game's files or commands can ask for absurd work, or leave a game that cannot be shown."""

import random

import pytest

from engine.core.codec import parse_command, parse_events
from engine.core.commands import TABLE_COMMANDS, UNDO_COMMANDS, Note, Undo
from engine.core.journal import Journal
from engine.core.registry import find_game, game_names
from engine.core.seats import TABLE, Viewer
from engine.files.documents import parse_document
from engine.games.dreadfleet.documents.cards import DamageDeck, FateDeck
from engine.refusals import limits
from engine.refusals.errors import BadInput, WeathergageError
from engine.text import ENGLISH
from tests.support.capped import refusal_under_cap
from tests.support.playout import press_next, start, tidy

every_game = pytest.mark.parametrize("name", game_names())


def parts(schema, key=""):
    """Every part of a JSON schema, with the name of the field that it belongs to."""
    if isinstance(schema, dict):
        yield key, schema
        for word, part in schema.items():
            if word == "properties":
                for field, inner in part.items():
                    yield from parts(inner, field)
            else:
                yield from parts(part, key)
    elif isinstance(schema, list):
        for part in schema:
            yield from parts(part, key)


@every_game
def test_every_count_in_a_games_files_has_a_ceiling(name):
    game = find_game(name)
    schemas = [model.model_json_schema() for model in (game.options_type, *game.documents.values())]
    counts = [(key, part) for key, part in parts(schemas) if part.get("type") == "integer"]
    unbounded = {key for key, part in counts if not part.keys() & {"maximum", "enum", "const"}}
    assert counts
    assert unbounded <= {"id", "marker_ids"}, "a marker's id is checked against the table's dictionary"


@every_game
def test_no_command_takes_more_dice_than_the_limit(name):
    schemas = [model.model_json_schema() for model in find_game(name).commands]
    lists = [part for _, part in parts(schemas) if part.get("type") == "array"]
    assert max((part.get("maxItems", 10**9) for part in lists), default=0) <= limits.DICE


@pytest.mark.parametrize(("deck", "fields"), [(FateDeck, "strength = 1"), (DamageDeck, 'kind = "hull"')])
def test_a_deck_is_limited_counting_every_copy(deck, fields):
    card = f'[[card]]\ntitle = "Squall"\n{fields}\ncopies = {{}}\n'
    full = card.format(50) * 10
    assert len(parse_document(full.encode(), deck, "deck.toml").cards) == 10
    with pytest.raises(BadInput, match="has 501 cards, and the limit is 500"):
        parse_document((full + card.format(1)).encode(), deck, "deck.toml")


def test_a_million_copies_of_a_card_are_refused_under_a_cap():
    said = refusal_under_cap(
        """parse_document(b'[[card]]\\ntitle = "A"\\nkind = "hull"\\ncopies = 1000000', DamageDeck, "f")""",
        setup="""
            from engine.games.dreadfleet.documents.cards import DamageDeck
            from engine.files.documents import parse_document
        """,
        megabytes=30,
        seconds=1,
    )
    assert ("line 4" in said, "60" in said) == (True, True), said


def extreme(schema, definitions, rng, names):
    """A value that fits a schema, with its numbers at the very edge."""
    schema = definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    def of(part):
        return extreme(part, definitions, rng, names)

    match schema:
        case {"anyOf": options} | {"oneOf": options}:
            return of(rng.choice(options))
        case {"const": value}:
            return value
        case {"enum": values}:
            return rng.choice(values)
        case {"minimum": least, "maximum": most}:
            return rng.choice((least, most))
        case {"type": "integer" | "number"}:
            return rng.choice((0, 1, -1, 300, 10**30))
        case {"type": "string"}:
            return rng.choice(names)
        case {"type": "boolean"}:
            return rng.random() < 0.5
        case {"prefixItems": items}:
            return list(map(of, items))
        case {"items": item}:
            return [of(item) for _ in range(rng.randrange(4))]
        case {"properties": fields}:
            needed = {"type", *schema.get("required", ())}
            given = (
                key for key in fields if key in needed or (key not in ("prompt", "id") and rng.random() < 0.5)
            )
            return {key: of(fields[key]) for key in given}
    return None


@every_game
def test_an_extreme_command_is_refused_or_leaves_a_game_that_shows_and_replays(name):
    game, rng, taken = find_game(name), random.Random(1), 0
    models = [model for model in (*game.commands, *TABLE_COMMANDS) if model not in (*UNDO_COMMANDS, Note)]
    schemas = [model.model_json_schema() for model in models]
    with Journal() as journal:
        referee = start(game, journal=journal)
        seats = [seat.name for seat in referee.moment.seats]
        names = [*(piece.name for piece in referee.moment.match.board.table.pieces), *seats, "nobody"]
        for _ in range(6):
            for schema in schemas:
                viewer = rng.choice((TABLE, TABLE, Viewer(seats[0]), Viewer("of another game")))
                try:
                    referee.submit(extreme(schema, schema.get("$defs", {}), rng, names), viewer)
                except WeathergageError:
                    continue
                moment, taken = referee.moment, taken + 1
                assert moment.view(viewer).phases
                assert moment.prompts or moment.result
                assert parse_events(game, moment.change.events) == moment.events
                referee.submit(Undo())
            tidy(referee)
            press_next(referee)
    assert taken


def test_the_most_damage_that_can_be_set_can_be_shown():
    with Journal() as journal:
        referee = start(find_game("dreadfleet"), journal=journal)
        referee.submit({"type": "set-damage-dealt", "side": "blue", "cards": 9999})
        assert 9999 in [stat.value for panel in referee.moment.view(TABLE).panels for stat in panel.stats]


@pytest.mark.parametrize(("range_mm", "shown"), [(9999 * 25.4, "253974.6"), (-3 * 25.4, "-76.2")])
def test_a_tape_that_is_refused_is_quoted_without_rounding_error(range_mm, shown):
    with pytest.raises(BadInput) as refusal:
        parse_command(
            find_game("dreadfleet"), {"type": "tape", "firer": "A", "target": "B", "range_mm": range_mm}
        )
    assert ENGLISH(refusal.value.message).endswith(f"not {shown}.")
