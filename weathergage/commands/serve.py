"""`weathergage serve`."""

import os
from dataclasses import replace
from pathlib import Path

import click

from weathergage.commands import options


@click.command("serve")
@click.option(
    "--data", type=options.FOLDER, help="Where games are kept.  [default: ~/.local/share/weathergage]"
)
@click.option("--table", type=options.FILE, help="The table file.  [default: DATA/table.toml]")
@click.option("--calibration", type=options.FILE, help="A survey.  [default: DATA/calibration.json]")
@click.option("--settings", type=options.FILE, help="Camera, pins and ring.  [default: DATA/box.toml]")
@click.option(
    "--camera", metavar="SOURCE", help="auto, pi, usb:N, a video file, a folder of photos or a recording."
)
@click.option(
    "--game",
    "game_name",
    metavar="NAME",
    help="Resume the latest unfinished game of this kind, or start one.",
)
@options.host
@options.port
def command(
    data: Path | None,
    table: Path | None,
    calibration: Path | None,
    settings: Path | None,
    camera: str | None,
    game_name: str | None,
    host: str,
    port: int,
) -> None:
    """Referee the real table. The game that was open resumes.

    With --table and no saved game, Dreadfleet starts on that table. With neither, the page leads
    through set-up.

    A recording is replayed with its own table, survey and settings, unless others are given. It leaves
    DATA alone.
    """
    from device.cameras import check_source
    from device.recording.comparison import compare
    from device.recording.file import is_recording, read_recording
    from device.recording.replay import replaying
    from device.settings import BoxSettings
    from device.station import DataFolder, Station
    from device.station.folder import default_data_dir
    from device.watchdog import Watchdog
    from engine.core.registry import DEFAULT_GAME, pick_game
    from engine.files.documents import read_document
    from engine.files.json_files import read_json
    from engine.table import Table
    from engine.text import ENGLISH, say
    from vision.calibration import Calibration
    from weathergage.running import run_box
    from web.server import listen

    given_table = read_document(table, Table) if table else None
    given_survey = read_json(calibration, Calibration) if calibration else None
    picked = pick_game(game_name or DEFAULT_GAME, data or default_data_dir())

    def open_game(station: Station) -> None:
        referee = station.referee
        if station.recovery.troubles:
            return
        is_first = table is not None and not referee.journal.games()
        if is_first or (game_name and not picked.is_played_in(referee.moment.match)):
            if earlier := referee.latest_unfinished(picked):
                referee.resume(earlier)
                return
            club = referee.moment.match.board.table if station.table is None else station.table
            referee.start(picked.game, picked.open(club, None, station.folder.path))

    if camera and is_recording(camera):
        recording = read_recording(Path(camera))
        recording = replace(
            recording,
            table=given_table or recording.table,
            calibration=given_survey or recording.calibration,
            settings=read_document(settings, BoxSettings) if settings else recording.settings,
        )
        for indent, line in (*compare(recording), ("", say("recording-replaying"))):
            click.echo(indent + ENGLISH(line))
        with replaying(recording) as station:
            run_box(station, listen(host, port), open_game if game_name else lambda _: None)
        return
    if camera:
        check_source(camera)
    folder = DataFolder(data or default_data_dir(), table=table, calibration=calibration, settings=settings)
    station = Station(
        folder, camera, watchdog=Watchdog(), unattended="NOTIFY_SOCKET" in os.environ, aloud=True
    )
    run_box(station, listen(host, port), open_game)
