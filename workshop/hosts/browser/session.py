"""What runs in the one file's worker. `sqp_widgets/web/page.js` sends it requests."""

import json
from pathlib import Path

from workshop.hosts.browser.mirror import Mirror
from workshop.screens.standalone.places import Page
from workshop.screens.standalone.workshop import Workshop
from workshop.storage.children import Children
from workshop.support.locales import code_of, speaking


class Session:
    def __init__(self, folder: str | Path) -> None:
        self.children, self.mirror = Children(Path(folder)), Mirror(Path(folder))
        self.screen: Workshop

    def answer(self, text: str) -> str:
        """The first request says how the page was opened. Any may bring files, an address, an action or a backup."""
        request = json.loads(text)
        if "files" in request:
            self.mirror.load(request["files"])
        if opened := request.get("opened"):
            liked = map(code_of, [self.children.language(), *opened["languages"], "en"])
            with speaking(next(filter(None, liked))):
                self.screen = Workshop(self.children, opened.get("child"), Page(opened["onWeb"], opened["site"]))
        screen = self.screen
        if "files" in request:
            screen.check_child()
        before = screen.activity
        if "address" in request:
            screen.visit(request["address"])
        if "backup" in request:
            screen.restore(request["backup"])
        screen.act(request.get("action"))
        snapshot = screen.snapshot()
        stayed = before is not None and screen.activity is before  # an activity writes in its player's folder alone
        written = self.mirror.changes(f"{screen.owner}/" if stayed else "")
        return json.dumps({"snapshot": snapshot, "address": screen.address, "child": screen.who, "written": written})
