"""What the kit adds to any JupyterHub: a school's own, or the one of `sqp hub`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sqp_widgets import art
from workshop.classroom.hub.additions import Additions, Leaders, install
from workshop.support.errors import GameError, shown
from workshop.support.locales import LANGUAGES, catalogue, language, language_of, t

PAGES = Path(__file__).with_name("pages")
USUAL_MEMORY = "1G"
LEAST_MEGABYTES = 256
UNITS = {"M": 2**20, "G": 2**30}


def in_bytes(size: object) -> int:
    """'512M' or '1.5G', as JupyterHub writes sizes; also '2 Go' or '2GiB'."""
    found = re.fullmatch(r"(\d{1,6}(?:[.,]\d+)?) ?([MG])(?:i?[BO]?)", str(size).strip(), re.IGNORECASE | re.ASCII)
    amount = round(float(found[1].replace(",", ".")) * UNITS[found[2].upper()]) if found else 0
    if amount < LEAST_MEGABYTES * UNITS["M"]:
        raise GameError(t("hub.bad_memory", value=shown(size), least=f"{LEAST_MEGABYTES}M"))
    return amount


def page_words(language: str) -> dict[str, str]:
    """What the templates of `pages/` know as `sqp`."""
    words: dict[str, str] = catalogue(language, "hub")["page"]
    return words | {"language": language, "mascot": art.mascot()}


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
    """Call it in any file of the Hub's settings. The Hub keeps its authenticator, spawner, services, roles and pages.

    With `idle_hours`, a service stops the servers that have been idle for that long.
    `class_url` is where pupils' kernels reach the class server, which runs beside the Hub; None for no such server.
    `memory` is the most that one kernel may take. `leaders` says who leads each group of the Hub that is a class.
    """
    hubs_language = language_of(lang or language())
    if hubs_language is None:
        raise GameError(t("hub.bad_language", value=shown(lang), known=LANGUAGES))
    leaders = {} if leaders is None else leaders
    if not isinstance(leaders, Mapping) or not all(map(_is_class, leaders.items())):
        raise GameError(t("hub.bad_leaders", value=shown(leaders)))
    c.Spawner.cmd = ["sqp-singleuser", f"--lang={hubs_language}"]
    if no_code:
        c.Spawner.cmd.append("--no-code")
    if memory is not None:
        c.Spawner.cmd.append(f"--memory={in_bytes(memory) // 2**20}M")
    if class_url:
        c.Spawner.cmd.append(f"--class-url={class_url}")
    words = page_words(hubs_language)
    c.SixQuiPrend.additions = Additions(hubs_language, str(PAGES / "any"), words, leaders, class_url, idle_hours)
    install()
