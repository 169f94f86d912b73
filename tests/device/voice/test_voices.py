import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from device.voice.voices import fetch_voice, installed_voice
from engine.refusals.errors import DeviceFault

MODEL, CONFIG = b"weights", b"{}"
FRENCH = "/rhasspy/piper-voices/resolve/main/fr/fr_FR/siwis/medium/fr_FR-siwis-medium.onnx"


class Hub(BaseHTTPRequestHandler):
    """Like the real one, it sends a client elsewhere for a large file."""

    def do_GET(self):
        self.server.asked.append(self.path)
        status, body, headers = 200, self.server.model, {"ETag": f'"{"0" * 64}"'}
        if self.path.endswith(".json"):
            body, headers = CONFIG, {"ETag": '"9e26dfeeb6e641a33dae4961196235bdb965b21b"'}
        elif self.path.endswith(".onnx"):
            status, body = 302, b""
            headers = {"Location": "/store", "X-Linked-Etag": f'"{hashlib.sha256(MODEL).hexdigest()}"'}
        self.send_response_only(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.model = [], MODEL
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_a_voice_is_fetched_once(hub, tmp_path):
    for _ in range(2):
        assert fetch_voice(tmp_path / "new", "fr").read_bytes() == MODEL
    assert hub.asked == [f"{FRENCH}.json", FRENCH, "/store"]
    assert installed_voice(tmp_path / "new", "fr").stem == "fr_FR-siwis-medium"


@pytest.mark.parametrize(
    ("language", "model", "file"), [("fr", MODEL[:-1], "onnx"), ("en", MODEL, "onnx.json")]
)
def test_one_that_is_cut_short_or_is_not_the_pinned_one_is_not_kept(hub, tmp_path, language, model, file):
    hub.model = model
    with pytest.raises(DeviceFault, match=f"medium.{file} does not match its checksum"):
        fetch_voice(tmp_path, language)
    assert installed_voice(tmp_path, language) is None


def test_the_owners_voice_comes_before_ours(tmp_path):
    for name in ("en_US-ljspeech-medium", "en_US-ryan-low"):
        (tmp_path / f"{name}.onnx").touch()
        (tmp_path / f"{name}.onnx.json").touch()
    (tmp_path / "en_GB-no-config.onnx").touch()
    assert installed_voice(tmp_path, "en").stem == "en_US-ryan-low"
