"""The installer, run for real into a scratch root, and the units that it leaves there."""

import configparser
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from device.network.link import REQUESTS_VARIABLE, STATUS_VARIABLE
from device.power import REQUEST_FILE_VARIABLE
from tests.support.fake_pi import fake_pi
from tests.support.outside import require, require_program

PROJECT = Path(__file__).parents[2]
UNITS = [
    "weathergage.service",
    "weathergage-poweroff.path",
    "weathergage-network.service",
    "weathergage-poweroff.service",
    "weathergage-card.service",
    "weathergage-fall-back.service",
]
SETTINGS = ["etc/NetworkManager/conf.d/weathergage.conf", "etc/systemd/journald.conf.d/90-weathergage.conf"]
HOTSPOT = "etc/NetworkManager/system-connections/weathergage-hotspot.nmconnection"
BLANK_CARD = {
    "etc/os-release": "VERSION_CODENAME=trixie\n",
    "etc/hostname": "raspberrypi\n",
    "etc/hosts": "127.0.0.1\tlocalhost\n127.0.1.1\traspberrypi\n",
    "usr/share/zoneinfo/iso3166.tab": "FR\tFrance\nGB\tBritain (UK)\n",
    "boot/firmware/config.txt": "camera_auto_detect=1\n[cm5]\ndtoverlay=dwc2\n",
}
# This environment's libraries stand for the system's, so that pip needs no network.
OFFLINE = {
    "PYTHONPATH": sysconfig.get_path("purelib"),
    "PIP_NO_INDEX": "1",
    "PIP_NO_BUILD_ISOLATION": "0",  # pip reads this one backwards
    "PIP_NO_COMPILE": "0",
    "HF_ENDPOINT": (PROJECT / "no such hub").as_uri(),
}


def install(root, *options, **environment):
    require_program("systemctl")
    command = [PROJECT / "systemd/install", "--root", root, "--python", sys.executable, *options]
    return subprocess.run(command, env=os.environ | OFFLINE | environment, capture_output=True, text=True)


