"""The four gpiozero buttons. They only report edges; another thread decides what those mean."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Literal, get_args

from gpiozero import Button, Factory
from gpiozero.pins.mock import MockFactory

from device.settings import ButtonSettings

ButtonName = Literal["next", "undo", "select", "measure"]
BUTTONS: tuple[ButtonName, ...] = get_args(ButtonName)


class ButtonPad:
    """`on_edge(name, is_down)` must neither raise nor block: all buttons share one unguarded thread."""

    def __init__(
        self, settings: ButtonSettings, pins: Factory, on_edge: Callable[[ButtonName, bool], None]
    ) -> None:
        self.is_mock = isinstance(pins, MockFactory)
        self._buttons: dict[ButtonName, Button] = {}  # Pins hold their buttons only weakly.
        with ExitStack() as opened:
            for name in BUTTONS:
                button = Button(getattr(settings, name), bounce_time=settings.debounce_s, pin_factory=pins)
                self._buttons[name] = opened.enter_context(button)
                button.when_pressed = _reporter(on_edge, name, True)
                button.when_released = _reporter(on_edge, name, False)
            self._opened = opened.pop_all()

    def is_down(self, name: ButtonName) -> bool:
        return bool(self._buttons[name].is_pressed)

    def drive(self, name: ButtonName, down: bool) -> None:
        """Ground a mock pin or let it go, as a finger would."""
        pin = self._buttons[name].pin
        if down:
            pin.drive_low()
        else:
            pin.drive_high()

    def close(self) -> None:
        self._opened.close()


def _reporter(
    on_edge: Callable[[ButtonName, bool], None], name: ButtonName, down: bool
) -> Callable[[], None]:
    return lambda: on_edge(name, down)
