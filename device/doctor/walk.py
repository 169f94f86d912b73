"""Walks someone through each button and each LED."""

import queue
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from typing import Protocol

from gpiozero import Factory

from device.buttons.pad import BUTTONS, ButtonName, ButtonPad
from device.doctor.finding import Finding
from device.ring.lights import DARK, Lights, for_the_wire
from device.ring.patterns import PALETTE
from device.settings import ButtonSettings, RingSettings
from engine.text import Message, say


class Person(Protocol):
    def tell(self, text: Message) -> None: ...

    def confirm(self, question: Message) -> bool: ...


def buttons(settings: ButtonSettings, pins: Factory, person: Person, wait_s: float = 15) -> Iterator[Finding]:
    edges: queue.SimpleQueue[tuple[ButtonName, bool]] = queue.SimpleQueue()
    with closing(ButtonPad(settings, pins, lambda name, down: edges.put((name, down)))) as pad:
        stuck = [name for name in BUTTONS if pad.is_down(name)]
        for name in BUTTONS:
            button, pin = say("button-name", button=name), getattr(settings, name)
            if name in stuck:
                yield Finding("fault", say("doctor-button-stuck", button=button, pin=pin))
                continue
            while not edges.empty():
                edges.get()
            person.tell(say("doctor-press", button=button))
            pressed = _released(edges, wait_s)
            if pressed == name:
                yield Finding("good", say("doctor-button", button=button, pin=pin))
            elif pressed:
                other = getattr(settings, pressed)
                yield Finding("fault", say("doctor-button-swapped", button=button, pin=pin, other=other))
            else:
                yield Finding("fault", say("doctor-button-silent", button=button, pin=pin))


def leds(
    settings: RingSettings, lights: Lights, person: Person, sleep: Callable[[float], None] = time.sleep
) -> Iterator[Finding]:
    count = settings.led_count
    with closing(lights):
        try:
            person.tell(say("doctor-watch"))
            for lit in range(count):
                colours = [PALETTE["w"] if led == lit else DARK for led in range(count)]
                lights.show(for_the_wire(colours, settings))
                sleep(6 / count)
            if not person.confirm(say("doctor-all-lit", leds=count)):
                yield Finding("fault", say("doctor-leds-dark"))
                return
            lights.show(for_the_wire([PALETTE["r"]] * count, settings))
            if settings.kind != "plain" and not person.confirm(say("doctor-all-red")):
                yield Finding("warning", say("doctor-leds-colour"))
            lights.show(for_the_wire([PALETTE["w"], *[DARK] * (count - 1)], settings))
            if person.confirm(say("doctor-points-north")):
                yield Finding("good", say("doctor-leds", leds=count))
            else:
                yield Finding("warning", say("doctor-leds-turned"))
        finally:
            lights.show([DARK] * count)


def _released(edges: queue.SimpleQueue[tuple[ButtonName, bool]], wait_s: float) -> ButtonName | None:
    with suppress(queue.Empty):
        while True:
            name, is_down = edges.get(timeout=wait_s)
            if not is_down:
                return name
    return None
