"""From an empty data folder to a first ruling, and the editors, on a phone."""

from typing import Annotated, Literal

import pytest
from playwright.sync_api import expect
from pydantic import Field

from device.demo.set_up_hand import SimulatedHand
from device.pins import mock_pins
from device.station import DataFolder, Station
from engine.core.registry import find_game, library_of
from engine.files.documents import read_document
from engine.files.fields import Document, FileValue, Millimetres, Whole
from engine.refusals.errors import DeviceFault
from engine.table import Footprint, Table
from engine.text import say
from tests.support.boxes import KEY, client_with_key, serving
from tests.support.browser import serious_faults, small_targets, spilling
from tests.support.playing import press
from tests.support.setting_up import SMALL_MAT, empty_box
from tests.support.skirmish import POSES, TABLE
from tests.support.waiting import eventually
from vision.photos import encode_jpeg
from vision.simulated import SimulatedTable
from web.access import Access, Standing
from web.box import Box


@pytest.fixture
def served(tmp_path, phones):
    with empty_box(tmp_path, started=False) as box, serving(box) as origin:
        yield box, origin
        phones.close()


def opened(served, phones, screen, standing=None, **options):
    return phones.set_up(*served, screen, standing, **options)


def check(page):
    assert small_targets(page) == []
    assert spilling(page) == []
    assert serious_faults(page) == []


def go_on(page, title):
    """Checks the screen that is being left."""
    check(page)
    page.locator(".action-bar .grow").click()
    expect(page.locator("h1")).to_have_text(title)


def unfold(page, *titles):
    for title in titles:
        page.locator(".pleat > button", has_text=title).first.click()


def saved(box, game_name, kind, name):
    game = find_game(game_name)
    return library_of(game, box.station.folder.path).read(kind, name, game.documents[kind])


def test_a_colour_chosen_for_printing_is_there_among_the_pieces(served, phones):
    client_with_key(served[0]).put("/api/setup/mat", json=SMALL_MAT)
    page = opened(served, phones, "print")
    page.get_by_text("Colour of the cards: Black on white").click()
    page.get_by_role("button", name="Sea blue").click()
    expect(page.get_by_text("Tinted markers need")).to_be_visible()
    check(page)
    served[0].station.capture_loop.look_now()
    page.get_by_role("button", name="Match my mat").click()
    expect(page.get_by_text("Colour of the cards: Your own")).to_be_visible()
    page.get_by_label("Another").fill("#c9b68c")
    expect(page.locator(".tint ellipse")).to_have_attribute("fill", "#c9b68c")
    put = "async ([path, body]) => (await import('/static/lib/api.js')).request('PUT', path, body)"
    page.evaluate(put, ["/api/setup/mat", SMALL_MAT | {"width_mm": 1219, "depth_mm": 914, "camera_mm": 1400}])
    page.evaluate(put, ["/api/setup/games/signal-close-action/options", {}])
    page.goto("/setup#pieces")
    page.reload()
    expect(page.get_by_role("heading", name="Muster the pieces")).to_be_visible()
    expect(page.get_by_text("Colour of the cards: Your own")).to_be_visible()


