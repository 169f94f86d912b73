"""`weathergage doctor`: checks the box, and says how to mend it."""

import logging
import sys
from dataclasses import dataclass
from pathlib import Path

import click

from engine.text import LANGUAGES, Language, Message, Wording, say

_SERVICE_DATA = Path("/var/lib/weathergage")
_PATH = click.Path(path_type=Path, readable=False)


@dataclass(frozen=True)
class _Terminal:
    wording: Wording

    def tell(self, text: Message) -> None:
        click.echo(f"  > {self.wording(text)}")

    def confirm(self, question: Message) -> bool:
        """Takes yes, oui and sì alike."""
        answer = input(f"  > {self.wording(say('doctor-yes-or-no', question=question))} ")
        return answer.strip().lower().startswith(("y", "o", "s"))


@click.command("doctor")
@click.option("--data", type=_PATH, help="The data folder. By default the service's, or else this one.")
@click.option("--settings", type=_PATH, help="The box's settings, if not box.toml in the data folder.")
@click.option("--camera", metavar="SOURCE", help="Try this camera, not the one in the settings.")
@click.option("--walk/--no-walk", default=None, help="Try each button and LED. By default, in a terminal.")
@click.option("--timing/--no-timing", default=True, help="Time the vision on a rendered table.")
@click.option("--report", type=_PATH, default="weathergage-report.txt", show_default=True)
@click.option("--language", type=click.Choice(LANGUAGES), default="en", show_default=True)
def command(
    data: Path | None,
    settings: Path | None,
    camera: str | None,
    walk: bool | None,
    timing: bool,
    report: Path,
    language: Language,
) -> int:
    """Check this machine, and write a report to attach to a bug.

    The status is 1 if a fault was found.
    """
    from device.doctor.examination import Examination
    from device.settings import SETTINGS_FILE_NAME
    from engine.files.atomic import write_atomically

    logging.getLogger("device").addHandler(logging.NullHandler())  # The findings say it all.
    data = data or (_SERVICE_DATA if _SERVICE_DATA.is_dir() else Path.cwd())
    wording = Wording(language)
    person = _Terminal(wording) if (sys.stdin.isatty() if walk is None else walk) else None
    examination = Examination(data, settings or data / SETTINGS_FILE_NAME, camera, person, timing)
    findings = []
    for finding in examination.findings():
        click.echo(finding.line(wording))
        findings.append(finding)
    write_atomically(report, examination.report(findings).encode())
    faults = sum(finding.status == "fault" for finding in findings)
    click.echo(f"\n{wording(say('doctor-done', faults=faults, report=str(report)))}")
    return 1 if faults else 0
