"""Where a server listens."""

import errno
import os
import socket

from workshop.game.errors import GameError
from workshop.locales import t

LOOPBACK = "127.0.0.1"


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
                raise GameError(t("commands.cannot_listen", ip=ip, port=port)) from None
    raise GameError(t("commands.port_busy", port=port))


def address(ip: str, port: int) -> str:
    """For a browser on this machine."""
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(ip, ip)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
