import shutil
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from PIL import Image

from device.doctor import timing, walk
from device.doctor.examination import Examination
from device.doctor.finding import findings_of
from device.doctor.machine import Machine, disk
from device.pins import mock_pins
from device.ring.lights import DARK
from device.settings import ButtonSettings, RingSettings
from engine.text import ENGLISH
from tests.support.fake_pi import fake_lgpio, fake_pi
from vision.camera_models import MODULE_3
from weathergage.cli import main

SOUND_FILES = {
    "dev/spidev0.0": "",
    "etc/hostname": "club\n",
    "etc/systemd/system/weathergage.service": "",
    "proc/meminfo": "CmaTotal:  524288 kB\nCmaFree:  400000 kB\n",
    "sys/class/thermal/thermal_zone0/temp": "51000\n",
}
SOUND_ANSWERS = {
    "id -un weathergage": "weathergage",
    "id -Gn weathergage": "weathergage video gpio spi audio",
    "vcgencmd get_throttled": "throttled=0x0",
    "systemctl is-active weathergage-poweroff.path": "active",
    "systemctl is-active weathergage-network.service": "active",
    "systemctl is-active avahi-daemon.service": "active",
    "hostname -I": "192.168.1.9 fe80::1",
}


@pytest.fixture
def photo(tmp_path, monkeypatch):
    monkeypatch.setattr("device.doctor.parts._FRAMES", 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2**33))
    Image.new("L", (64, 48), 120).save(tmp_path / "table.png")
    return str(tmp_path / "table.png")


@pytest.fixture
def examine(tmp_path, monkeypatch, photo):
    def examined(files=None, answers=None):
        monkeypatch.setitem(sys.modules, "lgpio", fake_lgpio(tmp_path, {0: "pinctrl-bcm2711"}))
        monkeypatch.setattr("device.doctor.examination.sound", lambda *_: [])  # it has tests of its own
        fake_pi(tmp_path, "Raspberry Pi 4 Model B", SOUND_FILES | (files or {}))
        machine = Machine(tmp_path, lambda *command: (SOUND_ANSWERS | (answers or {})).get(" ".join(command)))
        return list(
            Examination(tmp_path, tmp_path / "box.toml", photo, timed=False, machine=machine).findings()
        )

    return examined


def test_a_sound_box_has_nothing_to_mend(examine):
    findings = examine()
    assert {finding.status for finding in findings} == {"good", "skipped"}
    report = "\n".join(finding.line(ENGLISH) for finding in findings)
    for fact in (
        "Pi 4",
        "numpy",
        "gpiochip0 (pinctrl-bcm2711)",
        "390 MB of 512",
        "64 × 48",
        "http://club.local",
    ):
        assert fact in report


@pytest.mark.parametrize(
    ("files", "answers", "remedy"),
    [
        ({}, {"vcgencmd get_throttled": "throttled=0x50005"}, "official supply"),
        ({}, {"vcgencmd get_throttled": None}, "raspi-utils"),
        ({}, {"id -Gn weathergage": "weathergage video"}, "usermod -aG gpio,spi,audio weathergage"),
        ({}, {"/usr/bin/python3 -I -c import numpy; print(numpy.__version__)": "0.9"}, "installer again"),
        ({}, {"systemctl is-active weathergage-poweroff.path": None}, "enable --now weathergage-poweroff"),
        ({"proc/meminfo": "CmaTotal: 65536 kB\nCmaFree: 1 kB\n"}, {}, "dtoverlay=vc4-kms-v3d"),
        ({"sys/class/thermal/thermal_zone0/temp": "83000"}, {}, "fan"),
        ({"box.toml": '[ring]\nkind = "ws2812"'}, {}, "core clock"),
        ({"box.toml": "[ring]\nledz = 12"}, {}, "leds"),
    ],
)
def test_each_ailment_is_found_alone_with_its_remedy(examine, files, answers, remedy):
    (ailment,) = [finding for finding in examine(files, answers) if finding.status in ("warning", "fault")]
    assert remedy in ENGLISH(ailment.text)


def test_a_running_service_keeps_its_camera_and_pins(examine):
    told = [f.text.id for f in examine(answers={"systemctl is-active weathergage.service": "active"})]
    assert "doctor-service-running" in told
    assert not {"doctor-pictures", "doctor-chip"} & set(told)


@pytest.mark.parametrize(("free_mb", "status"), [(50, "fault"), (500, "warning"), (5000, "good")])
def test_the_disk_is_judged_before_the_data_folder_exists(tmp_path, monkeypatch, free_mb, status):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free_mb * 2**20))
    assert [finding.status for finding in disk(tmp_path / "not/yet")] == [status]


def test_a_check_that_breaks_does_not_stop_the_rest(tmp_path):
    broken, after = findings_of([lambda: 1 / 0, Machine(tmp_path).service])
    assert (broken.status, after.text.id) == ("fault", "doctor-not-installed")


def test_the_walk_tells_sound_swapped_stuck_and_loose_buttons_apart():
    wired_to = {"next": 17, "undo": 22, "select": None}
    with mock_pins() as pins:

        def press(text):
            if pin := wired_to[text.args["button"].args["button"]]:
                pins.pin(pin).drive_low()
                pins.pin(pin).drive_high()

        pins.pin(23)._change_state = lambda _: False  # Grounded, whatever the pull-up does.
        found = [f.text.id for f in walk.buttons(ButtonSettings(), pins, Mock(tell=press), wait_s=0.01)]
    assert found == ["doctor-button", "doctor-button-swapped", "doctor-button-silent", "doctor-button-stuck"]


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        ([True, True, True], ["doctor-leds"]),
        ([False], ["doctor-leds-dark"]),
        ([True, False, False], ["doctor-leds-colour", "doctor-leds-turned"]),
    ],
)
def test_the_walk_lights_each_led_in_turn_and_leaves_them_dark(answers, told):
    lights, person = Mock(), Mock(**{"confirm.side_effect": answers})
    assert [f.text.id for f in walk.leds(RingSettings(leds=8), lights, person, lambda _: None)] == told
    frames = [
        [led for led, colour in enumerate(call.args[0]) if colour != DARK] for call in lights.show.mock_calls
    ]
    assert (frames[:8], frames[-1]) == ([[led] for led in range(8)], [])


def test_the_timing_runs_the_real_vision_and_finds_every_ship():
    first, *_ = timing.vision(MODULE_3.binned(2))
    assert (first.text.id, first.text.args["size"]) == ("doctor-vision", "2304 × 1296")


@pytest.mark.parametrize(("camera", "status"), [("table.png", 0), ("missing.png", 1)])
def test_the_command_speaks_the_language_and_writes_an_english_report(
    tmp_path, photo, capsys, monkeypatch, camera, status
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WEATHERGAGE_VOICES", str(tmp_path))
    with pytest.raises(SystemExit) as exited:
        main(["doctor", "--data", ".", "--camera", camera, "--no-timing", "--no-walk", "--language", "fr"])
    assert exited.value.code == status
    assert "Le rapport est dans weathergage-report.txt" in capsys.readouterr().out
    report = (tmp_path / "weathergage-report.txt").read_text()
    assert "espeak-ng" in report
    assert ("FAULT" in report, "mains_hz = 50" in report) == (bool(status), True)
