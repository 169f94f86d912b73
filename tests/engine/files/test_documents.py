"""The reader, held against a model with every kind of field that a fleet or deck has."""

import codecs
import enum
import unicodedata
from typing import Annotated, Literal

import pytest
from pydantic import Field, TypeAdapter, field_validator, model_validator

from engine.files.documents import document_text, parse_document, read_document, write_document
from engine.files.fields import (
    DiceValue,
    Document,
    FileValue,
    Millimetres,
    Name,
    Paces,
    Problem,
    Text,
    Whole,
)
from engine.files.problems import NewerFormat, checked
from engine.refusals.errors import BadInput, TooLarge
from engine.text import Wording, verbatim
from tests.support.fuzz import fuzz


class Rig(enum.StrEnum):
    SQUARE = "square_rigged"
    STEAM = "steam"


class Damage(FileValue):
    type: Literal["damage"]
    damage: Whole = Field(ge=1)


class Drift(FileValue):
    type: Literal["set_adrift"]
    paces: Paces


Effect = Annotated[Damage | Drift, Field(discriminator="type")]


class Sail(FileValue):
    masts: Whole


class Engine(FileValue):
    boilers: Whole


class Ship(FileValue):
    name: Name
    rig: Rig = Rig.SQUARE
    armour: DiceValue = 5
    speed: Paces = 6
    draught_mm: Millimetres = Field(default=0, ge=0)
    flies: bool = False
    escape: DiceValue | None = 6
    shots: Whole | Literal["unlimited"] = 1
    guns: dict[Literal["port", "starboard"], Whole] = {}
    ranges: tuple[Paces, ...] = ()
    drive: Sail | Engine | None = None
    effects: tuple[Effect, ...] = ()

    @field_validator("name")
    @classmethod
    def _not_cursed(cls, name):
        if name == "Jonah":
            raise Problem(verbatim("Unlucky name."))
        return name


class Fleet(Document):
    title: Text
    ships: tuple[Ship, ...] = Field(alias="ship")

    @model_validator(mode="after")
    def _none_too_fast(self):
        for index, ship in enumerate(self.ships):
            if ship.speed > 30:
                raise Problem(verbatim("Too fast."), "ships", index, "speed")
        return self


CLEAN = """\
format = 1
title = "Flotte d’été"

[[ship]]
name = "Sémillante"
rig = "square_rigged"
armour = 4
speed = 7.5
draught_mm = 63.5
flies = true
shots = "unlimited"
guns = { port = 3, starboard = 2 }
ranges = [6, 12.5]
drive = { boilers = 2 }
effects = [
  { type = "damage", damage = 2 },
  { paces = 1.5, type = "set_adrift" },
]

[[ship]]
name = "Gull"
speed = 9
"""


def read(text):
    return parse_document(text if isinstance(text, bytes) else text.encode(), Fleet, "fleet.toml")


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1)


def refusal(text):
    with pytest.raises(BadInput) as caught:
        read(text)
    return str(caught.value)


