"""The box's password, which makes an owner with no button."""

import pytest

from systemd.card.password import hashed
from tests.support.boxes import joined_client
from web.app import create_app
from web.throttle import Throttle

PASSWORD = "crème brûlée"


@pytest.fixture
def kept(box, tmp_path):
    box.password.path = tmp_path / "password"
    box.password.path.write_text(hashed(PASSWORD))
    return box.password.path


def claim(box, password, address="10.0.0.2", client=None):
    client = client or create_app(box).test_client()
    sent = {"name": "Ann", "password": password}
    return client, client.post("/join/password", json=sent, environ_base={"REMOTE_ADDR": address})


def test_it_makes_an_owner_however_many_there_are_already(box, kept):
    for name in ("Ann", "Ann #2"):
        you = claim(box, PASSWORD)[0].get("/api/state").json["you"]
        assert (you["name"], you["owner"]) == (name, True)


def test_a_seated_phone_keeps_its_seat(box, kept):
    claim(box, PASSWORD, client=joined_client(box, role="seat", seat="red"))
    assert [(phone.standing.seat, phone.standing.owner) for phone in box.access.phones] == [("red", True)]


@pytest.mark.parametrize("guess", ["creme brulee", "", f"{PASSWORD}\0more", f"{PASSWORD} "])
def test_a_wrong_one_opens_nothing(box, kept, guess):
    client, answer = claim(box, guess)
    assert (answer.status_code, client.get("/api/state").status_code, box.access.phones) == (403, 401, ())


@pytest.mark.parametrize(
    ("stored", "offered", "cause"),
    [
        ("", "", "no password"),
        ("!", "!", "no password"),
        ("$nonsense", "*0", "not the box’s password"),
        (hashed("raspberry"), "raspberry", "Anyone could guess"),
    ],
    ids=["none", "locked", "spoilt", "well known"],
)
def test_a_missing_spoilt_or_well_known_one_lets_nobody_in(box, kept, stored, offered, cause):
    kept.write_text(stored)
    answer = claim(box, offered)[1]
    assert (answer.status_code, cause in answer.json["error"], box.access.phones) == (403, True, ())


def test_guessing_is_slowed_and_one_guesser_does_not_lock_the_owner_out(box, kept):
    box.password.tries_of_each, box.password.tries_of_all = Throttle(0, 2), Throttle(0, 4)
    guesses = ("one", "two", "three", "four", PASSWORD)
    assert [claim(box, guess)[1].status_code for guess in guesses] == [403, 403, 429, 429, 429]
    assert [claim(box, PASSWORD, f"10.0.1.{n}")[1].status_code for n in range(3)] == [200, 200, 429]
