"""Saving a recording of the table."""

import io

from flask import Blueprint, Response, send_file

from device.recording.file import write_recording
from device.recording.making import make_recording
from web.box import box, require_owner
from web.setup.context import context

routes = Blueprint("recording", __name__)


@routes.post("/api/recording")
def save() -> Response:
    require_owner()
    station, ruler, content = box().station, context().notes.current.ruler, io.BytesIO()
    with box().slow_work:
        write_recording(make_recording(station, ruler, context().scanner.spare_markers), content)
    content.seek(0)
    return send_file(
        content, "application/zip", as_attachment=True, download_name="weathergage-recording.zip"
    )
