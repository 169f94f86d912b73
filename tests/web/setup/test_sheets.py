"""Spreadsheets into the editor and out of it."""

import base64
import datetime
import io
import zipfile

import pytest

from engine.core.registry import every_game, library_of
from engine.files.sheets.parts import part_of
from engine.games.dreadfleet.documents.cards import FateDeck
from engine.refusals import limits
from web.setup.forms import form_of

FLEET = {"game": "dreadfleet", "kind": "fleet"}
FATE = {"game": "dreadfleet", "kind": "fate"}
GUILD = {**FLEET, "name": "lantern-guild"}
ROWS = [
    ["Name", "Speed", "Hull", "Armour", "Captain", "Command", "Sailing ship", "Base length (cm)", "Note"],
    ["Pétrel", "12", "4", "5+", "Reed, the elder", "3+", "yes", "12,5", 'Two "long"\nlines'],
    ["Gull", "9", "6", "4", "", "", "No", "", ""],
]


@pytest.fixture
def openpyxl():
    return pytest.importorskip("openpyxl")


def sent(api, content, place, value=None, **more):
    content = content.encode() if isinstance(content, str) else content
    value = value or api("GET", "file", **place)["value"]
    return {"value": value, "content": base64.b64encode(content).decode(), "source": "mine", **more}


def take(api, content, place=FLEET, value=None, **more):
    return api("POST", "file/sheet", sent(api, content, place, value, **more), **place)


def fault(api, content, place=FLEET, status=400):
    return api.refused(status, "POST", "file/sheet", sent(api, content, place), **place)["error"]


def as_text(rows, mark=",", end="\n"):
    def quoted(cell):
        return '"' + cell.replace('"', '""') + '"' if set(cell) & {mark, '"', "\n"} else cell

    return "".join(mark.join(map(quoted, row)) + end for row in rows)


def zipped(**members):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(f"{name}.xml", content)
    return saved.getvalue()


