"""What the kit adds to any JupyterHub: a school's own, or the one of `sqp hub`."""

import sys
from pathlib import Path
from typing import Any

from sqp_widgets import art
from workshop.game.errors import GameError, shown
from workshop.locales import LANGUAGES, catalogue, code_of, language, t

PAGES = Path(__file__).with_name("pages")


def page_words(code: str) -> dict[str, str]:
    """What the templates of `pages/` know as `sqp`."""
    words: dict[str, str] = catalogue(code, "hub")["page"]
    return words | {"language": code, "mascot": art.data_url(art.read("mascot.svg"))}


def configure(c: Any, *, lang: str | None = None, no_code: bool = False, idle_hours: float | None = None) -> None:
    """Call it last in `jupyterhub_config.py`. The Hub keeps its authenticator, spawner, services, roles and pages.

    With `idle_hours`, a service stops the servers that have been idle for that long.
    """
    code = code_of(lang or language())
    if code is None:
        raise GameError(t("hub.bad_language", value=shown(lang), known=LANGUAGES))
    c.Spawner.cmd = ["sqp-singleuser", f"--lang={code}", *(["--no-code"] if no_code else [])]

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
