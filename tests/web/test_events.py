import json
import socket
import zlib
from contextlib import contextmanager, suppress
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from engine.refusals import limits
from engine.refusals.errors import BadInput, WeathergageError
from tests.support.boxes import WITH_KEY, serving
from tests.support.playout import press_next
from tests.support.waiting import eventually
from web.access import KEY_HOLDER, Phone, Standing
from web.routes import events
from web.server import listen
from web.streams import Streams


@contextmanager
def stream(origin, headers=WITH_KEY):
    with build_opener(ProxyHandler({})).open(
        Request(f"{origin}/api/events", headers=headers), timeout=20
    ) as open_:
        yield open_


def states(lines):
    return (json.loads(line[6:]) for line in lines if line.startswith(b"data: "))


def test_every_change_reaches_a_phone_in_order(box):
    with serving(box) as origin, stream(origin) as lines:
        heard = states(lines)
        revisions = [next(heard)["revision"]]
        for _ in range(5):
            press_next(box.station.referee)
        while revisions[-1] < 6:
            revisions.append(next(heard)["revision"])
    assert sorted(set(revisions)) == [1, 2, 3, 4, 5, 6]
    assert revisions == sorted(revisions)


def test_a_gzipped_stream_holds_no_event_back(box):
    unpacker, heard = zlib.decompressobj(16 + zlib.MAX_WBITS), b""
    with serving(box) as origin, stream(origin, {**WITH_KEY, "Accept-Encoding": "gzip"}) as packed:
        while not heard.endswith(b"\n\n"):
            heard += unpacker.decompress(packed.read1())
    assert next(states(heard.splitlines()))["revision"] == 1


def test_an_idle_stream_beats_and_then_ends(box, monkeypatch):
    monkeypatch.setattr(events, "BEAT_S", 0.0)
    monkeypatch.setattr(events, "LIFETIME_S", 0.5)
    with serving(box) as origin, stream(origin) as lines:
        assert b"event: beat\n" in list(lines)


def test_a_revoked_phones_stream_ends_before_the_next_change(box):
    token = box.access.admit(Standing())
    with serving(box) as origin, stream(origin, {"Cookie": f"seat={token}"}) as lines:
        heard = states(lines)
        box.access.revoke(next(heard)["you"]["id"])
        press_next(box.station.referee)
        assert {state["revision"] for state in heard} <= {1}


def test_streams_are_limited_and_a_closed_one_frees_its_place(box, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS", 1)
    with serving(box) as origin:
        with stream(origin), pytest.raises(HTTPError) as refusal, stream(origin):
            pass
        with refusal.value as response:
            assert response.status == 503
        eventually(lambda: not box.streams._holders)


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(BadInput, match=f"Port {port} is in use"):
            listen("127.0.0.1", port)


def test_no_phone_and_no_crowd_of_spectators_takes_every_stream():
    streams, taken = Streams(), []
    for number in range(limits.STREAMS):
        watcher = Phone(id=str(number), name="", standing=Standing(role="spectator"), token_hash="")
        with suppress(WeathergageError):
            taken += [streams.take(watcher) and number for _ in range(limits.STREAMS_A_PHONE)]
            with pytest.raises(WeathergageError, match="Close one"):
                streams.take(watcher)
    assert len(taken) == limits.STREAMS - limits.PLAYERS_STREAMS
    assert [streams.take(KEY_HOLDER) for _ in range(limits.PLAYERS_STREAMS)]
