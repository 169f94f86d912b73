"""All that one phone is shown: the game, its own standing, and the state of the box."""

from dataclasses import replace

from device.settings import SoundSettings
from device.voice.spoken_text import pronounced
from engine.core.calls import Call
from engine.core.moment import Moment
from engine.text import Wording
from engine.text.aloud import as_written
from web.access import Phone
from web.admissions import Knock
from web.box import Box, viewer_of
from web.tray_state import tray_state


def phone_state(box: Box, moment: Moment, phone: Phone, wording: Wording) -> bytes:
    station, standing = box.station, phone.standing
    look, panel = station.capture_loop.latest, station.panel.state
    voice = box.voice.holder
    knocks = box.admissions.waiting if standing.owner else []
    called, sound = station.caller.at(moment), station.settings.current.sound
    is_playing = moment.saved and not moment.result
    misfits = moment.once("misfits", lambda: station.misfits(moment.match)) if is_playing else ()
    selected = panel.selected
    if selected and all(prompt.id != selected.prompt for prompt in moment.prompts_for(viewer_of(phone))):
        panel = panel.but(selected=None)
    more = {
        "call": _worded(called.call, wording, sound),
        "remark": _worded(called.remark, wording, sound),
        "you": {**phone.shown, "may_act": standing.viewer.may_act, "seatless": _is_seatless(phone, moment)},
        "has_decks": bool(moment.saved and moment.match.game.decks(moment.match.state)),
        "suits_the_tray": not moment.saved or moment.match.game.suits_the_tray(moment.match.state),
        "tray": tray_state(station, viewer_of(phone)),
        "box": {
            "simulated": box.simulation is not None,
            "set_up": station.table is not None,
            "in_trouble": bool(station.recovery.troubles),
            "camera": bool(look.reading and look.reading.camera),
            "fault": look.fault,
            "advice": (*misfits, *look.advice),
            "ring": panel.lit,
            "speaks": station.speaker.state.speaks,
            "voice": voice and {"page": voice.page, "name": voice.name},
            "panel": {name: value for name, value in panel if name != "lit"},
            "knocking": [_knocking(box, knock) for knock in knocks],
        },
    }
    return box.states.json(moment, viewer_of(phone), wording, more)


def _worded(call: Call | None, wording: Wording, sound: SoundSettings) -> dict[str, object] | None:
    if call is None:
        return None
    text = call.worded(replace(wording, terse=sound.terse))
    return {
        "id": call.id,
        # A call that is too slight to be spoken tersely still has to fill the screen.
        "text": text or call.worded(wording),
        "speech": pronounced(text, sound),
        "written": [as_written(sentence) for sentence in call.sentences],
    }


def _knocking(box: Box, knock: Knock) -> dict[str, object]:
    namesake = box.access.named(knock.name)
    return {"id": knock.id, "name": knock.name, "namesake": namesake and namesake.shown}


def _is_seatless(phone: Phone, moment: Moment) -> bool:
    """Seats outlast games, and the open game may have none of that name."""
    seat = phone.standing.seat
    return bool(seat and moment.saved and all(seat != other.name for other in moment.seats))
