"""What the kit adds to a Hub, once the Hub has read all of its settings.

A file of settings cannot do it: it may not see the earlier files, and a later one may replace its lists. So it leaves
an `Additions` in the configuration, which is applied round JupyterHub's own `init_role_creation`.
"""

import json
import sys
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

SERVICE = "six-qui-prend"
ACCESS = f"access:services!service={SERVICE}"
Leaders = Mapping[str, Collection[str]]  # the logins that lead each of the Hub's groups


def leader_role(number: int, group: str) -> dict[str, Any]:
    rights = ("list:users", "read:users:activity", "servers", "access:servers")
    scopes = ["admin-ui", *(f"{right}!group={group}" for right in rights)]
    return {"name": f"{SERVICE}-leader-{number}", "scopes": scopes}


@dataclass
class Additions:
    language: str
    pages: str
    words: dict[str, str]
    leaders: Leaders
    class_url: str | None
    idle_hours: float | None

    def before_roles(self, hub: Any) -> None:
        hub.shutdown_on_logout = hub.config.JupyterHub.get("shutdown_on_logout", True)
        hub.template_paths = [*hub.template_paths, self.pages]
        hub.template_vars = hub.template_vars | {"sqp": self.words}
        for number, (group, logins) in enumerate(self.leaders.items(), 1):
            holders = {} if hub.authenticator.manage_roles else {"users": [*logins]}
            hub.load_roles.append(leader_role(number, group) | holders)
        if self.class_url:  # its store is in the Hub's own folder
            arguments = [self.language, self.class_url, json.dumps(self.leaders, default=list)]
            command = [sys.executable, "-m", "workshop.classroom.hub.service", *arguments]
            hub.services.append({"name": SERVICE, "command": command, "display": False})
        if self.idle_hours:
            name = f"{SERVICE}-culler"
            seconds = round(self.idle_hours * 3600)
            timing = [f"--timeout={seconds}", f"--cull-every={min(seconds, 300)}"]
            command = [sys.executable, "-m", "jupyterhub_idle_culler", "--IdleCuller.log_level=ERROR", *timing]
            scopes = ["list:users", "read:users:activity", "read:servers", "delete:servers"]
            hub.services.append({"name": name, "command": command})
            hub.load_roles.append({"name": name, "scopes": scopes, "services": [name]})

    def after_roles(self, hub: Any) -> None:
        """A kernel needs the scope on both its user and its server's token, however the school has defined them."""
        from jupyterhub.orm import Role

        if not self.class_url:
            return
        for role in (Role.find(hub.db, "user"), Role.find(hub.db, "server")):
            role.scopes = sorted({*role.scopes, ACCESS})
        hub.db.commit()
        for section in hub.config.values():
            if isinstance(section, dict) and (own := section.get("server_token_scopes")):
                section["server_token_scopes"] = with_access(own)


def with_access(own: Any) -> Callable[[Any], Any]:
    """`own` is a list, what was appended to one, or a function. No scopes at all means those of the `server` role."""
    from jupyterhub.utils import maybe_future

    async def scopes(spawner: Any) -> list[str]:
        own_scopes = await maybe_future(own(spawner)) if callable(own) else own
        if hasattr(own_scopes, "get_value"):
            own_scopes = own_scopes.get_value([])
        return [*own_scopes, ACCESS] if own_scopes else []

    return scopes


@cache
def install() -> None:
    from jupyterhub.app import JupyterHub

    create_roles = JupyterHub.init_role_creation

    async def init_role_creation(hub: Any) -> None:
        additions = hub.config.SixQuiPrend.get("additions")
        if additions:
            additions.before_roles(hub)
        await create_roles(hub)
        if additions:
            additions.after_roles(hub)

    JupyterHub.init_role_creation = init_role_creation