def succeeds(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def contents(root):
    files = (path for path in root.rglob("*") if path.is_symlink() or path.is_file())
    return {
        str(path.relative_to(root)): str(path.readlink()) if path.is_symlink() else path.read_text()
        for path in files
        if not path.is_relative_to(root / "opt")
    }


def ini(path):
    parser = configparser.ConfigParser(strict=False, interpolation=None)
    parser.read_string(path.read_text())
    return parser


@pytest.fixture(scope="module")
def first_install(tmp_path_factory):
    require(find_spec("hatchling") and find_spec("pip"), "hatchling or pip")
    root = fake_pi(tmp_path_factory.mktemp("an SD card"), files=BLANK_CARD)
    options = ["--ring", "WS2812", "--leds", "16", "--mains", "60", "--name", "Club-Box", "--hotspot", "gb"]
    return root, succeeds(install(root, *options))


@pytest.fixture
def root(first_install, tmp_path):
    return shutil.copytree(first_install[0], tmp_path / "root", symlinks=True)


def test_it_installs_a_program_that_runs_beside_the_systems_numpy(first_install):
    root, said = first_install
    assert "http://club-box.local" in said
    assert "sudo reboot" in said
    assert "python3-picamera2" in said
    code = "import numpy, device; print(numpy.__version__, device.__file__)"
    python, environment = root / "opt/weathergage/current/bin/python", os.environ | OFFLINE
    found = subprocess.check_output([python, "-c", code], env=environment, cwd=root, text=True)
    assert found.startswith(f"{np.__version__} {root}/opt/weathergage/")
    assert "doctor" in subprocess.check_output(
        [root / "usr/local/bin/weathergage", "doctor", "--help"], env=environment, text=True
    )


def test_it_sets_up_the_ring_the_name_and_the_hotspot(first_install):
    root, said = first_install
    files = contents(root)
    settings = tomllib.loads(files["var/lib/weathergage/box.toml"])
    assert (settings["ring"]["kind"], settings["ring"]["leds"], settings["camera"]["mains_hz"]) == (
        "ws2812",
        16,
        60,
    )
    assert (
        "[all]\ndtparam=spi=on\n[pi4]\ncore_freq=500\ncore_freq_min=500\n[all]"
        in files["boot/firmware/config.txt"]
    )
    assert files["etc/hosts"] == "127.0.0.1\tlocalhost\n127.0.1.1\tclub-box\n"
    assert f"password {ini(root / HOTSPOT)['wifi-security']['psk']} " in said
    assert (root / HOTSPOT).stat().st_mode & 0o777 == 0o600
    assert {f"etc/systemd/system/multi-user.target.wants/{unit}" for unit in UNITS[:3]} <= set(files)


def test_it_prepares_for_sound_and_a_voice_that_cannot_be_fetched_does_not_stop_it(first_install):
    root, said = first_install
    assert all(words in said for words in ("alsa-utils", "espeak-ng speaks instead", "Installed."))
    assert list((root / "opt/weathergage/voices").iterdir()) == []
    assert "audio" in ini(root / "etc/systemd/system/weathergage.service")["Service"]["SupplementaryGroups"]
    assert "m weathergage audio" in (root / "etc/sysusers.d/weathergage.conf").read_text()


def test_running_it_again_upgrades_the_program_and_touches_nothing_else(root):
    (root / "var/lib/weathergage/games.sqlite").write_text("a saved game")
    before, old_release = contents(root), (root / "opt/weathergage/current").resolve()
    for unknown_to_the_first_release in (*root.glob("etc/**/weathergage-network.service"), *SETTINGS):
        (root / unknown_to_the_first_release).unlink()
    succeeds(install(root, "--hotspot", "GB"))
    assert contents(root) == before
    (release,) = (root / "opt/weathergage/releases").iterdir()
    assert old_release != release == (root / "opt/weathergage/current").resolve()


def test_the_radio_stays_awake_and_the_log_outlasts_the_power_but_cannot_fill_the_card(first_install):
    radio, journal = (ini(first_install[0] / name) for name in SETTINGS)
    assert radio["connection-weathergage"]["wifi.powersave"] == "2"
    assert dict(journal["Journal"]) == {"storage": "persistent", "systemmaxuse": "64M"}
    # The last file by name wins, and raspi-config writes 80-raspi-config-journal-storage.conf.
    assert Path(SETTINGS[1]).name > "81"


def test_a_step_that_fails_is_named(tmp_path):
    done = install(fake_pi(tmp_path, files=BLANK_CARD | {"opt": "not a folder"}))
    assert (done.returncode, 'stopped during "Weathergage itself' in done.stderr) == (1, True)


def test_a_failed_upgrade_leaves_the_old_program(root):
    releases = list((root / "opt/weathergage/releases").iterdir())
    done = install(root, PIP_CONSTRAINT=str(root / "no such file"))
    assert done.returncode != 0
    assert "as it was" in done.stderr
    assert (
        list((root / "opt/weathergage/releases").iterdir())
        == releases
        == [(root / "opt/weathergage/current").resolve()]
    )


def test_an_upgrade_that_fails_after_changing_over_is_taken_back_whole(root):
    (root / "var/lib/weathergage/box.toml").write_text("not settings")
    (root / "etc/systemd/system/weathergage.service").write_text("as the old release had it")
    (root / SETTINGS[0]).unlink()
    before, old_release = contents(root), (root / "opt/weathergage/current").resolve()
    assert "is back, with its games" in install(root).stderr
    shutil.rmtree(root / "var/lib/weathergage-taken-back")
    assert contents(root) == before
    assert list((root / "opt/weathergage/releases").iterdir()) == [old_release]


def test_settings_can_change_without_the_program(root):
    release = (root / "opt/weathergage/current").resolve()
    options = ("--settings-only", "--leds", "12", "--hotspot", "FR")
    assert "aboard" not in succeeds(install(root, *options, WEATHERGAGE_HOTSPOT_PASSWORD="all\\aboard"))
    assert tomllib.loads((root / "var/lib/weathergage/box.toml").read_text())["ring"]["leds"] == 12
    assert ini(root / HOTSPOT)["wifi-security"]["psk"] == "all\\\\aboard"
    assert (root / "opt/weathergage/current").resolve() == release


def test_uninstalling_leaves_only_the_games_and_the_name(root):
    for _ in range(2):
        succeeds(install(root, "--uninstall"))
    files = contents(root)
    assert set(files) - set(BLANK_CARD) == {"proc/device-tree/model", "var/lib/weathergage/box.toml"}
    assert files["boot/firmware/config.txt"] == BLANK_CARD["boot/firmware/config.txt"]
    assert not (root / "opt/weathergage").exists()


@pytest.mark.parametrize("options", [["--name", "other", "--ring", "plain", "--no-hotspot"], ["--uninstall"]])
def test_a_dry_run_changes_nothing(root, options):
    before = contents(root), sorted((root / "opt").rglob("*"))
    assert "would run" in succeeds(install(root, "--dry-run", *options))
    assert (contents(root), sorted((root / "opt").rglob("*"))) == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--ring", "neon"], "apa102, ws2812, plain or none"),
        (["--leds", "145"], "8 to 144"),
        (["--name", "my box"], "letters, digits and hyphens"),
        (["--hotspot", "--dry-run"], "needs a value"),
        (["--hotspot", "uk"], "GB for the United Kingdom"),
        (["--hotspot", "ZZ"], '"ZZ" is not one'),
        (["--python", "/no/python"], "/no/python"),
        (["--root", __file__], "is a file"),
        (["--uninstall", "--ring", "none"], "no settings"),
        (["--frobnicate"], "no option"),
        ([], 'found "bullseye"'),
    ],
)
def test_bad_input_is_refused_before_anything_is_done(tmp_path, options, cause):
    before = contents(fake_pi(tmp_path, files={"etc/os-release": "VERSION_CODENAME=bullseye\n"}))
    done = install(tmp_path, *options)
    assert (done.returncode, done.stdout, contents(tmp_path)) == (2, "", before)
    assert cause in done.stderr


