from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.boxes import running_box, serving
from tests.support.browser import chromium, phones  # noqa: F401
from tests.support.playing import ServedTable


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.browser)


@pytest.fixture
def table_with(tmp_path, phones):  # noqa: F811
    """Serves the demo of a game."""
    with ExitStack() as stack:

        def serve(game):
            box = stack.enter_context(running_box(tmp_path, game))
            return ServedTable(box, stack.enter_context(serving(box)), phones)

        yield serve
        phones.close()
