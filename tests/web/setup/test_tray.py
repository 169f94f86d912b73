"""Fitting a tray and teaching dice from a phone."""

from random import Random

from device.tray.taught_dice import TaughtKinds
from engine.files.documents import read_document
from engine.table import Table
from tests.support.waiting import eventually
from vision.simulated.dice import Die

SIZES = {"width_mm": 200, "height_mm": 140, "die_mm": 24}


def seen(api):
    return eventually(lambda: (tray := api("GET", "tray")["tray"])["picture"] and tray)


def test_a_lid_or_an_area_is_kept_in_the_table_file_and_a_bad_one_changes_nothing(api):
    def saved():
        return read_document(api.station.folder.table, Table).tray

    assert api("GET", "tray")["tray"] is None
    assert api.refused(400, "GET", "print.pdf", part="tray")
    api("PUT", "tray", SIZES)
    lid = saved()
    assert (lid.width_mm, lid.x_mm, lid.marker.size_mm) == (200, None, 30)
    assert seen(api)["trouble"] is None
    assert api.send("GET", "print.pdf", part="tray").data.startswith(b"%PDF")

    assert api.refused(400, "PUT", "tray", {**SIZES, "width_mm": 5})["field"] == ["width_mm"]
    api.refused(400, "PUT", "tray", {**SIZES, "x_mm": 300})
    api("PUT", "tray", {**SIZES, "width_mm": 210})
    assert saved() == lid.but(width_mm=210)

    api("PUT", "tray", {**SIZES, "x_mm": 300, "y_mm": 200})
    assert (saved().marker, saved().x_mm) == (None, 300)
    assert api("DELETE", "tray")["tray"] is None
    assert saved() is None


def test_set_up_says_when_the_camera_is_too_coarse_for_the_dice(api):
    api("PUT", "tray", {**SIZES, "die_mm": 8})
    trouble = eventually(lambda: (said := api("GET", "guide")["tray_trouble"]) and "coarse" in said and said)
    least_mm = int(trouble.split("Use dice of ")[1].split()[0])
    api("PUT", "tray", {**SIZES, "die_mm": least_mm})
    eventually(lambda: api.station.tray.latest and api.station.tray.latest.tray.die_mm == least_mm)
    assert seen(api)["trouble"] is None


def test_numerals_are_taught_by_showing_them_and_can_be_forgotten(api):
    def lying():
        return sorted((die["face"], die["doubt"]) for die in api("GET", "tray")["tray"]["lying"])

    api("PUT", "tray", SIZES)
    seen(api)
    api("POST", "tray/lesson")
    api.refused(400, "POST", "tray/lesson/keep")
    api.refused(400, "POST", "tray/lesson/face", {"face": 2})  # the tray is empty
    for face in (2, 5):
        before = api.station.tray.latest
        api.simulated.tray.throw([Die(0, 0, face, style="numerals")] * 2, Random(face))
        eventually(lambda before=before: api.station.tray.latest is not before)
        shown = api("POST", "tray/lesson/face", {"face": face})["lesson"]
    assert shown == [2, 5]
    assert api("POST", "tray/lesson/keep")["taught"] == [{"name": "1", "faces": [2, 5]}]
    api.simulated.tray.throw([Die(0, 0, face, style="numerals") for face in (5, 2, 2)], Random(0))
    eventually(lambda: lying() == [(2, None), (2, None), (5, None)])
    assert TaughtKinds(api.station.folder.dice).all() == api.station.taught_dice.all()
    assert api("DELETE", "tray/taught", name="1")["taught"] == []
    assert TaughtKinds(api.station.folder.dice).all() == ()
