"""What the leader teaches from: the guide, the 15 minutes, the referee, five lessons, paper and homework."""

import re
from functools import partial
from html import escape

from sqp_widgets import parts
from sqp_widgets.class_parts import Select
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.school.ids import GUEST
from workshop.school.place import Place
from workshop.school.pupil import Profile, Pupil
from workshop.screens import controls
from workshop.screens.in_page import in_page
from workshop.screens.leader.first_game import FirstGame
from workshop.screens.leader.lessons import LessonPages
from workshop.screens.leader.pieces import Leader, Tab, download, picked
from workshop.screens.leader.stand import Stand
from workshop.screens.play.form import Form
from workshop.screens.pupil import activities
from workshop.screens.screen import Screen
from workshop.storage import kit
from workshop.storage.games import GameShelf
from workshop.support.errors import GameError
from workshop.support.files import read_bytes
from workshop.support.locales import language, t
from workshop.teaching.activity import Activity
from workshop.teaching.levels import RANGES

ONE_FILE = "six-qui-prend.html"
PLACES = ("guide", "first_game", "referee", "five_lessons", "stand", "homework")


def is_address(address: str) -> bool:
    activity = Place.parse_address(address.removeprefix("leader:")).activity
    return address in ("leader", *PLACES) or activity in PLACES or activities.has_opener(activity)


class TeachTab(Tab):
    def __init__(self, leader: Leader) -> None:
        super().__init__(leader)
        self.record = self.roll.record(self.room.id)  # each group has its own games
        self.lessons = LessonPages(self.go, lambda place: self.link(place, RANGES[-1]) if self.web_address else None)
        self.place = ""
        self.above = ""  # where the way back leads

    @property
    def web_address(self) -> str:
        return self.host.web_address or self.school.settings.web_address

    @property
    def is_projected(self) -> bool:
        return bool(self.child and self.place)

    @property
    def address(self) -> str:
        place = Place.parse_address(self.place)
        if place.activity.kind in activities.KINDS:
            place = activities.bookmark(place, self.child)
        return place.address if self.place in PLACES else f"leader:{place.address}".removesuffix(":")

    def visit(self, address: str) -> None:
        self.go(address.removeprefix("leader").removeprefix(":"))

    def link(self, activity: str, up_to: int) -> str:
        return f"{self.web_address or ONE_FILE}#{language()}/{Activity.parse(activity).as_homework(up_to)}"

    def screen_at(self, place: Place) -> Screen | None:
        games, names = GameShelf(self.record), [pupil.name for pupil in self.room.pupils]
        match place.activity:
            case "first_game":
                return FirstGame(games, partial(self.go, "referee"))
            case "referee":
                form = Form(games, {}, real_cards=True, names=names)
                if place.in_game:
                    form.resume_latest()
                return form
            case "five_lessons":
                return self.lessons
            case "stand":
                return Stand(games)
            case "homework":
                return HomeworkAddress(self)
        return activities.open_activity(place, Pupil(Profile(GUEST), self.record), self.go)

    def go(self, address: str) -> None:
        place = Place.parse_address(address)
        comes_from_lessons = "five_lessons" in (self.place, self.above)
        self.above = "five_lessons" if comes_from_lessons and address not in ("five_lessons", "") else ""
        self.close_child()
        if screen := self.screen_at(place):
            self.open(screen)
        self.place = place.activity if screen or address == "guide" else ""

    def go_back(self) -> None:
        self.go(self.above)

    def close_child(self) -> None:
        self.child = None
        self.place = ""

    def print_pack(self) -> None:
        pack = download("pack", "", "pdf", read_bytes(kit.SHIPPED / kit.pack_name()))
        self.offer_files(t("web.leader.about.pack"), [pack])

    def entry(self, name: str, icon: str, do: Action | None = None) -> Part:
        button = controls.button(t(f"web.leader.{name}"), do or partial(self.go, name), icon)
        return parts.Group([button, parts.Text(t(f"web.leader.about.{name}"))], "entry")

    def scene(self) -> Scene:
        in_browser = not self.host.devices.are_live
        entries = [
            *[self.entry("guide", "book")] * in_browser,
            self.entry("first_game", "projector"),
            self.entry("referee", "check"),
            self.entry("five_lessons", "book"),
            self.entry("pack", "download", partial(in_page, "pack") if in_browser else self.print_pack),
            self.entry("homework", "home"),
            self.entry("stand", "play"),
            *[self.entry("file", "download", partial(in_page, "file"))] * bool(self.host.web_address),
        ]
        begin = controls.primary(t("web.leader.first_game"), partial(self.go, "first_game"), "play")
        return Scene(t("web.leader.say"), [parts.Group(entries, "menu")], buttons=[begin])


class HomeworkAddress(Screen):
    def __init__(self, tab: TeachTab) -> None:
        super().__init__()
        self.tab, self.activity, self.range = tab, 0, len(RANGES) - 1

    def choose(self) -> None:
        typed = self.fields.get("site", self.tab.school.settings.web_address).strip().partition("#")[0]
        if typed and not (re.fullmatch(r"https?://[^\s/]+\S*", typed) and typed.isprintable()):
            raise GameError(t("web.homework.bad_site"))
        if typed != self.tab.school.settings.web_address:
            self.tab.school.keep_settings(web_address=typed[:500])
        self.activity = picked(self.fields, "activity", activities.for_homework(), self.activity)
        self.range = picked(self.fields, "range", RANGES, self.range)

    def scene(self) -> Scene:
        tab, titles = self.tab, list(map(activities.title, activities.for_homework()))
        address = tab.link(activities.for_homework()[self.activity], RANGES[self.range])
        form: list[Part] = [
            Select("activity", t("web.homework.activity"), titles, self.activity, self.choose),
            Select("range", t("web.homework.range"), list(map(str, RANGES)), self.range, self.choose),
        ]
        if not tab.host.web_address:
            form.append(parts.Field("site", t("web.homework.site"), tab.web_address, "wide", self.choose, 500))
        if tab.web_address:
            form.append(parts.Text(address, "code"))
        else:  # a file has no address that can be handed out, so a second file leads into it
            page = f'<meta charset="utf-8"><meta http-equiv="refresh" content="0; url={escape(address)}">'
            form.append(download("homework", titles[self.activity], "html", page.encode()))
        say = t("web.homework.by_address" if tab.web_address else "web.homework.by_file")
        return Scene(
            say,
            [parts.Group(form, "dialog")],
            [parts.Text(t("web.homework.comes_back"), "aside")],
            title=t("web.leader.homework"),
        )
