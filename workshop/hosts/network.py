"""Where a server listens."""

import errno
import ipaddress
import os
import socket

from workshop.support.errors import CommandError
from workshop.support.locales import t

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "tun", "utun", "tailscale")


def free_port(ip: str, wanted: int | None, usual: int) -> int:
    """The port that was asked for, or else the first free one from the usual one on."""
    for port in range(usual, usual + 100) if wanted is None else [wanted]:
        try:
            family = socket.AF_INET6 if ":" in ip else socket.AF_INET
            with socket.socket(family) as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
                probe.bind((ip, port))
                return int(probe.getsockname()[1])
        except (OSError, OverflowError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise CommandError(t("commands.cannot_listen", ip=ip, port=port)) from None
    raise CommandError(t("commands.port_busy", port=port))


def is_loopback(ip: str) -> bool:
    return ip.startswith("127.") or ip in ("::1", "localhost")


def address(ip: str, port: int) -> str:
    """For a browser on this machine."""
    host = {EVERYWHERE: LOOPBACK, "::": "::1"}.get(ip, ip)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def reachable_at(ip: str) -> list[str]:
    """For the other machines of the room: from this one's interfaces, the likeliest first. Nothing is contacted."""
    if ip not in (EVERYWHERE, "::"):
        return [ip]
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(VIRTUAL), not own.is_private, own.is_link_local, str(own))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up
        and entry.family == socket.AF_INET
        and not (own := ipaddress.ip_address(entry.address)).is_loopback
    ]
    return [address for *_, address in sorted(found)] or [LOOPBACK]