def test_systemd_accepts_the_units_and_would_notice_a_slip(root):
    require_program("systemd-analyze")
    (root / "usr/bin").mkdir()
    shutil.copy(shutil.which("systemctl"), root / "usr/bin")
    (root / "bin").mkdir()
    for shell in ("sh", "bash"):
        (root / "bin" / shell).touch(0o755)
    python = root / "opt/weathergage/current/bin/python"  # a link that leads out of the root
    python.unlink()
    python.touch(0o755)
    verify = ["systemd-analyze", "verify", "--recursive-errors=no", f"--root={root}", *UNITS]
    done = subprocess.run(verify, capture_output=True, text=True, cwd=root)
    assert (done.returncode, done.stderr) == (0, "")

    unit = root / "etc/systemd/system/weathergage.service"
    unit.write_text(unit.read_text().replace("WatchdogSec", "WatchdogSecs"))
    assert subprocess.run(verify, capture_output=True, cwd=root).returncode == 1


def test_the_services_user_gets_every_group_that_the_unit_names(root):
    require_program("systemd-sysusers")
    require(os.geteuid() == 0 or shutil.which("fakeroot"), "fakeroot")
    as_root = ["fakeroot"] if os.geteuid() else []
    subprocess.run([*as_root, "systemd-sysusers", f"--root={root}"], check=True, capture_output=True)
    groups = [line.split(":") for line in (root / "etc/group").read_text().splitlines()]
    service = ini(root / "etc/systemd/system/weathergage.service")["Service"]
    assert {group[0] for group in groups if group[3] == service["User"]} == set(
        service["SupplementaryGroups"].split()
    )


def test_the_service_may_write_the_file_that_powers_off():
    unit = (PROJECT / "systemd/weathergage.service").read_text()
    watched = Path(ini(PROJECT / "systemd/weathergage-poweroff.path")["Path"]["PathExists"])
    assert f"\nEnvironment={REQUEST_FILE_VARIABLE}={watched}\n" in unit
    assert f"\nRuntimeDirectory={watched.parent.relative_to('/run')}\n" in unit


def test_the_box_and_the_keeper_agree_on_their_folders():
    unit = (PROJECT / "systemd/weathergage.service").read_text()
    keeper = ini(PROJECT / "systemd/weathergage-network.service")["Service"]
    requests, reports, profiles = keeper["ExecStart"].split()[-3:]
    assert f"\nEnvironment={REQUESTS_VARIABLE}={requests}\nEnvironment={STATUS_VARIABLE}={reports}\n" in unit
    assert f"\nRuntimeDirectory={requests.removeprefix('/run/')}\n" in unit
    assert (f"/run/{keeper['RuntimeDirectory']}", keeper["ReadWritePaths"]) == (reports, f"-{profiles}")


def test_the_scripts_pass_shellcheck():
    require_program("shellcheck")
    scripts = ["systemd/install", "systemd/last-light", ".ci/install-picamera2", ".ci/check-wheels"]
    scripts += ["systemd/fall-back", "systemd/card/files/weathergage/start.sh", ".ci/check-box"]
    succeeds(subprocess.run(["shellcheck", *scripts], cwd=PROJECT, capture_output=True, text=True))
