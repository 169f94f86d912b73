"""A schema is built when it is first used, and several threads may be the first."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import create_model
from pydantic_core import to_json

from engine.files.fields import FileValue
from engine.files.problems import checked

THREADS = 4


@pytest.fixture
def restless_threads():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(usual)


def test_threads_that_all_come_first_to_a_model_all_get_their_answer(restless_threads):
    """With a half-built adapter shared between them, about one round in four fails."""
    together = threading.Barrier(THREADS)

    def first_request(fleet, ship):
        together.wait()
        read = checked(fleet, {"ships": [{"hull": "2"}]}, "request")
        return to_json([read.ships[0], ship()])

    with ThreadPoolExecutor(THREADS) as pool:
        for _ in range(80):
            ship = create_model("Ship", __base__=FileValue, hull=(int, 1))
            fleet = create_model("Fleet", __base__=FileValue, ships=(tuple[ship, ...], ()))
            answers = pool.map(first_request, [fleet] * THREADS, [ship] * THREADS)
            assert set(answers) == {b'[{"hull":2},{"hull":1}]'}
