"""The life of three cards under real systemd. `.ci/check-box` runs it."""

import gzip
import re
import shutil
import signal
import sys
import time
from pathlib import Path

from systemd.card.bundle import bundle
from systemd.card.password import hashed
from tests.systemd.rehearsal import image
from tests.systemd.rehearsal.image import CMDLINE, PROJECT, quietly, write
from tests.systemd.rehearsal.pi import Phone, Pi, until

FIRST_RELEASE = "6e348ab"
PASSWORD = "typed into the Imager"
BEGAN = time.monotonic()


def say(text):
    print(f"{time.monotonic() - BEGAN:4.0f} s  {text}", flush=True)


def paste_the_line(pi):
    """As README.txt says."""
    line = (pi.boot / "weathergage/README.txt").read_text().splitlines()[-1]
    cmdline = pi.boot / "cmdline.txt"
    cmdline.write_bytes(f"{cmdline.read_text().strip()} {line}\r\n".encode())


def fill_in(pi, **settings):
    """As Notepad would."""
    path = pi.boot / "weathergage/settings.txt"
    text = path.read_text(encoding="utf-8-sig")
    for key, value in settings.items():
        text = re.sub(rf"(?m)^{key} =.*", f"{key} = {value}", text)
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")


def open_a_game(phone):
    saved = gzip.decompress((PROJECT / "tests/fixtures/format-1/signal-close-action.json.gz").read_bytes())
    phone("/api/games/import", saved)
    phone(f"/api/games/{phone('/api/games')['games'][0]['id']}/resume", {})


def play_a_turn(phone):
    turn = phone("/api/state")["turn"]
    for _ in range(200):
        state = phone("/api/state")
        if state["turn"] > turn:
            return
        assert state["prompt"]["choices"], state["prompt"]
        phone("/api/commands", state["prompt"]["choices"][0]["command"])
    raise AssertionError(f"The turn does not end: {state['prompt']}")


def game_of(phone):
    """What must outlast everything. The wording may change between releases."""
    state = phone("/api/state")
    entries = phone("/api/log")["entries"]
    log = [(entry["revision"], entry["undone"], "Before the upgrade" in entry["text"]) for entry in entries]
    poses = {name: (piece.get("x_mm"), piece.get("y_mm")) for name, piece in state["pieces"].items()}
    return state["game"], state["turn"], state["phase"], poses, log, len(phone("/api/games")["games"])


def same(now, before):
    assert now == before, f"It was\n{before}\nand is now\n{now}"


def bad_bundle(folder):
    """A release that installs and imports well, but spoils the games and dies as it starts."""
    project = folder / "bad"
    shutil.copytree(PROJECT, project, ignore=shutil.ignore_patterns(".*", "node_modules", "tests", "docs"))
    with (project / "weathergage/commands/serve.py").open("a") as serve:
        serve.write(
            '\nopen("/var/lib/weathergage/games.sqlite", "w").write("spoilt")\nraise SystemExit("Oh no")\n'
        )
    return bundle(project)


def write_with_cloud_init(pi):
    """What the Imager does for Trixie, and then what the player does."""
    user_data = f"""#cloud-config
hostname: club-box
manage_etc_hosts: true
user: {{name: ann, shell: /bin/bash, lock_passwd: false, passwd: "{hashed(PASSWORD)}"}}
runcmd: [[touch, /root/imager-ran]]
"""
    cmdline = f"{CMDLINE} ds=nocloud;i=imager-1"
    write(pi.boot, {"user-data": user_data, "meta-data": "instance-id: imager-1\n", "cmdline.txt": cmdline})
    pi.copy(bundle())


def write_with_firstrun(pi):
    """The same for Bookworm, and the start in which firstrun.sh runs."""
    firstrun = f"""#!/bin/sh
echo club-box >/etc/hostname
useradd --password '{hashed(PASSWORD)}' ann
touch /root/imager-ran
sed -i 's| systemd\\.[^ ]*||g' /boot/firmware/cmdline.txt
"""
    cmdline = f"{CMDLINE} systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    write(
        pi.boot,
        {"firstrun.sh": firstrun, "cmdline.txt": f"{cmdline} systemd.unit=kernel-command-line.target"},
    )
    pi.copy(bundle())
    paste_the_line(pi)
    # Bookworm's initramfs does this to every path on the line.
    write(
        pi.boot, {"cmdline.txt": (pi.boot / "cmdline.txt").read_text().replace("/boot/", "/boot/firmware/")}
    )
    pi.plug_in()
    pi.stops_to_restart()
    assert (pi.boot / "cmdline.txt").read_text().strip() == CMDLINE
    assert (pi.root / "root/imager-ran").exists()


