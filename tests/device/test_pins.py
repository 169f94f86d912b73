import sys

import pytest

from device.pins import board_model, header_chip
from engine.errors import DeviceFault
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
