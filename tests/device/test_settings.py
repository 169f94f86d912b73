import pytest

from device.pins import mock_pins
from device.settings import BoxSettings, Focus, SettingsFile
from device.station import DataFolder, Station
from engine.refusals.errors import BadInput


def test_nothing_is_written_until_something_changes_and_then_it_lasts(tmp_path):
    settings = SettingsFile(tmp_path / "box.toml")
    assert (settings.current, list(tmp_path.iterdir())) == (BoxSettings(), [])
    settings.update(camera={"focus": Focus(camera="imx708", position=0.7)})
    settings.update(ring={"north_led": 5}, camera={"mains_hz": 60})
    again = SettingsFile(tmp_path / "box.toml").current
    assert again == settings.current
    assert (again.camera.focus.position, again.camera.mains_hz, again.ring.north_led) == (0.7, 60, 5)


def test_a_file_typed_by_hand_is_read(tmp_path):
    text = '[Ring]\r\nkind = "WS2812"\r\nbrightness = "0,5"\r\n[camera]\r\nmains_hz = "60"\r\n'
    (tmp_path / "box.toml").write_bytes(text.encode("utf-8-sig"))
    settings = SettingsFile(tmp_path / "box.toml").current
    assert (settings.ring.kind, settings.ring.brightness, settings.camera.mains_hz) == ("ws2812", 0.5, 60)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[buttons]\nnext = 27", "Next and Undo are both on GPIO 27"),
        ("[buttons]\nnext = 10", "GPIO 10, because the ring"),
        ('[buttons]\nnext = 5\n[ring]\nkind = "plain"', "GPIO 5, because the ring"),
        ("[buttons]\nnext = 40", "next"),
        ("[ring]\nbrigthness = 1", "brightness"),
        ("[camera]\nmains_hz = 55", "mains_hz"),
        ("format = 99", "newer"),
    ],
)
def test_bad_settings_are_refused_by_name(tmp_path, text, cause):
    (tmp_path / "box.toml").write_text(text)
    with pytest.raises(BadInput, match=cause):
        SettingsFile(tmp_path / "box.toml")


def test_a_refused_change_changes_nothing(tmp_path):
    settings = SettingsFile(tmp_path / "box.toml")
    with pytest.raises(BadInput):
        settings.update(ring={"brightness": 7})
    assert (settings.current, list(tmp_path.iterdir())) == (BoxSettings(), [])


def test_an_unattended_box_keeps_the_settings_that_it_can_read(tmp_path):
    text = "[Ring]\nbrigthness = 1\nnorth_led = 5\n[buttons]\nnext = 4\nundo = 40\n[lamp]\non = true\n"
    (tmp_path / "box.toml").write_text(text)
    with Station(DataFolder(tmp_path), pins=mock_pins(), unattended=True) as station:
        assert station.recovery.troubles[0].lines[1].id == "station-file-read-in-part"
        for percent in (0.5, 0.6):
            station.settings.update(ring={"brightness": percent})
    saved = SettingsFile(tmp_path / "box.toml").current
    assert (saved.ring.north_led, saved.buttons.next, saved.buttons.undo) == (5, 4, 27)
    assert (tmp_path / "box.toml.bak").read_text() == text
