"""The limits that guard the running box. Those on files are in tests/engine/test_limits.py."""

import json
import threading
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from waitress.buffers import OverflowableBuffer

from engine.refusals import limits
from engine.refusals.errors import TooLarge
from tests.support.boxes import WITH_KEY, serving
from tests.support.capped import run_capped
from tests.support.waiting import eventually
from web.access import Access, Standing
from web.throttle import Turnstile


def post(origin, path, body, headers):
    with closing(HTTPConnection(urlsplit(origin).netloc, timeout=30)) as connection:
        connection.request("POST", path, body, headers)
        reply = connection.getresponse()
        return reply.status, json.loads(reply.read())["error"]


def test_excess_in_a_request_is_refused_under_a_cap(tmp_path):
    setup = f"""
        import io
        from pathlib import Path
        from engine.refusals import limits
        from device.demo.sample_box import demo_station, open_demo
        from tests.support.boxes import KEY, client_with_key
        from tests.support.skirmish import SKIRMISH
        from web.access import Access
        from web.box import Box
        from engine.core.registry import Picked
        station = demo_station(Path({str(tmp_path)!r})).__enter__()
        open_demo(station, Picked(SKIRMISH, SKIRMISH.name, {{}}))
        station.start()
        api = client_with_key(Box(station, Access(station.folder.access, KEY)))
        def send(path, body, length=None):
            claimed = {{"CONTENT_LENGTH": str(length or len(body))}}
            reply = api.post("/api/" + path, input_stream=io.BytesIO(body), environ_overrides=claimed)
            print(reply.status_code, reply.json["error"])
        station.settle()
        station.capture_loop.held().__enter__()  # the camera's work is not what is capped
    """
    code = """
        send("commands", b"{}", 10**9)
        send("commands", b"[" * 250_000)
        send("commands", b'{"type": "note", "text": "%b"}' % (b"x" * 250_000))
        send("games/import", b"{}", limits.UPLOAD_BYTES + 1)
        send("games/import", b'{"title": "' + b" " * (limits.JSON_BYTES + 1))
        send("games/import", b'{"entries": [[' + b"[]," * 10_000_000)
        limits.ARCHIVE_ENTRIES = 5_000
        notes = b",".join([b'{"kind": "note", "turn": 0, "events": []}'] * (limits.ARCHIVE_ENTRIES + 1))
        send("games/import", b'{"game": "dreadfleet", "title": "", "begun": "", "entries": [%b]}' % notes)
    """
    said = run_capped(code, setup=setup, megabytes=200, seconds=4).splitlines()
    causes = ["256 kB", "32 levels", "2,000 characters", "64,000 kB", "32,000 kB", "2,000,000", "5,000"]
    for line, cause in zip(said, causes, strict=True):
        assert (line[:3], cause in line) == ("413", True), line


def test_a_note_may_reach_the_limit_but_not_pass_it(api):
    notes = ({"type": "note", "text": "é" * (limits.NOTE_LENGTH + over)} for over in (0, 1))
    assert [api.post("/api/commands", json=note).status_code for note in notes] == [200, 413]


def test_the_servers_own_refusals_are_json_too(box):
    with serving(box) as origin:
        huge = {**WITH_KEY, "Content-Length": str(limits.UPLOAD_BYTES + 1)}
        assert post(origin, "/api/games/import", None, huge) == (
            413,
            "The request is too large: the most is 64,000 kB.",
        )
        assert post(origin, "/api/commands", None, {"Content-Length": "many"})[0] == 400


def test_only_a_joined_phones_upload_is_spooled(box, monkeypatch):
    kept, append = [], OverflowableBuffer.append
    monkeypatch.setattr(OverflowableBuffer, "append", lambda to, s: kept.append(len(s)) or append(to, s))
    body, phone = b" " * 3_000_000, {"Cookie": f"seat={box.access.admit(Standing(owner=True))}"}
    with serving(box) as origin:
        assert post(origin, "/api/games/import", body, {})[0] == 401
        assert post(origin, "/join/knock", iter([body]), {})[0] == 413
        assert sum(kept) < 3 * limits.REQUEST_BYTES
        for joined in (WITH_KEY, phone):
            assert "is empty" in post(origin, "/api/games/import", body, joined)[1]


def test_slow_jobs_queue_only_so_far(box, api):
    box.slow_work = turnstile = Turnstile(2)
    second = threading.Thread(target=lambda: turnstile.acquire() and turnstile.release())
    with turnstile:
        second.start()
        eventually(lambda: turnstile._places._value == 0)
        assert api.get("/api/games/1/export").status_code == 503
    second.join()
    assert api.get("/api/games/1/export").status_code == 200


def test_a_full_list_of_phones_refuses_a_guest_but_never_an_owner(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PHONES", 3)
    access = Access(tmp_path / "access.json")
    for name in "ABC":
        access.admit(Standing(owner=name == "A"), name)
    with pytest.raises(TooLarge, match="3 phones"):
        access.admit(Standing())
    access.admit(Standing(owner=True), "D")
    assert [phone.name for phone in access.phones] == ["A", "C", "D"]