def as_ods(rows):
    spaces = " ".join(f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"' for x in ("table", "text"))
    gap = '<table:table-cell table:number-columns-repeated="3"/>'

    def line(row):
        cells = ("".join(f"<text:p>{part}</text:p>" for part in cell.split("\n")) for cell in row)
        return gap + "".join(f"<table:table-cell>{cell}</table:table-cell>" for cell in cells)

    body = "".join(f"<table:table-row>{line(row)}</table:table-row>" for row in rows)
    rest = f'<table:table-row table:number-rows-repeated="1048000">{gap}</table:table-row>'
    return zipped(content=f"<table:table {spaces}>{body}{rest}</table:table>")


def as_xlsx(openpyxl, **tabs):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(saved)
    return saved.getvalue()


def marker_ids(vessel):
    return [marker["id"] for marker in vessel["model"]["markers"]]


def test_a_hobbyists_sheet_makes_a_fleet_that_is_saved_only_when_asked(idle):
    before, free = idle("GET", "games/dreadfleet/files"), idle("GET", "file", **FLEET)["free_ids"]
    taken = take(idle, "Home Fleet\n\n" + as_text(ROWS))
    petrel, gull = taken["value"]["vessel"]
    assert taken["value"]["title"]["en"] == "Home Fleet"
    assert [petrel[key] for key in ("name", "speed", "hull", "armour", "sails")] == ["Pétrel", 12, 4, 5, True]
    assert (petrel["captain"]["name"], petrel["captain"]["command"]) == ("Reed, the elder", 3)
    assert (petrel["model"]["base"]["length_mm"], petrel["note"]["en"]) == (125, 'Two "long"\nlines')
    assert [marker["forward_mm"] for marker in petrel["model"]["markers"]] == [-74.5, 74.5]
    assert (gull["sails"], gull["captain"]["command"], gull["model"]["base"]["length_mm"]) == (False, 4, 100)
    assert marker_ids(petrel) + marker_ids(gull) == free[:4]
    assert (taken["notes"], taken["warnings"]) == (["New (2): Pétrel and Gull."], [])
    assert idle("GET", "games/dreadfleet/files") == before
    idle("PUT", "file", taken["value"], name="Home", **FLEET)


def test_every_way_of_saving_a_sheet_gives_the_same_fleet(idle):
    french = ["NOM", "vitesse", "Coque", "Blindage", "Capitaine", "Commandement", *ROWS[0][6:]]
    italian = ["Nave", "Velocita", "Scafo", "Corazza", "Capitano", "Comando", *ROWS[0][6:]]
    ways = {
        "pasted": as_text(ROWS, "\t", "\r\n"),
        "with a BOM": as_text(ROWS).encode("utf-8-sig"),
        "Unicode text": as_text(ROWS, "\t", "\r\n").encode("utf-16"),
        "from French Windows": ("sep=;\r\n" + as_text([french, *ROWS[1:]], ";", "\r\n")).encode("cp1252"),
        "in Italian": as_text([italian, *ROWS[1:]], ";"),
        "reordered": as_text([row[::-1] for row in ROWS]),
        "with gaps": as_text([gap for row in ROWS for gap in ([""] * 11, ["", row[0], "", *row[1:]])]),
        "with the headings again": as_text([*ROWS[:2], ROWS[0], ROWS[2]]),
        "with a row of units": as_text(
            [[*ROWS[0][:7], "Base length", "Note"], [*[""] * 7, "cm", ""], *ROWS[1:]]
        ),
        "LibreOffice": as_ods(ROWS),
    }
    expected = take(idle, as_text(ROWS))
    assert [way for way, content in ways.items() if take(idle, content) != expected] == []


def test_what_is_not_read_is_named(idle):
    rows = (
        'Ship\tArmourr\tPaint\tHull\t\nThe van\n"Old" Bess\t3+\tred\t5\t?\nGull\t4\tblue\t2\nTotal\t\t\t7\n'
    )
    taken = take(idle, rows)
    assert [(one["name"], one["armour"]) for one in taken["value"]["vessel"]] == [
        ('"Old" Bess', 3),
        ("Gull", 4),
    ]
    assert taken["notes"][0] == "The column “Armourr” was read as “Armour”."
    assert [warning.rpartition(": ")[2] for warning in taken["warnings"]] == ["C (Paint) and E.", "2 and 5."]


def test_what_the_sheet_does_not_mention_is_kept(idle):
    before = take(idle, "Name,Markers\nBeacon,32 33\nAnvil,34 35", GUILD)["value"]
    rows = "Name,Speed,Markers,Flagship\nNewcomer,7,,\nANVIL,13,,x\n"
    after = take(idle, rows, GUILD, before)["value"]
    anvil = {**before["vessel"][1], "name": "ANVIL", "speed": 13}
    assert after["vessel"][:-1] == [before["vessel"][0], anvil, *before["vessel"][2:]]
    assert (after["title"], after["flagship"]) == (before["title"], "ANVIL")
    ids = [number for vessel in after["vessel"] for number in marker_ids(vessel)]
    assert len(set(ids)) == len(ids) == 6

    fewer = take(idle, "Name\nBeacon", GUILD, after, removes_others=True)
    assert (fewer["value"]["vessel"], fewer["value"]["flagship"]) == (before["vessel"][:1], None)
    assert "ANVIL" in fewer["warnings"][0]


def test_a_copied_row_gets_markers_of_its_own_and_blank_cells_take_an_ability_away(idle):
    rows = 'Name,Markers,Ability 1\nTwin,"10, 11",Lucky\nBeacon,"10, 11",\n'
    twin, beacon = take(idle, rows, GUILD, removes_others=True)["value"]["vessel"]
    assert marker_ids(beacon) == [10, 11]
    assert marker_ids(twin) == idle("GET", "file", **GUILD)["free_ids"][:2]
    assert (twin["ability"][0]["title"]["en"], beacon["ability"], len(beacon["weapon"])) == ("Lucky", [], 1)


def test_a_card_keeps_its_picture_translations_and_effects(idle):
    deck = idle("GET", "file", name="rough-waters", **FATE)["value"]
    deck["card"][0]["picture"] = "abc"
    rows = "Titre;Qty;Wind strength\nLongue houle;3;1\n"
    after = take(idle, rows, FATE, deck)["value"]
    assert after["card"] == [{**deck["card"][0], "copies": 3, "strength": 1}, *deck["card"][1:]]


def test_a_column_of_words_never_replaces_an_effect_that_was_entered_in_full(idle):
    place = {**FATE, "name": "rough-waters"}
    before = idle("GET", "file", **place)["value"]
    rows = "Card,Title,Effect\n1,Long swell,Ships drift.\n2,Cross sea,\n"
    taken = take(idle, rows, place)
    *kept, reminder = taken["value"]["card"][0]["effect"]
    assert (kept, reminder["text"]["en"]) == (before["card"][0]["effect"], "Ships drift.")
    assert taken["value"]["card"][1:] == before["card"][1:]
    assert taken["warnings"][0].endswith("A (Card).")
    assert take(idle, rows, place, taken["value"])["value"] == taken["value"]
    assert take(idle, "Title,Effect\nLong swell,", place, taken["value"])["value"] == before


def test_effects_are_given_in_words_or_in_columns(idle):
    rows = [
        ["Card", "Strength", "Effect", "Effect 2", "Effect 2 Value", "Effect 2 By"],
        ["Fog", "2", "Nobody may signal, or cheer.", "Change a value", "speed", "-D3"],
    ]
    reminder, change = take(idle, as_text(rows), FATE)["value"]["card"][0]["effect"]
    assert (reminder["do"], reminder["text"]["en"]) == ("reminder", "Nobody may signal, or cheer.")
    assert (change["do"], change["value"], change["by"]) == ("change", "speed", "-D3")


def test_a_fault_names_the_row_the_column_and_the_cause(idle):
    faults = [
        (FLEET, "\nName,Speed\n\nGull,fast", "Row 4, column B (Speed):", "fast"),
        (FLEET, "Name;Armour\nGull;9+", "Row 2, column B (Armour):", "7"),
        (FLEET, "Name,Hull\nGull,2\ngull,3", "Row 3, column A (Name):", "gull"),
        (FLEET, "Name,Hull,Crew\nGull,2,2\n,3,3", "Row 3, column A (Name):", "must be given"),
        (FLEET, "Name,Flies\nGull,often", "Row 2, column B (Flies):", "yes or no"),
        (FLEET, "Name,Kind\nGull,raft", "Row 2, column B (Kind):", "Escort"),
        (FLEET, "Name,Hull,Coque\nGull,2,3", "Row 1, column C (Coque):", "Column B (Hull)"),
        (FLEET, f"Name\n{'x' * 61}", "Row 2, column A (Name):", "60"),
        (FLEET, "Name,Speed,Hull\nGull,2,5,4", "Row 2:", "more cells"),
        (FLEET, 'Name,Hull\nTern,1\n"Gull,2\nSkua,3', "Row 3:", "quotation mark"),
        (FLEET, "Name,Note\nGull,#REF!", "Row 2, column B (Note):", "#REF!"),
        (FLEET, "Admiral,99\nName,Hull\nGull,2", "Row 1, column B (Admiral):", "99"),
        (FLEET, "Gull,12,4", "No row of headings", "“Name”"),
        (FLEET, "Name,Hull", "There is nothing under", "row 1"),
        (FLEET, b"\xd0\xcf\x11\xe0 old", "mine cannot be read", ".xlsx"),
        (FLEET, zipped(content="<broken"), "mine cannot be read", ".xlsx"),
        (FATE, "Title,Copies\nFog,2", "Row 2:", "“Wind strength” must be given"),
        (FATE, "Title,Strength,Effect,Effect by\nFog,2,wound,1", "Row 2, column D (Effect by):", "blank"),
    ]
    for place, content, where, cause in faults:
        error = fault(idle, content, place)
        assert error.startswith(where), error
        assert cause in error


def test_a_sheet_past_a_limit_is_refused(idle):
    assert "2,000" in fault(idle, b"x" * (limits.SHEET_BYTES + 1), status=413)
    assert "too much" in fault(idle, zipped(content=" " * (limits.SHEET_UNPACKED_BYTES + 1)), status=413)
    assert "at most 30" in fault(idle, "Name\n" + "Gull\n" * 31, status=413)
    assert "2,000 rows" in fault(idle, "Name\nTern" + "\n" * limits.SHEET_ROWS + "Gull")


def test_the_right_tab_of_a_workbook_is_read_and_a_date_is_refused(idle, openpyxl):
    ships = [["Name", "Speed", "Flies"], [1805, 12.0, True]]
    taken = take(idle, as_xlsx(openpyxl, Paints=[["Name"], ["Ochre"]], Ships=ships))
    assert [(one["name"], one["speed"], one["flies"]) for one in taken["value"]["vessel"]] == [
        ("1805", 12, True)
    ]
    assert taken["warnings"] == ["Only the tab “Ships” was read, and not Paints."]
    dated = as_xlsx(openpyxl, Cards=[["Title", "Strength"], [datetime.date(2026, 1, 2), 1]])
    assert fault(idle, dated, FATE).startswith("Row 2, column A (Title): The spreadsheet has turned")


def test_every_sample_reads_back_from_its_download(idle, openpyxl):
    languages, kinds = ["en", "fr", "it"], set()
    for game in every_game():
        for kind in game.documents:
            for name in library_of(game, idle.station.folder.path).names(kind):
                languages.append(languages.pop(0))
                place = {"game": game.name, "kind": kind, "name": name, "lang": languages[0]}
                for part, sheet in enumerate(idle("GET", "file/sheets", **place)["sheets"]):
                    value = idle("GET", "file", **place)["value"]
                    blank = value if sheet["at"] else idle("GET", "file", game=game.name, kind=kind)["value"]
                    workbook = idle.send("GET", "file.xlsx", part=part, **place).data
                    taken = take(idle, workbook, {**place, "part": part}, blank)
                    assert (taken["value"], taken["warnings"]) == (value, []), place
                    kinds.add(kind)
    assert kinds >= {"fleet", "fate", "damage", "armies", "rules"}
    assert "scenario" not in kinds


def test_text_stays_text_in_a_download(idle, openpyxl):
    titles = [
        "=SUM(A1)",
        "+1 Speed",
        "1/2",
        "-",
        "@home",
        "007",
        "none",
        "Total",
        "TRUE",
        "#N/A",
        "Title",
        "a\nb",
    ]
    sight = {"do": "sight", "paces": 2.5, "turns": None}
    cards = [{"title": title, "strength": 1, "effect": [sight]} for title in titles]
    place = {**FATE, "name": "Odd"}
    idle("PUT", "file", {"card": [*cards, {"picture": "12"}]}, **place)
    workbook = idle.send("GET", "file.xlsx", **place).data
    column = next(
        one for one in openpyxl.load_workbook(io.BytesIO(workbook)).active.columns if one[0].value == "Title"
    )
    cells = [(cell.value, cell.data_type, cell.number_format) for cell in column[1 : len(titles) + 1]]
    assert cells == [(title, "s", "@") for title in titles]
    assert take(idle, workbook, FATE)["value"] == idle("GET", "file", **place)["value"]


def test_other_games_need_no_code_of_their_own(idle):
    army = "Points,900\nUnit,Frontage,Depth,Special rules\nPikes,10 cm,60,scouts; Stubborn\nHero,,,\n"
    value = take(idle, army, {"game": "boarding-action", "kind": "armies"})["value"]
    pikes, hero = value["unit"]
    assert (value["points"], pikes["tray"]["width_mm"], pikes["rules"]) == (900, 100, ["scout", "stubborn"])
    assert (len(pikes["tray"]["marker_ids"]), hero["tray"]) == (1, None)

    squadron = "Name,Class,Crew\nBellona,74,+1\n"
    (ship,) = take(idle, squadron, {"game": "signal-close-action", "kind": "fleet"})["value"]["ship"]
    assert (ship["rate"]["en"], ship["crew"], len(ship["markers"])) == ("74", 1, 2)

    place = {"game": "rule-set", "kind": "rules", "name": "trade-wind", "part": 1}
    before, after = (
        idle("GET", "file", **place)["value"],
        take(idle, "Name,Class,Hull\nWren,Frigate,7", place)["value"],
    )
    wren = after["fleet"][1]["ships"].pop()
    assert (wren["name"], list(wren["values"].values()), len(wren["markers"])) == ("Wren", [7], 2)
    assert after == before


def test_cards_beside_a_column_of_names_is_an_effects_number_of_cards(api):
    sheet = "Card;Type;Effect;Cards\nMagazine;Special;damage;D3"
    [card] = take(api, sheet, {"game": "dreadfleet", "kind": "damage"})["value"]["card"]
    assert (card["title"]["en"], card["effect"][0]["cards"]) == ("Magazine", "D3")


def test_an_ability_may_be_given_in_plain_words(api):
    [vessel] = take(api, "Ship,Ability,Ability effect\nGull,Lucky,Roll one die again")["value"]["vessel"]
    assert vessel["ability"][0]["effect"][0]["text"]["en"] == "Roll one die again"


def test_what_an_effect_does_comes_before_the_ways_to_narrow_it():
    effects = part_of(form_of(FateDeck, "dread"), {}).at("card").item.at("effect").item
    assert [part.key for part in effects.at("change").parts][2:6] == ["value", "by", "turns", "within"]
