"""The tray as phones see it."""

from device.station import Station
from device.tray.fitting import outline_of, trouble_with
from device.tray.lying import Die
from engine.core.seats import Viewer


def tray_state(station: Station, viewer: Viewer) -> dict[str, object] | None:
    """None when the table has no tray."""
    if station.table is None or station.table.tray is None:
        return None
    shown, latest = station.dice.shown, station.tray.latest
    due, card = shown.due, station.tray_cards.awaited(station.referee.moment)
    return {
        "shape": outline_of(station.tray),
        "trouble": trouble_with(station.tray),
        "picture": latest and f"/api/tray/picture.jpg?at={latest.taken_s:.2f}",
        "lying": [_die(die) for die in shown.lying],
        "dice": [_die(die) for die in shown.dice],
        "asked": shown.asked,
        "stage": "made" if shown.revision else "offered" if shown.is_offer else "open",
        "may_correct": viewer.acts_for(shown.seat),
        "due": due.prompt.id if due and viewer.acts_for(due.prompt.seat) else None,
        "card_due": card.id if card and viewer.acts_for(card.seat) else None,
        "waiting": [one.prompt.id for one in shown.waiting if viewer.acts_for(one.prompt.seat)],
    }


def _die(die: Die) -> dict[str, object]:
    picture = f"/api/tray/dice/{die.id}.jpg?at={die.seen_in.taken_s:.2f}"
    return {"id": die.id, "face": die.face, "doubt": die.doubt, "colour": die.colour, "picture": picture}
