"""What runs in the one file's worker. `sqp_widgets/web/page.js` sends it requests."""

import json
from base64 import b64decode
from time import time
from typing import Any

from workshop.hosts.browser.one_tab import OneTab
from workshop.school.pupil import Pupil
from workshop.school.school import Host, School
from workshop.storage import kit
from workshop.storage.folder import BrowserFiles, FolderStore
from workshop.storage.old_folder import upgrade
from workshop.support.files import write_bytes
from workshop.support.locales import code_of, speaking

LEFT_AFTER = 15 * 60  # seconds with no action; whoever comes then is asked for their name, or the leader's code


class TabSession:
    def __init__(self) -> None:
        self.files, self.used_at = BrowserFiles(), time()
        self.screen: OneTab

    def start(self, opened: Any) -> Pupil | None:
        """Gives the child who was playing just before a reload."""
        for code, url in opened["packs"]:
            write_bytes(kit.SHIPPED / f"print/pack.{code}.pdf", b64decode(url.partition(",")[2]))
        host = Host(web_address=opened["webAddress"], has_notebooks=opened["site"])
        liked = [code for code in map(code_of, opened["languages"]) if code] + ["en"]
        with speaking(liked[0]):
            self.school = school = School(FolderStore(self.files), host)
            upgrade(school.roll, self.files)
            school.read_settings()
        with speaking(code_of(school.settings.language) or liked[0]):
            self.screen = OneTab(school)
        child = school.roll.everyone.get(opened.get("child") or "")
        return child if child and school.roll.has(child) and time() - opened["at"] < LEFT_AFTER else None

    def answer(self, text: str) -> str:
        """The first request says how the page was opened. Any may bring stored files, an address or an action."""
        request, child = json.loads(text), None
        if "files" in request:
            self.files.load(request["files"])
        if "opened" in request:
            child = self.start(request["opened"])
        elif "files" in request:
            self.school.read_settings()
            self.school.roll.reload()
        screen = self.screen
        if time() - self.used_at > LEFT_AFTER:
            screen.lock()
            if self.school.roll.pupils():
                screen.ask_again()
        if "address" in request:
            screen.visit(request["address"], child)
        screen.act(request.get("action"))
        self.used_at, pupil = time(), screen.tablet.pupil
        reply = {"snapshot": screen.snapshot(), "address": screen.address, "child": pupil and pupil.id}
        return json.dumps(reply | {"written": self.files.changes()})
