"""The children of this device: who is playing, and what is kept about them."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from sqp_widgets import parts
from sqp_widgets.art import data_url
from sqp_widgets.scene import Scene, Tone
from workshop.game.setup import LONGEST_NAME
from workshop.screens import controls, home
from workshop.screens.screen import Screen
from workshop.screens.standalone.places import by_the_page
from workshop.storage.children import BACKUP, GUEST, Children
from workshop.support.errors import GameError
from workshop.support.locales import t


class Who(Screen):
    def __init__(self, children: Children, chosen: Callable[[str], None]) -> None:
        super().__init__()
        self.children, self.chosen = children, chosen
        self.claims = False  # what was won with no name goes to the name that is being added

    def toggle_claim(self) -> None:
        self.claims = not self.claims

    def choose(self, child: str) -> None:
        self.chosen(child)

    def add(self) -> None:
        if not (name := " ".join(self.fields.get("name", "").split())):
            raise GameError(t("room.type_name"))
        self.chosen(self.children.add(name, was_guest=self.claims))

    def scene(self) -> Scene:
        names = [controls.button(name, partial(self.choose, child)) for child, name in self.children.names().items()]
        typed = self.fields.get("name", "")
        field = parts.Field("name", t("room.first_name"), typed, "wide", do=self.add, longest=LONGEST_NAME)
        adding = (controls.button if names else controls.primary)(t("web.who.add"), self.add, "plus")
        form: list[parts.Part] = [parts.Group([field]), adding]
        if won := home.Player(None, self.children.progress(GUEST)).all_stars():
            form.insert(1, controls.button(t("web.who.mine", n=won), self.toggle_claim, "star", on=self.claims))
        return Scene(
            t("web.who.say" if names else "web.who.first"),
            [parts.Group(names, "names") if names else parts.Poster(t("web.who.title"))],
            [parts.Group(form, "box column")],
            buttons=[controls.button(t("web.who.guest"), partial(self.choose, GUEST), "next")],
        )


class StoredData(Screen):
    def __init__(self, children: Children) -> None:
        super().__init__()
        self.children = children
        self.news: tuple[str, Tone] = (t("web.data.say"), "plain")

    def restore(self, text: str) -> None:
        try:
            backup = BACKUP.parse(text.encode(errors="replace"), t("web.data.this_file"))
            with TemporaryDirectory() as scratch:
                self.children.restore(backup, Path(scratch))
            self.news = (t("web.data.restored"), "good")
        except GameError as refusal:
            self.news = (str(refusal), "oops")

    def add_names(self) -> None:
        """Those that are here already are passed over, so that a list can be pasted again."""
        for line in self.fields.get("names", "").splitlines():
            if (name := " ".join(line.split())) and not self.children.is_taken(name):
                self.children.add(name)
        self.news = (t("web.data.added", n=len(self.children.names())), "good")

    def erase(self, child: str) -> None:
        """A child who wanders in must not manage it by tapping."""
        if self.fields.get("sure", "").strip().casefold() != t("web.data.word").casefold():
            raise GameError(t("web.data.type_word", word=t("web.data.word")))
        self.children.erase(child)
        self.news = (t("web.data.erased"), "good")

    def eraser(self, child: str, name: str) -> parts.Button:
        sure = t("web.data.erase", name=name) if child else t("web.data.erase_all")
        warning = f"{t('web.data.for_good')} {t('web.data.type_word', word=t('web.data.word'))}"
        return parts.Button(name, "erase", do=partial(self.erase, child), confirm=sure, tell=warning)

    def download(self) -> parts.Part:
        try:
            text = BACKUP.content(self.children.backup(), t("web.data.this_file")).decode()
        except GameError as refusal:
            return parts.Text(str(refusal), "aside")
        return parts.Download(
            t("web.data.download"), f"six-qui-prend-{date.today()}.json", data_url(text, "application/json")
        )

    def scene(self) -> Scene:
        names = {"": t("web.data.everything"), GUEST: t("web.data.guest")} | self.children.names()
        typed = parts.Field("names", t("web.data.names"), look="tall", lines=5)
        backups = [self.download(), controls.button(t("web.data.open"), partial(by_the_page, "backup"), "plus")]
        return Scene(
            self.news[0],
            [
                parts.Group(backups, "box", t("web.data.backup")),
                parts.Group([self.eraser(*child) for child in names.items()], "box scrolls", t("web.data.erasing")),
            ],
            [parts.Group([typed, controls.button(t("web.data.add"), self.add_names, "plus")], "box column")],
            buttons=[
                parts.Field("sure", t("web.data.sure", word=t("web.data.word")), look="wide sure"),
                controls.confirm_button(t("web.data.nothing_chosen")),
            ],
            tone=self.news[1],
            title=t("web.leader.data"),
        )
