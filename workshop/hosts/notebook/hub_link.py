"""How a kernel on a Hub reaches the class service."""

import json
import os
import threading
from contextlib import suppress

from workshop.teaching.progress import Progress


def hub_service() -> tuple[str, dict[str, str]] | None:
    """Its address, and the header that tells it who we are."""
    url, token = os.environ.get("SQP_CLASS_URL"), os.environ.get("JUPYTERHUB_API_TOKEN")
    return (url, {"Authorization": f"token {token}"}) if url and token else None


def _post(url: str, body: bytes, headers: dict[str, str]) -> None:
    from urllib.request import ProxyHandler, Request, build_opener

    with suppress(OSError):
        build_opener(ProxyHandler({})).open(Request(url, body, headers), timeout=5).close()


def report(kind: str, progress: Progress) -> None:
    """Tell the dashboard. If the service is down, the exercise goes on all the same."""
    if service := hub_service():
        arguments = [f"{service[0]}progress/{kind}", json.dumps(progress, default=vars).encode(), service[1]]
        threading.Thread(target=_post, args=arguments, daemon=True).start()
