"""Kills the box at random moments while a phone plays: `python -m bench.kills [--kills N]`.

Nothing confirmed may be lost, and nothing applied twice, even though the phone sends again whatever it
did not hear back about.
"""

import argparse
import random
import tempfile
import threading
from http.client import HTTPException
from pathlib import Path

from bench.remote import ask, box_process
from engine.core.journal import Journal


class Phone:
    def __init__(self, rng):
        self.rng = rng
        self.confirmed = {}
        self.in_doubt = None
        self.sent = 0

    def step(self, port):
        if self.in_doubt is None:
            state = ask(port, "/api/state")[1]
            offered = [choice["command"] for choice in state["prompt"]["choices"]]
            others = [{"type": "note", "text": "Still here"}, state["undo"]]
            command = self.rng.choice(offered * 3 + list(filter(None, others)))
            self.sent += 1
            self.in_doubt = {**command, "id": f"command-{self.sent}"}
        status, answer = ask(port, "/api/commands", self.in_doubt)
        assert status == 200, (self.in_doubt, answer)
        self.confirmed[self.in_doubt["id"]], self.in_doubt = answer["revision"], None


def on_disk(folder):
    """Each command's id with its revision."""
    with Journal(folder / "games.sqlite", read_only=True) as journal:
        entries = journal.entries(1) if journal.revision else []
    stored = [(entry.command_id, entry.revision) for entry in entries[1:]]
    assert len(dict(stored)) == len(stored), "a command was applied twice"
    return dict(stored)


def run(folder, kills, seed=0):
    """Gives the commands confirmed, and how many kills fell between a command's write and its answer."""
    phone, rng, unanswered = Phone(random.Random(seed)), random.Random(seed), 0
    for _ in range(kills):
        with box_process(folder) as (process, port):
            # One kill in five falls while the box is starting.
            if rng.random() < 0.8:
                ask(port, "/api/state")
            killer = threading.Timer(rng.uniform(0, 0.25), process.kill)
            killer.start()
            try:
                while True:
                    phone.step(port)
            except (OSError, HTTPException, ValueError):
                killer.join()
        if phone.confirmed:
            stored = on_disk(folder)
            unanswered += bool(phone.in_doubt and stored.pop(phone.in_doubt["id"], None))
            assert stored == phone.confirmed, "the disk and the phone disagree"
    with box_process(folder) as (_, port):
        phone.step(port)
    assert on_disk(folder) == phone.confirmed
    assert not (folder / "set-aside").exists(), "a kill damaged the journal"
    return len(phone.confirmed), unanswered


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as scratch:
        confirmed, unanswered = run(Path(scratch), kills)
    print(f"{kills} kills, {confirmed} commands confirmed: none lost, none applied twice.")
    print(f"{unanswered} kills fell between a command's write and its answer.")
