"""The internals of waitress that web/intake.py and web/server.py lean on."""

import inspect
import tomllib
from operator import attrgetter
from pathlib import Path

import pytest
import waitress.channel
import waitress.server
from waitress.adjustments import Adjustments
from waitress.parser import HTTPRequestParser

CHANGED = "waitress has changed its internals: adapt web/intake.py and web/server.py, or keep the pin"


def parsed(head):
    parser = HTTPRequestParser(Adjustments())
    parser.received(b"POST / HTTP/1.1\r\nHost: box\r\n" + head + b"\r\n\r\n")
    return parser


def test_it_is_pinned_above():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert any(one.startswith("waitress") and "<" in one for one in project["dependencies"])


@pytest.mark.parametrize(
    ("name", "parameters", "caller", "call"),
    [
        ("buffers.OverflowableBuffer.__init__", "self overflow", "parser", "(self.adj.inbuf_overflow)"),
        ("buffers.OverflowableBuffer.append", "self s", "receiver", "self.buf.append("),
        ("buffers.OverflowableBuffer.__len__", "self", "receiver", "self.buf.__len__()"),
        ("parser.HTTPRequestParser.parse_header", "self header_plus", "parser", "self.parse_header("),
        ("parser.HTTPRequestParser.received", "self data", "channel", ".received(data)"),
        ("channel.HTTPChannel.parser_class", "adj", "channel", "self.parser_class("),
        ("server.BaseWSGIServer.channel_class", "server sock addr adj map", "server", "self.channel_class("),
        ("utilities.Error.to_response", "self ident", "task", ".to_response(ident)"),
        ("task.ThreadedTaskDispatcher.shutdown", "self cancel_pending timeout", "server", ".shutdown()"),
    ],
)
def test_what_is_overridden_is_still_there_and_still_called(name, parameters, caller, call):
    try:
        found = inspect.signature(attrgetter(name)(waitress)).parameters
    except AttributeError:
        pytest.fail(f"{CHANGED} ({name} has gone)")
    assert list(found) == parameters.split(), CHANGED
    assert call in inspect.getsource(getattr(waitress, caller)), CHANGED


@pytest.mark.parametrize("length", [b"Content-Length: 5", b"Transfer-Encoding: chunked"])
def test_a_body_goes_to_a_buffer_that_can_be_swapped_once_the_headers_are_read(length):
    parser = parsed(b"Cookie: a=b\r\nAuthorization: c\r\n" + length)
    assert hasattr(getattr(parser, "body_rcv", None), "buf"), CHANGED
    assert {"COOKIE": "a=b", "AUTHORIZATION": "c"}.items() <= parser.headers.items(), CHANGED


def test_a_refusal_is_kept_on_the_parser():
    error = getattr(parsed(b"Content-Length: many"), "error", None)
    assert (getattr(error, "code", None), getattr(error, "reason", None)) == (400, "Bad Request"), CHANGED
