"""The call as sound, for a program or a page that has no voice of its own."""

from dataclasses import replace

from flask import Blueprint, Response, jsonify, request
from flask.typing import ResponseReturnValue

from device.voice.audio import as_wav
from device.voice.spoken_text import pronounced, wording_of
from engine.text import say
from web.box import box, wording

routes = Blueprint("speech", __name__, url_prefix="/api")


@routes.get("/call.wav")
def call() -> ResponseReturnValue:
    station, asked = box().station, wording()
    settings = station.settings.current.sound
    units = asked.units if "units" in request.args else settings.units
    spoken = replace(wording_of(settings), language=asked.language, units=units)
    called, wanted = station.caller.at(station.referee.moment), request.args.get("id")
    by_id = {one.id: one for one in (called.call, called.remark) if one}
    call = by_id.get(wanted) if wanted else called.call
    if call is None:
        return jsonify(error=asked(say("voice-no-call"))), 404
    text = call.worded(spoken) or call.worded(replace(spoken, terse=False))
    with box().slow_work:
        sound = b"".join(station.synthesiser.sounds(pronounced(text, settings), asked.language))
    return Response(as_wav(sound), mimetype="audio/wav")