def test_the_clean_file_is_read_whole():
    fleet = read(CLEAN)
    assert fleet.title.en == "Flotte d’été"
    assert fleet.ships == (
        Ship(
            name="Sémillante", armour=4, speed=7.5, draught_mm=63.5, flies=True, shots="unlimited",
            guns={"port": 3, "starboard": 2}, ranges=(6, 12.5), drive=Engine(boilers=2),
            effects=(Damage(type="damage", damage=2), Drift(type="set_adrift", paces=1.5)),
        ),
        Ship(name="Gull", speed=9),
    )  # fmt: skip


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_any_encoding_and_line_end_gives_the_same_values_and_lines(encoding, line_end):
    assert read(CLEAN.replace("\n", line_end).encode(encoding)) == read(CLEAN)
    assert "line 22:" in refusal(edited("speed = 9", "sped = 9").replace("\n", line_end).encode(encoding))


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.encode().replace("Sém".encode(), "Sém".encode("cp1252")),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace(" = ", "\u00a0=\u202f").replace("\n", " \u00a0\n\t"),
        CLEAN.rstrip() + "\x1a",
    ],
    ids=["marked-big-endian", "two-encodings", "decomposed", "odd-spaces", "dos-end"],
)
def test_other_ways_of_saving(saved):
    assert read(saved) == read(CLEAN)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("format = 1", 'FORMAT = "1"'),
        ("[[ship]]", "[[ Ship ]]"),
        ("[[ship]]", "\ufeff[[SHIP]]"),
        ("draught_mm", "Draught mm"),
        ("draught_mm", "draught-mm"),
        ("draught_mm", "“draught_mm ”"),
        ("port = 3", "PORT = '3'"),
        ('"square_rigged"', '" Square-Rigged "'),
        ('"square_rigged"', "square rigged"),
        ('"unlimited"', '"Unlimited"'),
        ('type = "damage", damage = 2', 'Type = "DAMAGE", Damage = "2"'),
        ('paces = 1.5, type = "set_adrift"', "paces = 1,5, type = “Set adrift”"),
        ('paces = 1.5, type = "set_adrift"', "type = 'set_adrift', paces = 1,5 in"),
        ("{ boilers = 2 }", "{\n Boilers = 2.0,  # new\n}"),
        ('"Sémillante"', "“Sémillante”"),
        ('"Sémillante"', '"Sémillante” # the flagship'),
        ('"Sémillante"', "«\u00a0Sémillante\u00a0»"),
        ('"Sémillante"', '"\u200bSémillante\u00a0"'),
        ('"Flotte d’été"', "\u2018Flotte d’été’"),
        ('"Gull"', "Gull"),
        ("armour = 4", 'armour = "4+"'),
        ("armour = 4", "armour = 4 +  # was 5"),
        ("7.5", "7,5"),
        ("7.5", '"7,50"'),
        ("7.5", "7½ paces"),
        ("7.5", "19,05 cm"),
        ("63.5", '2.5"'),
        ("63.5", '"2 1/2 inches"'),
        ("63.5", "2,5 pouces"),
        ("63.5", "6.35CM"),
        ("true", "TRUE"),
        ("true", '"oui"'),
        ("true", "Sì"),
        ("[6, 12.5]", '[6 in, "12,5",]'),
    ],
)
def test_untidy_typing_gives_the_clean_result(old, new):
    assert read(edited(old, new)) == read(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("armour", "armor", 7, "Did you mean “armour”?"),
        ('name = "Gull"', 'nmae = "Gull"', 21, "Did you mean “name”?"),
        ("[[ship]]", "[[shipp]]", 4, "Did you mean “ship”?"),
        ("boilers", "xyz = 1, boilers", 14, "The keys are boilers"),
        ("port =", "prot =", 12, "Did you mean “port”?"),
        ('name = "Gull"\n', "", 20, "The key “name” is missing"),
        ("speed = 9", "format = 1", 22, "belongs at the top"),
        ("speed = 9", "speed = 9\nspeed = 8", 23, "“speed” is given twice"),
        ("speed = 9", "speed = 9\nSpeed = 8", 23, "“speed” is given twice"),
        ('"square_rigged"', '"oars"', 6, "The choices are square_rigged and steam"),
        ('"set_adrift"', '"set_adrfit"', 17, "Did you mean “set_adrift”?"),
        ('type = "damage"', 'tpye = "damage"', 16, "Did you mean “type”?"),
        ('type = "damage", ', "", 16, "The key “type” is missing"),
        ("damage = 2", "damage = 0", 16, "“damage” must be at least 1, not 0"),
        ("paces = 1.5", "pace = 1.5", 17, "Did you mean “paces”?"),
        ("boilers = 2", 'boilers = "two"', 14, "“boilers” must be a whole number"),
        ("boilers = 2", "boilers = 2,5", 14, "“boilers” must be a whole number"),
        ("boilers = 2", "boilers = 2+", 14, "“boilers” must be a whole number"),
        ("armour = 4", "armour = 8+", 7, "at most 7"),
        ("armour = 4", "armour = true", 7, "must be a dice value"),
        ("63.5", "1,524", 9, "could mean 1524 or 1.524"),
        ("63.5", "3 cubits", 9, "must be a length"),
        ("63.5", "-1", 9, "at least 0 mm"),
        ("63.5", "nan", 9, "finite number, not nan"),
        ("63.5", "Infinity", 9, "finite number, not Infinity"),
        ("true", "maybe", 10, "true or false"),
        ("[6, 12.5]", "[6, 12,5]", 13, "may be decimal commas"),
        ("[6, 12.5]", "[6 120]", 13, "A comma or a closing ] is missing"),
        ("[6, 12.5]", "[6, 12.5", 13, "needs a closing ]"),
        ("[6, 12.5]", "6", 13, "must be a list"),
        ("damage = 2 },", "damage = 2 }", 17, "A comma or a closing ] is missing"),
        ('"Gull"', '"Gull', 21, "never closed"),
        ('"Gull"', 'Gull"', 21, "quotation marks"),
        ('"Gull"', "Gull #2", 21, "quotation marks"),
        ('"Gull"', '"Gull\\Tern"', 21, "backslash"),
        ('"Gull"', '"  "', 21, "cannot be empty"),
        ('"Gull"', '"Gu\0ll"', 21, "control character"),
        ("speed = 9", "speed: 9", 22, "key = value"),
        ("speed = 9", "speed =", 22, "A value is missing"),
        ('"Gull"', '"Jonah"', 21, "Unlucky name."),
        ("speed = 9", "SPEED = 31", 22, "Too fast."),
        ("format = 1", "format = 99\nnovelty = 1", 1, "format 99, from a newer Weathergage"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(old, new, line, cause):
    said = refusal(edited(old, new))
    assert said.startswith(f"fleet.toml, line {line}: ")
    assert cause in said


def test_a_refusal_is_worded_in_the_readers_language():
    with pytest.raises(BadInput) as caught:
        read(edited("armour", "armor"))
    french, italian = (" ".join(Wording(tongue)(caught.value.message).split()) for tongue in ("fr", "it"))
    assert french == "fleet.toml, ligne 7 : La clé « armor » est inconnue ici. Vouliez-vous dire « armour » ?"
    assert italian == "fleet.toml, riga 7: La chiave «armor» non è prevista qui. Intendevi «armour»?"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not plain text"),
        (b"PK\3\4", "not plain text"),
        (b"{\\rtf1\\ansi", "not plain text"),
        (CLEAN.encode("utf-16")[:-1], "damaged"),
    ],
)
def test_what_is_no_text_file_is_refused(content, cause):
    assert cause in refusal(content)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    (tmp_path / "fleet.toml.txt").write_text("")
    with pytest.raises(BadInput, match=r"no file called .*fleet.toml. Did you mean fleet.toml.txt"):
        read_document(tmp_path / "fleet.toml", Fleet)
    with pytest.raises(BadInput, match="is a folder"):
        read_document(tmp_path, Fleet)


