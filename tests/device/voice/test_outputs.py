import pytest

from device.settings import SoundSettings
from device.voice.outputs import find_output
from tests.support.fake_pi import fake_pi
from tests.support.sound import plug_in

BUILT_IN = ("jack", "hdmi", "hdmi-2")


@pytest.mark.parametrize(
    ("cards", "television", "output", "card"),
    [
        (BUILT_IN, "disconnected", "auto", "Headphones"),
        (BUILT_IN, "connected", "auto", "vc4hdmi1"),
        (BUILT_IN, "connected", "jack", "Headphones"),
        ((*BUILT_IN, "webcam", "usb"), "connected", "auto", "UACDemoV10"),
        ((*BUILT_IN, "webcam"), "connected", "usb", None),
        (("hdmi", "hdmi-2"), "disconnected", "auto", None),
    ],
)
def test_a_pi_speaks_through_what_is_plugged_in(tmp_path, cards, television, output, card):
    sockets = {"1": "disconnected", "2": television}
    fake_pi(tmp_path, files={f"sys/class/drm/card1-HDMI-A-{n}/status": f"{s}\n" for n, s in sockets.items()})
    found = find_output(SoundSettings(output=output), plug_in(tmp_path, *cards))
    assert (found and found.device) == (card and f"sysdefault:CARD={card}")


def test_any_other_computer_uses_its_own_default_if_it_has_a_card(tmp_path):
    assert find_output(SoundSettings(), tmp_path) is None
    (plug_in(tmp_path, "usb") / "proc/device-tree/model").unlink()
    assert find_output(SoundSettings(), tmp_path).device == "default"