def test_from_an_empty_folder_through_set_up_to_a_first_ruling(served, phones, monkeypatch):
    # The hand tires after two positions, so that the survey is still running when the page is reloaded.
    slide = SimulatedHand.slide_sheet
    monkeypatch.setattr(
        SimulatedHand, "slide_sheet", lambda hand, now: now.positions < 2 and slide(hand, now)
    )
    box, origin = served
    box.station.start()
    page = phones.open(origin)
    assert not page.evaluate("isSecureContext")
    page.get_by_label("Your name").fill("Ada")
    press(page, "Ask to join")
    eventually(lambda: box.station.panel.permission.asked)
    box.station.panel.press("measure")
    expect(page.locator("h1")).to_have_text("Set-up")

    go_on(page, "The mat")
    page.get_by_label("West to east").fill("36 in")
    page.get_by_label("South to north").fill("")
    press(page, "Next")
    expect(page.locator(".refusal")).to_have_text("“South to north” must be filled in.")
    page.get_by_label("South to north").fill("700")
    page.reload()
    expect(page.get_by_label("West to east")).to_have_value("36 in")
    go_on(page, "Aim the camera")
    page.wait_for_function("() => document.querySelector('.sights img')?.naturalWidth > 300")

    page.get_by_label("Lens above the mat").fill("110 cm")
    go_on(page, "Print the markers")
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("link", name="Everything for the table").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")

    box.simulation.table.hide_markers(5)
    go_on(page, "Lay the references")
    expect(page.locator(".findings")).to_contain_text("Not in view: 5.")
    box.simulation.table.hide_markers()
    expect(page.locator(".findings")).to_contain_text("Every reference is in view.")

    go_on(page, "Survey")
    press(page, "Start the survey")
    page.wait_for_selector(".role-guide")
    page.reload()
    press(page, "That will do")
    expect(page.locator(".well")).to_contain_text("The survey is good to")

    go_on(page, "Check with a ruler")
    press(page, "Demo: lay them for me")
    expect(page.get_by_label("The ruler reads")).to_have_value("300")
    press(page, "Compare with the box")
    expect(page.locator(".well")).to_contain_text("The box agrees with the ruler")

    go_on(page, "Trace the terrain")
    press(page, "Trace an island or a wreck")
    for x, y in ((150, 50), (190, 50), (170, 80)):
        page.locator(".chart").click(position={"x": x, "y": y})
    page.reload()
    expect(page.locator(".tracing circle")).to_have_count(3)
    check(page)
    press(page, "Save")
    expect(page.locator(".terrains")).to_contain_text("Island 1")

    go_on(page, "Align the ring")
    press(page, "Light the ring")
    page.locator(".dial").click(position={"x": 220, "y": 120})
    go_on(page, "Sound")
    assert box.station.settings.current.ring.north_led == 18
    go_on(page, "Pick the game")

    page.get_by_label("Start from the scenario’s places").check()
    go_on(page, "Muster the pieces")
    page.get_by_role("button", name="Halcyon").click()
    press(page, "Show a card to the camera")
    press(page, "Demo: lay a card for me")
    expect(page.locator("dialog")).to_contain_text("The camera sees markers")
    check(page)
    press(page, "Bind it to this card")
    expect(page.locator("dialog")).to_contain_text("It is bound to this card")
    press(page, "Close")
    check(page)
    press(page, "Start the game")

    ship = page.wait_for_selector("[data-piece=Halcyon]").bounding_box()
    page.mouse.click(ship["x"] + ship["width"] / 2, ship["y"] + ship["height"] / 2)
    expect(page.locator(".ruling").first).to_contain_text("Halcyon")
    table = read_document(box.station.folder.table, Table)
    assert (table.mat.width_mm, table.camera.height_mm) == pytest.approx((914.4, 1100))
    assert all(300 < x < 600 and y > 400 for x, y in table.terrain[0].outline_mm)
    assert box.station.referee.moment.sightings["Halcyon"].seen
    assert box.station.referee.moment.match.board.table.piece("Halcyon").markers == table.pieces[0].markers


def test_a_fleet_is_made_on_the_phone_and_nothing_typed_is_lost(served, phones):
    page = opened(served, phones, "files", scheme="dark")
    page.get_by_role("link", name="New").first.wait_for()
    check(page)
    page.get_by_role("link", name="New").first.click()
    page.get_by_label("Title").fill("<i>Home</i> Fleet")
    press(page, "Save")
    expect(page.locator(".refusal")).to_contain_text("“Name” must be filled in.")
    page.get_by_label("Name", exact=True).fill("Victory")
    press(page, "More: Speed")
    unfold(page, "Base and markers")
    press(page, "Put markers at bow and stern")
    expect(page.locator(".model-drawing .marker")).to_have_count(2)
    press(page, "Make a copy")
    page.get_by_label("Name", exact=True).first.fill("Victory")
    press(page, "Save")
    expect(page.locator(".refusal")).to_contain_text("Victory")
    check(page)
    press(page, "Undo")
    press(page, "Undo")
    page.reload()
    press(page, "Save")
    expect(page.locator(".action-bar")).to_contain_text("Saved")
    expect(page.locator("h1")).to_have_text("<i>Home</i> Fleet")
    [ship] = saved(served[0], "dreadfleet", "fleet", "<i>Home</i> Fleet").vessels
    assert (ship.name, ship.speed, [m.forward_mm for m in ship.model.markers]) == ("Victory", 11, [-62, 62])
    assert [marker.id for marker in ship.model.markers] == [32, 33]


def test_hexes_are_tapped_and_a_change_made_meanwhile_is_not_overwritten_unasked(served, phones):
    place = "game=mississippi-queen&kind=tiles&name=Sample+river"
    page = opened(served, phones, f"editor?{place}", language="it")
    page.locator(".cells g", has_text="C4").click()
    check(page)
    elsewhere = client_with_key(served[0])
    elsewhere.put(f"/api/setup/file?{place}", json=elsewhere.get(f"/api/setup/file?{place}").json["value"])
    press(page, "Salva")
    press(page, "Sovrascrivi")
    expect(page.locator(".action-bar")).to_contain_text("Salvato")
    assert saved(served[0], "mississippi-queen", "tiles", "Sample river").start["C4"] == "island"