def test_a_newer_file_is_not_overwritten_but_a_broken_one_is(tmp_path):
    path = tmp_path / "fleet.toml"
    path.write_text("format = 99\n")
    with pytest.raises(NewerFormat):
        write_document(path, read(CLEAN))
    assert path.read_text() == "format = 99\n"
    path.write_text("[[[")
    write_document(path, read(CLEAN))
    assert read_document(path, Fleet) == read(CLEAN)


def test_what_could_not_be_read_back_is_not_written(tmp_path):
    with pytest.raises(BadInput, match="Too fast"):
        write_document(tmp_path / "fleet.toml", read(CLEAN).but(ships=(Ship(name="Gull", speed=99),)))
    assert not list(tmp_path.iterdir())


def test_none_survives_where_it_is_not_the_default():
    fleet = Fleet(title="Few", ships=(Ship(name='The "Gull" \\ #2', escape=None),))
    assert read(document_text(fleet)) == fleet


def test_whatever_the_fuzzed_reader_accepts_round_trips():
    accepted = fuzz(read, CLEAN.encode())
    assert len(accepted) > 10
    for fleet in accepted:
        assert read(document_text(fleet)) == fleet == Fleet.model_validate(fleet.model_dump(mode="json"))


def test_an_editors_form_is_tidied_and_its_faults_named_by_path():
    form = {"title": "Few", "ships": [{"name": "Gull", "armour": "4+", "escape": ""}]}
    assert checked(Fleet, form, "form").ships == (Ship(name="Gull", armour=4, escape=None),)
    with pytest.raises(BadInput, match=r"form: “ship.0.armour” must be a dice value"):
        checked(Fleet, form | {"ships": [{"name": "Gull", "armour": "x"}]}, "form")
    with pytest.raises(TooLarge, match="60 characters"):
        checked(Ship, {"name": "x" * 61}, "form")


@pytest.mark.parametrize(
    ("data", "cause"),
    [({"type": "sink"}, "damage and set_adrift"), ({}, "“type” is missing"), ([], "group of keys")],
)
def test_a_type_adapter_is_explained_too(data, cause):
    with pytest.raises(BadInput, match=cause):
        checked(TypeAdapter(Effect), data, "request")


def test_the_schema_gives_editors_units_and_bounds():
    fields = Fleet.model_json_schema()["$defs"]["Ship"]["properties"]
    assert [fields[key]["unit"] for key in ("armour", "speed", "draught_mm")] == ["dice", "paces", "mm"]
    assert (fields["draught_mm"]["minimum"], fields["draught_mm"]["maximum"]) == (0, 100_000)
