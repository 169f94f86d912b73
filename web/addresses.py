"""How phones can reach this machine."""

import socket
import struct
import sys

_GET_ADDRESS = 0x8915
"""Linux's SIOCGIFADDR."""


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, but for loopback. Nothing is sent to find them."""
    found = _of_interfaces() if sys.platform == "linux" else _of_host_name()
    return [address for address in found if not address.startswith(("127.", "169.254."))]


def nearest_address(phone: str) -> str | None:
    """On a cable and a hotspot at once, the one that is on that phone's network."""
    parts = phone.split(".")
    return min(
        network_addresses(),
        key=lambda own: [ours != theirs for ours, theirs in zip(own.split("."), parts, strict=False)],
        default=None,
    )


def mdns_name() -> str:
    return f"{socket.gethostname().lower().partition('.')[0]}.local"


def origin(host: str, port: int) -> str:
    host = f"[{host}]" if ":" in host else host
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"


def _of_interfaces() -> list[str]:
    import fcntl

    addresses = []
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        for _, name in socket.if_nameindex():
            try:
                answer = fcntl.ioctl(probe, _GET_ADDRESS, struct.pack("256s", name.encode()[:15]))
            except OSError:
                continue
            addresses.append(socket.inet_ntoa(answer[20:24]))
    return addresses


def _of_host_name() -> list[str]:
    try:
        return socket.gethostbyname_ex(socket.gethostname())[2]
    except OSError:
        return []
