"""The one file's Python, with a dict for the browser's storage."""

import json
import re
from time import time

from tests.classroom.acting import answer_rightly, downloads, drop, say_who
from tests.pressing import offered, press
from workshop.hosts.browser.session import TabSession

CODE = "hibou"


class Tab:
    """It does what page.js does, and can be worked like a screen."""

    def __init__(self, storage=None, address="", child=None, languages=("en",), age=0, web=""):
        self.storage = {} if storage is None else storage
        self.known = {}
        self.session = TabSession()
        opened = {"child": child, "at": time() - age, "languages": languages, "webAddress": web, "site": bool(web)}
        self.ask(opened=opened | {"packs": []}, address=address)

    def ask(self, **request):
        paths = self.storage.keys() | self.known.keys()
        changed = {path: self.storage.get(path) for path in paths if self.storage.get(path) != self.known.get(path)}
        news = {"files": changed} if changed else {}
        vars(self).update(json.loads(self.session.answer(json.dumps(request | news))))
        self.shown = vars(self).pop("snapshot")
        for name, file in self.written.items():
            if file:
                self.storage[name] = file
            else:
                self.storage.pop(name, None)
        self.known = dict(self.storage)
        return self

    def snapshot(self):
        return self.shown

    def act(self, action):
        self.ask(action=action)

    def go(self, address):
        return self.ask(address=address)

    def lead(self, address):
        """Past the leader's code."""
        gate = offered(self.go(address), "choose_code") or offered(self, "try_code")
        factors = re.findall(r"(\d+) × (\d+)", str(self.shown))
        product = "".join(str(int(a) * int(b)) for a, b in factors)
        return press(self, gate[0], code=CODE, again=CODE, product=product) if gate else self

    @property
    def activity_screen(self):
        return self.session.screen.tablet.activity_screen

    def be(self, name):
        return say_who(self.go("who"), name)

    def win(self, kind="smallest_gap", times=1):
        return answer_rightly(self.go(f"exercise:{kind}"), self.activity_screen, times)

    def stars(self):
        return int(self.go("").shown["strip"][0]["text"])

    def names(self):
        return [action.removeprefix("claim ") for action in offered(self.go("who"), "claim ")]

    def backup(self):
        [content] = downloads(press(self.lead("data"), "back_up")).values()
        return content

    def drop(self, *contents):
        return drop(self.lead("data"), *contents, name="x.json")

    def open(self, *contents):
        """Drop these files, and accept what is proposed."""
        self.drop(*contents)
        return press(self, "add_files") if offered(self, "add_files") else self
