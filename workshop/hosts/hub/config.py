"""What the kit adds to any JupyterHub: a school's own, or the one of `sqp hub`."""

import sys
from pathlib import Path
from typing import Any

from sqp_widgets import art
from workshop.support.errors import GameError, shown
from workshop.support.locales import LANGUAGES, catalogue, code_of, language, t

PAGES = Path(__file__).with_name("pages")
SERVICE = "six-qui-prend"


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


def add_class_service(c: Any, code: str, url: str) -> None:
    """Its store is in the Hub's own folder. A kernel needs the scope on both its user and its server."""
    command = [sys.executable, "-m", "workshop.hosts.hub.service", code, url]
    c.JupyterHub.services.append({"name": SERVICE, "command": command, "display": False})
    scope = f"access:services!service={SERVICE}"
    add_scopes(c, "user", ["self"], scope)
    add_scopes(c, "server", ["users:activity!user", "access:servers!server"], scope)


def configure(
    c: Any,
    *,
    lang: str | None = None,
    no_code: bool = False,
    idle_hours: float | None = None,
    class_url: str | None = "http://127.0.0.1:10104",
) -> None:
    """Call it last in `jupyterhub_config.py`. The Hub keeps its authenticator, spawner, services, roles and pages.

    With `idle_hours`, a service stops the servers that have been idle for that long.
    `class_url` is where pupils' kernels reach the class server, which runs beside the Hub; None for no such server.
    """
    code = code_of(lang or language())
    if code is None:
        raise GameError(t("hub.bad_language", value=shown(lang), known=LANGUAGES))
    c.Spawner.cmd = ["sqp-singleuser", f"--lang={code}", *(["--no-code"] if no_code else [])]
    if class_url:
        c.Spawner.cmd.append(f"--class-url={class_url}")
        add_class_service(c, code, class_url)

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
