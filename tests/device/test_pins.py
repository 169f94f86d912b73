import sys
from contextlib import ExitStack, closing
from unittest.mock import MagicMock

import pytest

from device.fittings import open_fittings
from device.pins import board_model, header_chip, header_pins
from device.settings import BoxSettings, RingSettings
from engine.refusals.errors import DeviceFault
from tests.support.fake_pi import fake_lgpio, fake_pi


@pytest.mark.parametrize(
    ("labels", "header"),
    [
        ({0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, 0),
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({2: None, 11: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1"}, 15),
    ],
)
def test_the_header_is_found_by_its_label_whatever_its_number(tmp_path, monkeypatch, labels, header):
    monkeypatch.setitem(sys.modules, "lgpio", lgpio := fake_lgpio(tmp_path, labels))
    assert header_chip(tmp_path) == (header, labels[header])
    assert not lgpio.opened


def test_chips_that_will_not_open_and_an_lgpio_that_will_not_load_are_explained(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", fake_lgpio(tmp_path, {0: None}))
    with pytest.raises(DeviceFault, match="group “gpio”"):
        header_chip(tmp_path)
    monkeypatch.setitem(sys.modules, "lgpio", None)
    with pytest.raises(DeviceFault, match="python3-lgpio"):
        header_chip(tmp_path)


def test_only_a_pi_is_a_pi(tmp_path):
    assert board_model(tmp_path) is None
    assert board_model(fake_pi(tmp_path, "Some other board")) is None
    assert board_model(fake_pi(tmp_path, "Raspberry Pi 4 Model B")) == "Raspberry Pi 4 Model B"


def test_gpiozeros_lgpio_backend_gets_the_right_chip_debounce_and_spi_rate(tmp_path, monkeypatch):
    lgpio = MagicMock(**vars(fake_lgpio(tmp_path, {4: "gpio-brcmstb", 15: "pinctrl-rp1"})))
    lgpio.gpio_get_mode.return_value, lgpio.gpio_read.return_value, lgpio.spi_write.return_value = 0, 1, 0
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    monkeypatch.setattr("gpiozero.pins.lgpio.lgpio", lgpio)
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: 0xD04170)
    settings = BoxSettings(ring=RingSettings(kind="ws2812"))
    with header_pins(tmp_path) as pins, ExitStack() as opened:
        fittings = open_fittings(settings, pins, lambda *_: None, opened)
        with closing(fittings.lights):
            fittings.lights.show([(255, 0, 0)] * 24)
        assert (lgpio.opened, fittings.faults, fittings.pad.is_mock) == ({15}, (), False)
    assert {call.args for call in lgpio.gpio_set_debounce_micros.mock_calls} == {
        (15, pin, 25_000) for pin in (17, 27, 22, 23)
    }
    lgpio.spi_open.assert_called_with(0, 0, 6_400_000, 0)
    assert [len(call.args[1]) for call in lgpio.spi_write.mock_calls] == [24 * 24 + 2 * 240]