class Guns(FileValue):
    does: Literal["guns"] = "guns"
    crew: Whole = 1


class Oars(FileValue):
    does: Literal["oars"] = "oars"
    crew: Whole = 1
    banks: Whole = 2


class Buoy(FileValue):
    x_mm: Millimetres
    y_mm: Millimetres


class Galley(Document):
    """Has each kind of field that the installed games lack or seldom use."""

    stores: dict[Literal["water", "wine"], Whole] = {}
    anchorage: tuple[Whole, Whole] = (0, 0)
    deck: Annotated[Guns | Oars, Field(discriminator="does")] = Guns(crew=7)
    base: Footprint = Footprint(shape="rectangle", length_mm=80, width_mm=20)
    buoy: Buoy | None = None


def test_a_game_yet_to_be_written_gets_an_editor_from_its_schema(served, phones, monkeypatch):
    monkeypatch.setitem(find_game("mississippi-queen").documents, "galley", Galley)
    page = opened(served, phones, "editor?game=mississippi-queen&kind=galley")
    page.get_by_label("Saved as").fill("Argo")
    unfold(page, "Stores", "Deck", "Base", "Buoy")
    page.get_by_label("Add: Stores").select_option("wine")
    page.get_by_label("Wine", exact=True).fill("12")
    page.get_by_label("Anchorage 2").fill("-4")
    press(page, "Oars")
    page.get_by_label("Shape").select_option(label="Any outline")
    page.get_by_role("button", name="4 corners").click()
    page.locator("dialog .chart").press("ArrowUp")
    page.locator("dialog .chart").press("Enter")
    press(page, "Done")
    press(page, "Place it on the chart")
    page.locator("dialog .chart").click()
    press(page, "Done")
    check(page)
    press(page, "Save")
    expect(page.locator(".action-bar")).to_contain_text("Saved")
    galley = saved(served[0], "mississippi-queen", "galley", "Argo")
    assert (galley.stores, galley.anchorage, galley.deck) == ({"wine": 12}, (0, -4), Oars(crew=7))
    assert (len(galley.base.outline_mm), galley.base.extent_mm) == (5, (80, 20))
    assert (galley.buoy.x_mm, galley.buoy.y_mm) == pytest.approx((762, 533), abs=10)


def test_a_photo_from_the_phone_gives_rulings_that_outlast_a_reload(served, phones):
    served[0].station.save_table(TABLE)
    page = opened(served, phones, "photo", language="fr")
    photo = {"name": "table.jpg", "mimeType": "image/jpeg", "buffer": b"not a photo"}
    page.set_input_files("input[type=file]", photo)
    expect(page.locator(".refusal")).to_contain_text("table.jpg")
    page.set_input_files(
        "input[type=file]", {**photo, "buffer": encode_jpeg(SimulatedTable(TABLE, POSES).render())}
    )
    expect(page.locator(".ruling")).to_contain_text("tribord")
    page.reload()
    page.get_by_role("button", name="Wraith", exact=True).click()
    expect(page.locator(".ruling")).to_contain_text("bâbord")
    check(page)


def test_a_phone_that_is_no_owner_is_told_so(served, phones):
    client_with_key(served[0]).put("/api/setup/mat", json=SMALL_MAT)
    page = opened(served, phones, "camera", standing=Standing(role="spectator"))
    expect(page.locator(".notice")).to_contain_text("owner")
    expect(page.locator("img")).to_have_count(0)


def test_with_no_camera_the_guide_says_so_and_offers_another(tmp_path, phones, monkeypatch):
    def unplugged(source, *_):
        raise DeviceFault(say("capture-none" if source == "auto" else "capture-no-ribbon"))

    monkeypatch.setattr("device.station.station.open_camera", unplugged)
    with Station(DataFolder(tmp_path), pins=mock_pins()) as station:
        station.start()
        box = Box(station, Access(station.folder.access, KEY))
        with serving(box) as origin:
            page = opened((box, origin), phones, "camera")
            expect(page.locator(".findings")).to_contain_text("No camera was found")
            page.get_by_label("Camera to use").select_option("pi")
            expect(page.locator(".findings")).to_contain_text("No Pi camera was found")
            check(page)
            phones.close()


