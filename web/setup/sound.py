"""How the box speaks."""

from flask import Blueprint, Response

from device.settings import SoundChoices
from device.voice.spoken_text import pronounced, wording_of
from engine.files.fields import FileValue, Name
from engine.text import say
from web.box import answer, box, json_body
from web.setup.forms import form_of
from web.setup.labels import SHARED_TOPIC
from web.setup.refusals import filled_in

routes = Blueprint("sound", __name__, url_prefix="/sound")


class Sound(SoundChoices):
    """Without `device`, since an ALSA device's name can write a file or run a program."""


class Trial(FileValue):
    name: Name | None = None
    """To be said in place of the test sentence."""


@routes.get("")
def sound() -> Response:
    station = box().station
    settings, state = station.settings.current.sound, station.speaker.state
    return answer(
        {
            "form": form_of(Sound, SHARED_TOPIC),
            "value": settings.model_dump(exclude={"device"}),
            "names": [piece.name for piece in station.referee.moment.match.board.table.pieces],
            "engine": station.synthesiser.engine_for(settings.language),
            "speaks": state.speaks,
            **dict(state),
        }
    )


@routes.put("")
def choose() -> Response:
    station = box().station
    station.settings.update(sound=filled_in(Sound, json_body()).model_dump(exclude_unset=True))
    station.speaker.review()
    station.referee.refresh()  # phones word the call by these settings too
    return sound()


@routes.post("/test")
def test() -> Response:
    """With no speaker to try, the phone says `speech` itself."""
    station = box().station
    settings = station.settings.current.sound
    text = filled_in(Trial, json_body()).name or wording_of(settings)(say("voice-test"))
    station.speaker.say(text)
    return answer({"on_box": station.speaker.review() is not None, "speech": pronounced(text, settings)})
