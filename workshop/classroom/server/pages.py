"""The page that a tablet opens, and its files."""

import secrets
from functools import cache

from sqp_widgets import art
from sqp_widgets.older_browsers import without_containers
from workshop.classroom.server.server import Handler
from workshop.school.ids import id_from

SCRIPTS = art.FOLDER / "screen"


@cache
def edition() -> str:
    """A digest of the page's files. It is in their addresses, so that no browser takes an older one from its cache."""
    scripts = [path.read_text("utf-8") for path in sorted(SCRIPTS.rglob("*.js"))]
    return id_from(art.read("screen/class.html"), stylesheet(), *scripts)


@cache
def stylesheet() -> str:
    return without_containers(art.stylesheet()) + art.read("screen/banner.css")


class Page(Handler):
    def get(self) -> None:
        if not self.get_cookie("sqp-device"):
            self.set_lasting_cookie("sqp-device", secrets.token_urlsafe(24))
        if self.request.path == "/leader" and not self.server.is_secret(self.get_cookie("sqp-leader")):
            self.redirect("/")
            return
        policy = f"default-src 'self' data: ws://{self.request.host}; style-src 'self' 'unsafe-inline'"
        self.set_header("Content-Security-Policy", f"{policy}; frame-ancestors 'none'")
        self.set_header("Cache-Control", "no-cache")
        self.finish(art.read("screen/class.html").replace("EDITION", edition()))

    def set_lasting_cookie(self, name: str, value: str) -> None:
        self.set_cookie(name, value, httponly=True, samesite="Lax", expires_days=365)


class LeadersLink(Page):
    def get(self, secret: str = "") -> None:
        """It trades its secret for a cookie, so that the secret does not stay in a projected address bar."""
        if self.server.is_secret(secret):
            self.set_lasting_cookie("sqp-leader", secret)
            self.redirect("/leader")
        else:
            self.redirect("/")


class Style(Handler):
    def get(self) -> None:
        self.set_header("Content-Type", "text/css")
        self.finish(stylesheet())
