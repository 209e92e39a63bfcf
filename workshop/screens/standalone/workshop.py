"""Every place of the workshop, by its address: "fr/exercise:heads", "en/leader"."""

from functools import partial
from urllib.parse import unquote

from sqp_widgets.parts import Part
from sqp_widgets.scene import Chip, Frame, Scene
from workshop.screens import controls, home
from workshop.screens.learn.practice import Practice
from workshop.screens.screen import Screen
from workshop.screens.standalone import places
from workshop.screens.standalone.results import Results
from workshop.screens.standalone.who import StoredData, Who
from workshop.storage.children import GUEST, LEADER, Children
from workshop.support.locales import LANGUAGES, speaking, t
from workshop.teaching.progress import STARS


class Workshop(Screen):
    def __init__(self, children: Children, who: str | None, page: places.Page) -> None:
        """`who` was playing before a reload. With nobody, it asks, unless the device knows no name."""
        super().__init__()
        self.children, self.who, self.page = children, who, page
        self.place, self.visits, self.warning = "", 0, ""
        self.activity: Screen | None = None
        self.following = False  # the child came by the home screen's main button

    @property
    def owner(self) -> str:
        """The folder that the activity keeps its files in."""
        return LEADER if self.place in places.LEADERS else self.who or GUEST

    @property
    def address(self) -> str:
        return f"{self.language}/{self.place}{places.PLAYING * places.is_playing(self.activity)}"

    def player(self) -> home.Player:
        children, owner = self.children, self.owner
        return home.Player(children.name(owner), children.progress(owner), children.games(owner), children.up_to(owner))

    def decision(self) -> str:
        return str(self.visits)

    def visit(self, address: str) -> None:
        first, _, rest = unquote(address).partition("/")
        self.language, place = (first, rest) if first in LANGUAGES else (self.language, first)
        self.go(place)

    def check_child(self) -> None:
        """Another tab may have erased them."""
        if self.who and self.who != GUEST and not self.children.name(self.who):
            self.go(self.place)

    def go(self, place: str) -> None:
        self.place, self.activity, self.warning = place.removesuffix(places.PLAYING), None, ""
        self.visits += 1
        self.following = self.following and place != ""
        self.close_child()
        if self.who != GUEST and not (self.who and self.children.name(self.who)):
            self.who = None if self.children.names() else GUEST
        with speaking(self.language):
            if place == "data":
                self.open(StoredData(self.children))
            elif place == "results":
                self.open(Results(self.children))
            elif place == "who" or not (self.who or self.place in places.LEADERS):
                self.open(Who(self.children, partial(self.play_as, then="" if place == "who" else place)))
            elif place not in ("", *places.MENUS):
                self.start(place)

    def start(self, place: str) -> None:
        self.activity = places.activity(place, self.player(), self.go)
        if isinstance(self.activity, Practice) and self.following:
            self.activity.after_question = partial(self.leave_after, self.levels_done())
        if self.activity:
            self.open(self.activity)
        else:
            self.place, self.warning = "", t("web.no_such_place")

    def follow(self, place: str) -> None:
        self.following = True
        self.go(place)

    def levels_done(self) -> int:
        return self.activity.progress.stars.count(STARS) if isinstance(self.activity, Practice) else 0

    def leave_after(self, levels: int) -> None:
        """Questions never end, so a child who only presses the main button is led back to the path."""
        if self.levels_done() > levels:
            self.go("")

    def play_as(self, child: str, then: str) -> None:
        self.who = child
        self.go(then)

    def switch_language(self, code: str) -> None:
        self.language = code
        self.children.keep_language(code)
        self.go(self.place)

    def restore(self, text: str) -> None:
        self.go("data")
        assert isinstance(self.child, StoredData)
        with speaking(self.language):
            self.child.restore(text)

    def scene(self) -> Scene:
        if self.place in places.MENUS:
            return places.MENUS[self.place](self.go, self.page)
        return home.scene(self.player(), self.go, places.more_for_pupils(self.go, self.page), follow=self.follow)

    def language_tool(self, code: str) -> Part:
        with speaking(code):
            return controls.tool(t("words.language"), partial(self.switch_language, code))

    def frame(self) -> Frame:
        if self.place not in ("", "who") and not isinstance(self.child, Who):
            back = controls.icon_tool(t("room.menu"), partial(self.go, places.above(self.place)), "home")
            # The next child to pick the device up must see whose stars these are.
            whose = self.children.name(self.owner) if self.place.startswith("exercise:") else None
            return Frame(strip=[Chip(text=whose, icon="person")] if whose else [], tools=[back])
        name = self.children.name(self.owner) or t("web.who.title")
        tools = [
            *([] if self.child else [controls.tool(name, partial(self.go, "who"), "person")]),
            *(self.language_tool(code) for code in LANGUAGES if code != self.language),
            controls.tool(t("web.leader.title"), partial(self.go, "leader"), "projector"),
        ]
        return Frame(title="Six qui prend", tools=tools, warning=self.warning)
