"""A Debian root that stands in for Raspberry Pi OS Lite, and a folder that stands in for the internet."""

import hashlib
import os
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate
from pathlib import Path

PROJECT = Path(__file__).parents[3]
MIRROR = "http://127.0.0.1:8080"
CMDLINE = "console=tty1 root=PARTUUID=0a1b2c3d-02 rootfstype=ext4 rootwait"
# Python, NumPy and the minor version of glibc.
SUITES = {"bookworm": ("3.11", "1.24.2", 36), "trixie": ("3.13", "2.2.4", 41)}
PACKAGES = """systemd systemd-sysv udev dbus kmod procps iproute2 netbase tzdata alsa-utils avahi-daemon
dnsmasq-base espeak-ng iw python3-gpiozero python3-numpy python3-pip python3-spidev python3-venv"""
# Debian has neither. The installer fetches these empty ones from the mirror.
STAND_INS = ("picamera2", "lgpio")
FILES = {
    "etc/hostname": "raspberrypi\n",
    "etc/hosts": "127.0.0.1\tlocalhost\n127.0.1.1\traspberrypi\n",
    "etc/resolv.conf": "",
    "etc/apt/sources.list": f"deb [trusted=yes] {MIRROR}/apt ./\n",
    "etc/pip.conf": f"[global]\nno-index = true\nfind-links = {MIRROR}/wheels/\n[install]\ncompile = false\n",
    "etc/systemd/system.conf.d/mirror.conf": f"[Manager]\nDefaultEnvironment=HF_ENDPOINT={MIRROR}\n",
    "etc/cloud/cloud.cfg.d/99_raspberry-pi.cfg": (
        "datasource_list: [NoCloud, None]\ndatasource: {NoCloud: {seedfrom: 'file:///boot/firmware'}}\n"
        "network: {config: disabled}\nssh_genkeytypes: []\n"
    ),
    "etc/cloud/ds-identify.cfg": "policy: enabled\n",
    "boot/firmware/config.txt": "camera_auto_detect=1\n[all]\n",
    "boot/firmware/cmdline.txt": f"{CMDLINE}\n",
    # The installer refuses all but the 64-bit Pi OS.
    "usr/local/bin/dpkg": (
        '#!/bin/sh\n[ "$1" = --print-architecture ] && echo arm64 || exec /usr/bin/dpkg "$@"\n'
    ),
}


def quietly(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}{done.stderr[-3000:]}"
    return done.stdout


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
        (root / name).chmod(0o755 if text.startswith("#!") else 0o644)


def build(folder, suite):
    """Makes `root` and `mirror` in the folder."""
    with ThreadPoolExecutor() as pool:
        wheels = pool.submit(_fetch_wheels, folder / "mirror/wheels", suite)
        _bootstrap(folder / "root", suite)
        _make_stand_ins(folder / "mirror/apt")
        wheels.result()


def _bootstrap(root, suite):
    quietly("debootstrap", "--variant=minbase", suite, root)
    write(
        root,
        {
            "usr/sbin/policy-rc.d": "#!/bin/sh\nexit 101\n",
            "etc/dpkg/dpkg.cfg.d/quick": "force-unsafe-io\npath-exclude=/usr/share/doc/*\n",
        },
    )
    install = [
        "apt-get",
        "install",
        "--yes",
        "--no-install-recommends",
        "-o",
        "APT::Keep-Downloaded-Packages=0",
    ]
    environment = {"PATH": "/usr/sbin:/usr/bin", "DEBIAN_FRONTEND": "noninteractive"}
    environment |= {name: value for name, value in os.environ.items() if name == "http_proxy"}
    first_boot = ["cloud-init"] if suite == "trixie" else []
    quietly("chroot", root, *install, *PACKAGES.split(), *first_boot, env=environment)
    (root / "usr/sbin/policy-rc.d").unlink()
    write(root, FILES)


def _fetch_wheels(folder, suite):
    python, numpy, glibc = SUITES[suite]
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())
    needs = [*project["project"]["dependencies"], *project["project"]["optional-dependencies"]["voice"]]
    platforms = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(5, glibc + 1))]
    quietly(
        *(sys.executable, "-m", "pip", "download", "--dest", folder, "--only-binary", ":all:"),
        *(f"--platform={platform}_{os.uname().machine}" for platform in platforms),
        *(f"--python-version={python}", f"numpy=={numpy}", *needs, *project["build-system"]["requires"]),
    )


def _make_stand_ins(folder):
    index = ""
    for name in STAND_INS:
        control = f"Package: python3-{name}\nVersion: 1\nArchitecture: all\nMaintainer: -\nDescription: -\n"
        write(folder / name, {"DEBIAN/control": control, f"usr/lib/python3/dist-packages/{name}.py": ""})
        # It hangs on request, so that the plug can be pulled on a half-installed package.
        write(folder / name, {"DEBIAN/preinst": "#!/bin/sh\n! rm /root/stall 2>/dev/null || sleep 600\n"})
        quietly("dpkg-deb", "--build", folder / name)
        package = (folder / f"{name}.deb").read_bytes()
        index += f"{control}Filename: ./{name}.deb\nSize: {len(package)}\n"
        index += f"SHA256: {hashlib.sha256(package).hexdigest()}\n\n"
    listed = f"{hashlib.sha256(index.encode()).hexdigest()} {len(index)} Packages"
    write(folder, {"Packages": index, "Release": f"Date: {formatdate(usegmt=True)}\nSHA256:\n {listed}\n"})