def a_new_card(pi, folder):
    say("A new card, with our files copied onto it")
    (write_with_cloud_init if (pi.root / "usr/bin/cloud-init").exists() else write_with_firstrun)(pi)
    fill_in(pi, ring="WS2812", leds="many")
    pi.plug_in()
    until(
        lambda: "waiting for the internet" in pi.fetch("/")[1],
        "the page to say that there is no internet",
        90,
    )
    assert "waiting for the internet" in pi.note
    assert 'leds takes a number from 8 to 144, not "many"' in pi.note

    say("The internet comes, and the power goes twice: during apt, and during pip")
    (pi.root / "root/stall").touch()
    pi.connect()
    until(lambda: not (pi.root / "root/stall").exists(), "dpkg to be at work")
    assert "step 1 of 3" in pi.fetch("/")[1]
    pi.pull_the_plug()
    pi.plug_in()
    pi.connect()
    until(lambda: list(pi.root.glob("opt/weathergage/releases/*/lib/*/site-packages/*")), "pip to be at work")
    pi.pull_the_plug()
    pi.plug_in()
    pi.connect()
    pi.restarts()
    pi.settles()
    assert "is installed. Open http://club-box.local" in pi.note
    assert (pi.root / "root/imager-ran").exists()
    assert pi.run("dpkg", "--audit") == ""
    assert "core_freq=500" in (pi.boot / "config.txt").read_text()
    assert len(list(pi.root.glob("opt/weathergage/releases/*"))) == 1

    say("A stranger is kept out; the first phone gets in and plays a turn")
    stranger, owner = Phone(pi, "stranger"), Phone(pi, "owner")
    assert stranger.fetch("/join/password", {"password": "a good guess"})[0] == 403
    assert stranger.fetch("/api/state")[0] == 401
    owner("/join/password", {"name": "Ann", "password": PASSWORD})
    open_a_game(owner)
    play_a_turn(owner)
    game = game_of(owner)

    say("The service is killed")
    pid = pi.run("systemctl", "show", "--value", "--property=MainPID", "weathergage")
    pi.run("kill", "-KILL", pid)
    until(
        lambda: pi.ask("systemctl", "show", "--value", "--property=NRestarts", "weathergage") == "1",
        "a restart",
    )
    pi.settles()
    same(game_of(owner), game)

    say("The owner loses both phone and password, and puts a new password on the card")
    pi.pull_the_plug()
    fill_in(pi, password="crème brûlée #2", mains="60")
    pi.plug_in()
    pi.settles()
    assert "brûlée" not in (pi.boot / "weathergage/settings.txt").read_text()
    assert "mains_hz = 60" in (pi.root / "var/lib/weathergage/box.toml").read_text()
    assert stranger.fetch("/join/password", {"password": PASSWORD})[0] == 403
    new_phone = Phone(pi, "new")
    new_phone("/join/password", {"password": "crème brûlée #2"})
    same(game_of(new_phone), game)

    say("From the phone, the doctor runs, and a backup brings back a game that was deleted")
    findings = [finding["text"] for finding in new_phone("/api/setup/doctor", {})["findings"]]
    assert any("MB are free for /var/lib/weathergage" in text for text in findings), findings
    backup = folder / "backup.zip"
    assert new_phone.fetch("/api/setup/backup/download", None, "--output", backup)[0] == 200
    [saved] = new_phone("/api/games")["games"]
    new_phone("/api/games/pause", {})
    new_phone(f"/api/games/{saved['id']}", None, "--request", "DELETE")
    new_phone("/api/setup/backup/upload", {"name": backup.name, "size": backup.stat().st_size})
    new_phone("/api/setup/backup/upload?at=0", backup.read_bytes(), "--request", "PUT")
    new_phone("/api/setup/backup/restore", {})
    until(lambda: "progress" not in new_phone("/api/setup/backup"), "the backup to be restored")
    same(new_phone("/api/setup/backup")["restored"][0], "The backup is restored, with one game.")
    same(game_of(new_phone)[:4], game[:4])

    say("It powers off when the box asks")
    pi.run("runuser", "-u", "weathergage", "--", "touch", "/run/weathergage/poweroff")
    pi.powers_off()


