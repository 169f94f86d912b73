"""A folder that looks like a Pi's root, and an lgpio that knows its chips."""

from types import SimpleNamespace


def fake_pi(root, model="Raspberry Pi 5 Model B Rev 1.0", files=None):
    for path, text in ({"proc/device-tree/model": f"{model}\0"} | (files or {})).items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
    return root


class LgpioError(Exception):
    pass


def fake_lgpio(root, labels):
    """A chip whose label is None cannot be opened."""
    fake_pi(root, files={f"dev/gpiochip{number}": "" for number in labels})
    opened = set()

    def gpiochip_open(number):
        if labels[number] is None:
            raise LgpioError("can not open gpiochip")
        opened.add(number)
        return number

    return SimpleNamespace(
        error=LgpioError,
        opened=opened,
        gpiochip_open=gpiochip_open,
        gpiochip_close=opened.remove,
        gpio_get_chip_info=lambda number: [0, 54, f"gpiochip{number}", labels[number]],
    )
