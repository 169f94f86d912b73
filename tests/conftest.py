import logging

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def every_message_is_worded(caplog):
    """In play, a missing message or parameter is logged and passed over. In a test it is a failure."""
    yield
    faults = [r for r in caplog.get_records("call") if r.name == "engine.text.wording"]
    assert not [record.getMessage() for record in faults if record.levelno >= logging.ERROR]