def a_half_copied_card(pi, folder):
    say("A card with firstrun.sh, pulled out before the release was copied")
    write_with_firstrun(pi)
    release = pi.boot / "weathergage/release.zip"
    whole = release.read_bytes()
    release.write_bytes(whole[: len(whole) // 2])
    pi.plug_in()
    until(lambda: "release.zip is missing or damaged" in pi.note, "a note on the half-copied release", 60)
    pi.pull_the_plug()
    release.write_bytes(whole)
    pi.plug_in()
    until(lambda: "waiting for the internet" in pi.note, "the install to begin", 60)


def a_box_of_the_first_release(pi, folder):
    say("A box installed from the first release, with a game under way")
    (pi.root / "root/first").mkdir()
    quietly(
        "git",
        "-c",
        "safe.directory=*",
        "archive",
        "--output",
        folder / "first.tar",
        FIRST_RELEASE,
        cwd=PROJECT,
    )
    quietly("tar", "--extract", "--file", folder / "first.tar", "--directory", pi.root / "root/first")
    pi.plug_in()
    pi.connect()
    pi.run("/root/first/systemd/install", "--ring", "none", "--mains", "60")
    link = until(lambda: re.search(r"/join\?code=\S+", pi.run("journalctl", "-u", "weathergage")), "its link")
    owner = Phone(pi, "owner")
    owner.fetch(link[0])
    open_a_game(owner)
    owner("/api/commands", {"type": "note", "text": "Before the upgrade"})
    game, current = game_of(owner), pi.root / "opt/weathergage/current"
    first = current.readlink()

    say("A release that spoils the games and will not start is taken back")
    pi.pull_the_plug()
    pi.copy(bad_bundle(folder))
    paste_the_line(pi)
    pi.plug_in()
    pi.restarts()
    assert (pi.boot / "cmdline.txt").read_text().strip() == CMDLINE
    pi.connect()
    until(lambda: "would not start" in pi.note, "the upgrade to be given up")
    pi.settles()
    same((game_of(owner), current.readlink()), (game, first))
    assert "Oh no" in pi.note
    assert (pi.root / "var/lib/weathergage-taken-back/games.sqlite").read_bytes() == b"spoilt"
    assert pi.ask("systemctl", "cat", "weathergage-network") is None

    say("A good release loses power on trial, after it has opened the games")
    pi.pull_the_plug()
    pi.copy(bundle())
    pi.plug_in()
    pi.connect()
    until(lambda: current.readlink() != first and owner.fetch("/api/state")[0] == 200, "the new release")
    pi.pull_the_plug()
    pi.plug_in()
    until(
        lambda: "waiting for the internet" in pi.note and owner.fetch("/api/state")[0] == 200, "the old box"
    )
    same((game_of(owner), current.readlink()), (game, first))

    say("It tries again, and is upgraded with its game, its owner and its settings")
    pi.connect()
    pi.restarts()
    pi.settles()
    assert "is installed" in pi.note
    assert current.readlink() != first
    same(game_of(owner), game)
    assert "mains_hz = 60" in (pi.root / "var/lib/weathergage/box.toml").read_text()
    assert pi.run("systemctl", "is-active", "weathergage-network") == "active"
    play_a_turn(owner)


def main(scratch, suite="trixie"):
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    folder = Path(scratch)
    say(f"Building a Debian {suite} root")
    image.build(folder, suite)
    for story in (a_new_card, a_half_copied_card, a_box_of_the_first_release):
        with Pi(folder, story.__name__) as pi:
            story(pi, folder)
    say("All went well")


if __name__ == "__main__":
    main(*sys.argv[1:])
