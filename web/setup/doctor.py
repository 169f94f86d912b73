"""Running the doctor from a phone."""

from flask import Blueprint, Response

from device.doctor.running import RunningExamination
from web.box import answer, box

routes = Blueprint("doctor", __name__, url_prefix="/doctor")


@routes.post("")
def examine() -> Response:
    examination = RunningExamination(box().station)
    with box().slow_work:
        findings = list(examination.findings())
    listed = [{"status": finding.status, "text": finding.text} for finding in findings]
    return answer({"findings": listed, "report": examination.report(findings)})
