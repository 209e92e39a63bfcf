"""What runs in the one file's worker. `sqp_widgets/web/page.js` sends it requests."""

import json
from base64 import b64decode
from time import time
from typing import Any

from workshop.hosts.browser.one_tab import OneTab
from workshop.school.host import in_browser
from workshop.school.pupil import Pupil
from workshop.school.school import School
from workshop.storage import kit
from workshop.storage.folder import ROOT, BrowserFiles, FolderStore, keys_of
from workshop.support.files import write_bytes
from workshop.support.locales import language_of, speaking

LEFT_AFTER = 15 * 60  # seconds with no action; whoever comes then is asked for their name, or the leader's code


class TabSession:
    def __init__(self) -> None:
        self.files = BrowserFiles()
        self.used_at = time()
        self.school: School
        self.screen: OneTab

    def start(self, opened: Any) -> None:
        for language, url in opened["packs"]:
            write_bytes(kit.SHIPPED / f"print/pack.{language}.pdf", b64decode(url.partition(",")[2]))
        host = in_browser(web_address=opened["webAddress"], has_notebooks=opened["site"])
        browsers_language = next(filter(None, map(language_of, opened["languages"])), "en")
        with speaking(browsers_language):
            self.school = School(FolderStore(self.files), host)
            self.upgrade_old_files()
        with speaking(language_of(self.school.settings.language) or browsers_language):
            self.screen = OneTab(self.school)

    def upgrade_old_files(self) -> None:
        if any(not path.startswith(ROOT) for path in self.files.paths("")):
            from workshop.storage.upgrading import upgrade  # seldom needed, and slow to import

            upgrade(self.school.roll, self.files)
            self.school.read_settings()

    def child_before_reload(self, opened: Any) -> Pupil | None:
        """Whoever was playing in this tab, unless that was long ago."""
        roll = self.school.roll
        child = roll.everyone.get(opened.get("child") or "")
        if child and roll.has(child) and time() - opened["at"] < LEFT_AFTER:
            return child
        return None

    def follow_other_tabs(self) -> None:
        self.school.read_settings()
        self.school.roll.reload(keys_of(self.files.changed_elsewhere))

    def lock_if_left_alone(self) -> None:
        if time() - self.used_at > LEFT_AFTER:
            self.screen.lock()
            if self.school.roll.pupils():
                self.screen.ask_again()

    def answer(self, text: str) -> str:
        """The first request says how the page was opened. Any may bring stored files, an address or an action."""
        request = json.loads(text)
        child = None
        if "files" in request:
            self.files.load(request["files"])
        if "opened" in request:
            self.start(request["opened"])
            child = self.child_before_reload(request["opened"])
        elif "files" in request:
            self.follow_other_tabs()
        self.lock_if_left_alone()
        if "address" in request:
            self.screen.visit(request["address"], child)
        self.screen.act(request.get("action"))
        self.used_at = time()
        return json.dumps(self.reply())

    def reply(self) -> dict[str, object]:
        pupil = self.screen.tablet.pupil
        return {
            "snapshot": self.screen.snapshot(),
            "address": self.screen.address,
            "child": pupil.id if pupil else None,
            "childName": pupil.name if pupil else "",
            "written": self.files.changes(),
        }
