"""What the kit adds to any JupyterHub: a school's own, or the one of `sqp hub`."""

import json
import re
import sys
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from sqp_widgets import art
from workshop.support.errors import GameError, shown
from workshop.support.locales import LANGUAGES, catalogue, code_of, language, t

PAGES = Path(__file__).with_name("pages")
SERVICE = "six-qui-prend"
USUAL_MEMORY, LEAST_MEMORY = "1G", "256M"
Leaders = Mapping[str, Collection[str]]  # the logins that lead each of the Hub's groups


def in_bytes(size: object) -> int:
    """'512M' or '1.5G', as JupyterHub writes sizes; also '2 Go' or '2GiB'."""
    found = re.fullmatch(r"(\d{1,6}(?:[.,]\d+)?) ?([MG])(?:i?[BO]?)", str(size).strip(), re.IGNORECASE | re.ASCII)
    amount = found and round(float(found[1].replace(",", ".")) * 1024 ** (2 if found[2] in "Mm" else 3))
    if not amount or (size != LEAST_MEMORY and amount < in_bytes(LEAST_MEMORY)):
        raise GameError(t("hub.bad_memory", value=shown(size), least=LEAST_MEMORY))
    return amount


def page_words(code: str) -> dict[str, str]:
    """What the templates of `pages/` know as `sqp`."""
    words: dict[str, str] = catalogue(code, "hub")["page"]
    return words | {"language": code, "mascot": art.mascot()}


def add_scopes(c: Any, role: str, usual: list[str], more: str) -> None:
    """A role may be defined only once, so one that the school has defined is widened in place."""
    roles = c.JupyterHub.load_roles
    for known in roles if isinstance(roles, list) else roles.to_dict().get("extend", []):
        if known["name"] == role:
            known["scopes"] = [*known.get("scopes", usual), more]
            return
    roles.append({"name": role, "scopes": [*usual, more]})


def add_leaders(c: Any, leaders: Leaders) -> None:
    """A leader starts, stops and opens the servers of their own groups, and sees no others."""
    for number, (group, logins) in enumerate(leaders.items(), 1):
        rights = ("list:users", "read:users:activity", "servers", "access:servers")
        scopes = ["admin-ui", *(f"{right}!group={group}" for right in rights)]
        c.JupyterHub.load_roles.append({"name": f"{SERVICE}-leader-{number}", "scopes": scopes, "users": [*logins]})


def add_class_service(c: Any, code: str, url: str, leaders: Leaders) -> None:
    """Its store is in the Hub's own folder. A kernel needs the scope on both its user and its server."""
    command = [sys.executable, "-m", "workshop.classroom.hub.service", code, url, json.dumps(leaders, default=list)]
    c.JupyterHub.services.append({"name": SERVICE, "command": command, "display": False})
    scope = f"access:services!service={SERVICE}"
    add_scopes(c, "user", ["self"], scope)
    add_scopes(c, "server", ["users:activity!user", "access:servers!server"], scope)


def _is_class(entry: tuple[object, object]) -> bool:
    group, logins = entry
    return isinstance(logins, list | tuple | set) and all(isinstance(name, str) and name for name in (group, *logins))


def configure(
    c: Any,
    *,
    lang: str | None = None,
    no_code: bool = False,
    idle_hours: float | None = None,
    class_url: str | None = "http://127.0.0.1:10104",
    memory: str | None = USUAL_MEMORY,
    leaders: Leaders | None = None,
) -> None:
    """Call it last in `jupyterhub_config.py`. The Hub keeps its authenticator, spawner, services, roles and pages.

    With `idle_hours`, a service stops the servers that have been idle for that long.
    `class_url` is where pupils' kernels reach the class server, which runs beside the Hub; None for no such server.
    `memory` is the most that one kernel may take. `leaders` says who leads each group of the Hub that is a class.
    """
    code = code_of(lang or language())
    if code is None:
        raise GameError(t("hub.bad_language", value=shown(lang), known=LANGUAGES))
    leaders = {} if leaders is None else leaders
    if not isinstance(leaders, Mapping) or not all(map(_is_class, leaders.items())):
        raise GameError(t("hub.bad_leaders", value=shown(leaders)))
    add_leaders(c, leaders)
    c.JupyterHub.setdefault("shutdown_on_logout", True)
    c.Spawner.cmd = ["sqp-singleuser", f"--lang={code}", *(["--no-code"] if no_code else [])]
    if memory is not None:
        c.Spawner.cmd.append(f"--memory={in_bytes(memory) // 2**20}M")
    if class_url:
        c.Spawner.cmd.append(f"--class-url={class_url}")
        add_class_service(c, code, class_url, leaders)

    # A setting that nobody has made yet is not a list, but a promise to change the default.
    paths = c.JupyterHub.template_paths
    paths.insert(len(paths) if isinstance(paths, list) else 0, str(PAGES / "any"))
    c.JupyterHub.template_vars.update({"sqp": page_words(code)})

    if idle_hours:
        name, seconds = "six-qui-prend-culler", round(idle_hours * 3600)
        timing = [f"--timeout={seconds}", f"--cull-every={min(seconds, 300)}"]
        command = [sys.executable, "-m", "jupyterhub_idle_culler", "--IdleCuller.log_level=ERROR", *timing]
        scopes = ["list:users", "read:users:activity", "read:servers", "delete:servers"]
        c.JupyterHub.services.append({"name": name, "command": command})
        c.JupyterHub.load_roles.append({"name": name, "scopes": scopes, "services": [name]})
