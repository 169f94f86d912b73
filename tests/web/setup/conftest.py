import pytest

from device.demo.simulation import simulation_of
from tests.support.boxes import client_with_key
from tests.support.setting_up import SMALL_MAT, empty_box


class SetUp:
    """The routes under /api/setup. A call gives the JSON, and `refused` gives that of a refusal."""

    def __init__(self, box):
        self.box, self.station, self.client = box, box.station, client_with_key(box)

    def send(self, method, path, body=None, **query):
        content = {"data": body, "content_type": "application/octet-stream"}
        content = content if isinstance(body, bytes) else {"json": body}
        return self.client.open(f"/api/setup/{path}", method=method, query_string=query, **content)

    def __call__(self, method, path, body=None, **query):
        response = self.send(method, path, body, **query)
        assert response.status_code == 200, response.text
        return response.json

    def refused(self, status, method, path, body=None, **query):
        response = self.send(method, path, body, **query)
        assert response.status_code == status, response.text
        return response.json

    def step(self, name):
        return next(step for step in self("GET", "guide")["steps"] if step["id"] == name)

    def look(self):
        self.station.capture_loop.look_now(everywhere=True)

    @property
    def simulated(self):
        return simulation_of(self.station).table


@pytest.fixture
def idle(tmp_path):
    """With the camera and the buttons not running, for tests that need neither."""
    with empty_box(tmp_path, started=False) as box:
        yield SetUp(box)


@pytest.fixture
def bare(tmp_path):
    with empty_box(tmp_path) as box:
        yield SetUp(box)


@pytest.fixture
def api(idle):
    idle("PUT", "mat", SMALL_MAT)
    idle.station.start()
    yield idle
    idle("POST", "survey/stop")


@pytest.fixture
def reach():
    return SetUp