def test_second_thoughts_about_the_camera_or_the_ring_change_nothing(served, phones):
    station = served[0].station
    station.start()
    station.source_is_fixed = False
    before = station.settings.update(camera={"focus": {"camera": "usb", "position": 1}})
    page = opened(served, phones, "camera")
    page.get_by_label("Camera to use").select_option("usb")
    press(page, "Cancel")
    expect(page.get_by_label("Camera to use")).to_have_value("auto")

    page.goto("/setup#ring")
    press(page, "Light the ring")
    page.get_by_role("slider").fill("90")
    station.panel.press("select")
    press(page, "Cancel")
    expect(page.get_by_role("button", name="Light the ring")).to_be_visible()
    assert station.settings.current == before


def test_references_follow_a_renamed_ship_and_a_copy_gets_a_name_and_markers_of_its_own(served, phones):
    owner = client_with_key(served[0])
    owner.put("/api/setup/mat", json={**SMALL_MAT, "width_mm": 1219, "depth_mm": 914})
    owner.put("/api/setup/games/dreadfleet/options", json={})
    owner.post("/api/setup/pieces/new-card", json={"name": "Halcyon"})
    before = saved(served[0], "dreadfleet", "fleet", "amber-league")
    page = opened(served, phones, "editor?game=dreadfleet&kind=fleet&name=amber-league")
    unfold(page, "Halcyon")
    expect(page.locator(".leaves .notice")).to_contain_text("Halcyon is bound to the card numbered 32 and 33")
    press(page, "Use the markers given here")
    press(page, "Cancel")
    name = page.get_by_label("Name", exact=True).first
    name.fill("")
    page.reload()
    unfold(page, "No. 1")
    name.press_sequentially("Marigold II")  # by way of another ship's name
    expect(page.get_by_label("Flagship").locator("option:checked")).to_have_text("Marigold II")
    press(page, "Make a copy")
    check(page)
    press(page, "Save")
    expect(page.locator(".findings")).to_contain_text("Marigold II keeps the card that it had as Halcyon.")
    check(page)
    fleet = saved(served[0], "dreadfleet", "fleet", "amber-league")
    first, copy, *others = fleet.vessels
    assert (fleet.flagship, first.name, copy.name) == ("Marigold II", "Marigold II", "Marigold II 2")
    mothers = [vessel.mother for vessel in before.vessels[1:]]
    assert "Halcyon" in mothers
    assert [one.mother for one in others] == [first.name if m == "Halcyon" else m for m in mothers]
    assert [marker.id for marker in copy.model.markers] == [34, 35]


def test_a_player_reaches_the_photo_from_the_menu_and_traces_an_island_on_it(served, phones):
    served[0].station.save_table(TABLE)
    served[0].station.start()
    page = phones.join(*served, Standing(role="table"))
    press(page, "Menu")
    page.get_by_role("link", name="Photo").click()
    photo = encode_jpeg(SimulatedTable(TABLE, POSES).render())
    page.set_input_files("input[type=file]", {"name": "table.jpg", "mimeType": "image/jpeg", "buffer": photo})
    expect(page.locator(".ruling")).to_contain_text("Nothing on the chart hides Wraith")
    check(page)
    press(page, "Trace an island or a wreck")
    chart = page.locator(".chart").bounding_box()
    for across, down in ((0.42, 0.15), (0.58, 0.15), (0.58, 0.85), (0.42, 0.85)):
        page.locator(".chart").click(position={"x": across * chart["width"], "y": down * chart["height"]})
    check(page)
    press(page, "Save")
    expect(page.locator(".ruling")).to_contain_text("No line of sight reaches Wraith")
    assert served[0].station.table == TABLE


def test_a_name_is_respelt_and_heard_on_the_phone_when_the_box_has_no_speaker(served, phones):
    page = opened(served, phones, "sound")
    expect(page.locator(".findings")).to_contain_text("--speak")
    page.evaluate("() => { window.said = []; speechSynthesis.speak = (one) => said.push(one.text); }")
    page.get_by_label("Volume").fill("40")
    press(page, "Add a name")
    page.get_by_label("Name", exact=True).fill("Halcyon")
    press(page, "Hear Halcyon")
    expect(page.locator(".refusal")).to_contain_text("Sounds like")
    page.get_by_label("Sounds like").fill("Hal see on")
    press(page, "Hear Halcyon")
    expect(page.locator(".findings")).to_contain_text("this phone’s own voice")
    assert page.evaluate("said.at(-1)") == "Hal see on"
    assert served[0].station.settings.current.sound.volume_percent == 40
    check(page)
