"""Setting homework: an activity, a range, and a way for it to reach the families."""

import re
from collections.abc import Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Notice, Section, Select
from sqp_widgets.launcher import launcher
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school.school import School
from workshop.screens.leader import addresses
from workshop.screens.leader.pieces import Leader, Tab, download, link, picked
from workshop.screens.leader.ranges import picked_range, range_select
from workshop.screens.pupil import activities
from workshop.support.errors import GameError
from workshop.support.locales import language, t
from workshop.teaching.activity import Activity
from workshop.teaching.levels import RANGES

ONE_FILE = "six-qui-prend.html"
LONGEST_SITE = 500  # characters


def site_of(school: School) -> str:
    """Where families can reach the one file, if anywhere."""
    return school.host.web_address or school.settings.web_address


def fragment(activity: Activity, up_to: int) -> str:
    return f"#{language()}/{activity.as_homework(up_to)}"


def address_field(school: School, activity: Activity, up_to: int) -> Part:
    return parts.Text(site_of(school) + fragment(activity, up_to), "address")


class HomeworkPage(Tab):
    def __init__(self, leader: Leader, choices: Sequence[str] = ()) -> None:
        super().__init__(leader)
        self.offered = activities.for_homework()
        self.activity = addresses.chosen_activity(choices, self.offered)
        self.up_to = addresses.chosen_range(choices) or RANGES[-1]
        self.typed_site = self.school.settings.web_address

    @property
    def address(self) -> str:
        return addresses.of_page(addresses.HOMEWORK, self.activity, self.up_to)

    def save_typing(self) -> None:
        self.typed_site = self.fields.get("site", self.typed_site)

    def choose(self) -> None:
        self.activity = self.offered[picked(self.fields, "activity", self.offered, self.offered.index(self.activity))]
        self.up_to = picked_range(self.fields, RANGES, self.up_to)

    def save_site(self) -> None:
        site = self.typed_site.strip().partition("#")[0]
        is_address = re.fullmatch(r"https?://[^\s/]+\S*", site) and site.isprintable() and len(site) <= LONGEST_SITE
        if site and not is_address:
            raise GameError(t("teach.homework.bad_site"))
        self.school.save_settings(web_address=site)

    def what(self) -> Part:
        titles = [activities.title(activity) for activity in self.offered]
        fields = [
            Select("activity", t("teach.homework.activity"), titles, self.offered.index(self.activity), self.choose),
            range_select(RANGES, self.up_to, self.choose),
        ]
        return Section(t("teach.homework.what"), [parts.Group(fields, "form in-line")])

    def by_address(self) -> Part:
        items: list[Part] = []
        if site_of(self.school):
            items += [parts.Text(t("teach.homework.copy")), address_field(self.school, self.activity, self.up_to)]
        else:
            items.append(parts.Text(t("teach.homework.no_site")))
        if not self.host.web_address:
            items += [
                parts.Field("site", t("teach.homework.site"), self.typed_site, "wide", self.save_site, LONGEST_SITE),
                parts.Button(t("teach.homework.save_site"), do=self.save_site),
            ]
        return Section(t("teach.homework.by_address"), items, look="panel")

    def on_paper(self) -> Part:
        printing = addresses.of_page(addresses.PRINTING, self.activity, self.up_to)
        to_printing = link(t("teach.print.title"), partial(self.leader.visit, printing))
        return Section(t("teach.homework.on_paper"), [parts.Text(t("teach.homework.paper")), to_printing], look="panel")

    def by_file(self) -> Part:
        """A file has no address that can be handed out, so a second file leads into it."""
        address = ONE_FILE + fragment(self.activity, self.up_to)
        page = launcher(language(), t("web.homework.title"), address, t("launcher.alone", file=ONE_FILE))
        file = download("homework", activities.title(self.activity), "html", page.encode())
        how = parts.Text(t("teach.homework.two_files", file=ONE_FILE))
        return Section(t("teach.homework.by_file"), [how, file], look="panel")

    def scene(self) -> Scene:
        main = [self.what()]
        if site_of(self.school):
            ways = [self.by_address(), self.on_paper()]
        else:
            main.append(Notice(t("teach.homework.too_large")))
            ways = [self.on_paper(), self.by_address(), self.by_file()]
        main.append(parts.Group(ways, "columns"))
        main.append(Section(t("teach.homework.then"), [parts.Text(t("teach.homework.comes_back"))]))
        return Scene(t("teach.homework.say"), main, title=t("teach.homework.title"))
