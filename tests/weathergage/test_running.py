"""`demo` and `serve` as a user runs them: a process, a printed link and HTTP."""

import json
import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import cv2
import pytest

from engine.files.documents import write_document
from tests.support.skirmish import POSES, TABLE
from tests.support.waiting import eventually
from vision.simulated import SimulatedTable


@contextmanager
def following_the_link(*arguments):
    """Gives a function that fetches JSON as the phone that followed the printed link."""
    command = [sys.executable, "-m", "weathergage", *map(str, arguments), "--port", "0"]
    environment = {**os.environ, "WEATHERGAGE_KEY": "from-the-environment"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            link = next(line for line in process.stdout if "/join" in line).strip()
            phone = build_opener(HTTPCookieProcessor(), ProxyHandler({}))
            phone.open(link).close()

            def fetch(path, body=None):
                phone.addheaders = [("Authorization", "Bearer from-the-environment")] if body else []
                with phone.open(urljoin(link, path), body and json.dumps(body).encode()) as response:
                    return json.load(response)

            yield fetch
        finally:
            process.terminate()
    assert process.returncode == 0


def test_the_demo_prints_a_link_that_joins_and_resumes_after_a_restart(tmp_path):
    with following_the_link("demo", "--data", tmp_path, "--seed", 4) as fetch:
        first = fetch("/api/state")
        assert (first["game"], first["turn"], first["you"]["owner"]) == ("dreadfleet", 1, True)
        assert sum(piece["seen"] for piece in first["pieces"].values()) >= 4
        fetch("/api/commands", first["prompt"]["choices"][0]["command"])
        before = fetch("/api/state")
    with following_the_link("demo", "--data", tmp_path) as fetch:
        after = fetch("/api/state")
    assert before["phase"] != first["phase"]
    assert [after[key] for key in ("revision", "phase", "prompt")] == [
        before[key] for key in ("revision", "phase", "prompt")
    ]


@pytest.mark.parametrize("source", ["photos", "film.avi"])
def test_serve_follows_a_folder_of_photos_or_a_video(tmp_path, source):
    table = SimulatedTable(TABLE, POSES)
    frames = [table.render()]
    table.move("Petrel", POSES["Petrel"].but(y_mm=420))
    frames.append(table.render())
    if source == "photos":
        (tmp_path / source).mkdir()
        for number, frame in enumerate(frames):
            cv2.imwrite(str(tmp_path / source / f"{number}.png"), frame)
    else:
        film = cv2.VideoWriter(
            str(tmp_path / source), cv2.VideoWriter.fourcc(*"MJPG"), 10, frames[0].shape[::-1]
        )
        for frame in frames:
            for _ in range(4):
                film.write(cv2.cvtColor(frame, cv2.COLOR_GRAY2BGR))
        film.release()
    write_document(tmp_path / "club.toml", TABLE)
    arguments = (
        "--table",
        tmp_path / "club.toml",
        "--camera",
        tmp_path / source,
        "--data",
        tmp_path / "data",
    )
    with following_the_link("serve", *arguments) as fetch:
        eventually(lambda: abs(fetch("/api/state")["pieces"]["Petrel"].get("y_mm", 0) - 420) < 1, 30)
        assert fetch("/api/state")["game"] == "dreadfleet"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("demo", "--game", "dredfleet"), "Did you mean dreadfleet?"),
        (("serve", "--table", "nowhere.toml"), "nowhere.toml"),
        (("serve", "--calibration", "nowhere.json"), "nowhere.json"),
        (("serve", "--camera", "nowhere.avi"), "nowhere.avi"),
        (("demo", "--port", "many"), "--port"),
    ],
)
def test_bad_input_gets_one_message(run, arguments, cause):
    status, _, complaint = run(*arguments)
    assert (status, cause in complaint, complaint.count("\n")) == (2, True, 1)


def test_a_port_in_use_gets_one_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, complaint = run("demo", "--port", port)
    assert (status, complaint.startswith(f"weathergage: Port {port} is in use.")) == (2, True)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_kills_lose_nothing_and_repeat_nothing():
    command = [sys.executable, "-m", "bench.kills", "--kills", "5"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
