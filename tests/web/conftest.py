import pytest

from tests.support.boxes import client_with_key, running_box
from tests.support.skirmish import SKIRMISH


@pytest.fixture
def box(tmp_path):
    with running_box(tmp_path, SKIRMISH) as box:
        yield box


@pytest.fixture
def api(box):
    return client_with_key(box)
