"""What every screen shares.

A screen belongs to one viewer, and builds a scene from what that viewer may know. Whatever can be pressed in
a scene carries, as its `do`, the method to call. The browser gets a name in its place, so it can only ever ask
for something that the scene offers. A screen may open a child, whose scene then shows inside its own frame.
"""

import json
from base64 import b64decode
from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple

from sqp_widgets.parts import Action
from sqp_widgets.scene import Frame, Scene, Snapshot, Words, to_json
from workshop.support.drawing import Drawn, Picture
from workshop.support.errors import GameError
from workshop.support.locales import catalogue, language, speaking, t
from workshop.support.missing import MissingLibrary, needing
from workshop.support.tracebacks import explain
from workshop.support.watched import LOCK, Watched

if TYPE_CHECKING:
    from sqp_widgets.jupyter.widget import ScreenWidget

WIRE_VERSION = 3
LONGEST_FIELD = 20_000
TYPING = "typing"  # an action that only brings the fields: the scene stays the same one, so the next key is not stale
Fields = dict[str, str]


class Refusal(NamedTuple):
    at: str  # the scene that it is about
    sentence: str


class Screen(Watched, Drawn):
    def __init__(self) -> None:
        super().__init__()
        self.language = language()
        self.child: Screen | None = None
        self.fields: Fields = {}  # what was typed, as of the last action
        self.files: list[tuple[str, bytes]] = []  # those that came with the action under way, each with its name
        self.reads_aloud: Callable[[], bool] = lambda: False
        self.acting = False  # the viewer's own action is under way
        self._moves = 0
        self._refusal: Refusal | None = None

    def scene(self) -> Scene:
        raise NotImplementedError

    def frame(self) -> Frame:
        """What stays on screen, whether the scene is this screen's or its child's."""
        return Frame()

    def decision(self) -> str:
        """Changes whenever something outside the screen makes its actions stale."""
        return ""

    def save_typing(self) -> None:
        """Called before each action, for a screen whose fields must outlast it."""

    def before_action(self) -> None:
        """Raise a `GameError` to refuse any action, as when another tab has moved on."""

    def reopened(self) -> None:
        """The page that shows this screen was closed or reloaded, and is back."""
        if self.child:
            self.child.reopened()

    def page_number(self) -> int:
        """Where a lesson is. The browser's tab remembers it, for a host that starts afresh at a reload."""
        return 0

    def restore_page(self, page: int) -> None:
        """Go back to what `page_number` gave."""

    def reloaded_at(self, page: int) -> None:
        with LOCK, speaking(self.language):
            self.restore_page(page)
            self._moves += 1
            self.announce()

    def slow_work(self) -> Action | None:
        """What the next snapshot would stop to compute. A host with many viewers does it first, on a thread."""
        return self.child.slow_work() if self.child else None

    def open(self, child: "Screen") -> None:
        self.child = child
        child.watchers.add(self)

    def close_child(self) -> None:
        self.child = None

    def notice(self) -> None:
        """Something that this screen shows has changed."""
        if not self.acting:
            self.announce()

    def top_scene(self) -> Scene:
        scene = self.child.top_scene() if self.child else self.scene()
        frame = self.frame()
        return replace(
            scene,
            title=frame.title or scene.title,
            strip=[*scene.strip, *frame.strip],
            tools=[*scene.tools, *frame.tools],
            warning=frame.warning or scene.warning,
            aloud=self.reads_aloud() or scene.aloud,
        )

    def snapshot(self) -> dict[str, Any]:
        with LOCK, speaking(self.language):
            scene = self.top_scene()
            at = self._at()
            if self._refusal and self._refusal.at == at:
                scene = replace(scene, say=self._refusal.sentence, tone="oops")
            words = _words(self.language)
            return dict(to_json(Snapshot(**vars(scene), v=WIRE_VERSION, at=at, lang=self.language, words=words), {}))

    def act(self, action: object) -> None:
        """Do what the viewer asked, unless it answers a scene that is gone: a double click plays once."""
        with LOCK, speaking(self.language):
            if not isinstance(action, dict) or action.get("at") != self._at():
                return
            name = str(action.get("do"))
            offered: dict[str, Action] = {TYPING: lambda: None}
            to_json(self.top_scene(), offered)
            if (do := offered.get(name)) is None:
                return
            stack = self._stack()
            try:
                fields = _texts(action.get("fields"))
                files = _files(action.get("fields"))
                for screen in stack:
                    screen.acting = True
                    screen.fields = fields
                    screen.files = files
                    screen.save_typing()
                for screen in stack:
                    screen.before_action()
                do()
                if name != TYPING:
                    self._moves += 1
            except GameError as refusal:
                self._refusal = Refusal(self._at(), str(refusal))
            except KeyboardInterrupt as stop:  # a pupil's bot was thinking, and ■ was pressed
                self._refusal = Refusal(self._at(), explain(stop))
            finally:
                for screen in stack:
                    screen.acting = False
                    screen.files = []
            self.announce()

    def _stack(self) -> list["Screen"]:
        return [self, *self.child._stack()] if self.child else [self]

    def _at(self) -> str:
        """Names the scene that is showing."""
        return "/".join([str(self._moves), *(screen.decision() for screen in self._stack())])

    def picture(self) -> Picture:
        scene = self.top_scene()
        return [(scene.say, [*scene.main, *scene.foot])]

    @cached_property
    def widget(self) -> "ScreenWidget":
        """This screen as an ipywidgets widget, to put beside others.

        from ipywidgets import Tab
        Tab([lesson("low_card").widget, exercise("low_card").widget], titles=["Lesson", "Exercise"])
        """
        with needing("anywidget"):
            from sqp_widgets.jupyter.widget import ScreenWidget
        with LOCK:  # news from another thread waits until the widget is watching
            return ScreenWidget(self)

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        with speaking(self.language):
            text = repr(self)
            html = self._repr_html_()
            try:
                with needing("anywidget"):
                    from sqp_widgets.jupyter.widget import show
            except MissingLibrary as advice:
                note = t("web.only_a_picture", advice=advice)
                return {"text/plain": f"{text}\n{note}", "text/html": f"{html}<p><b>{escape(note)}</b></p>"}, {}
            still = {"text/plain": text, "text/html": f'{html}<p class="sqp-still">{t("pages.still")}</p>'}
            with LOCK:  # news from another thread waits until the widget is watching
                return show(self, still)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


@cache
def _words(language: str) -> Words:
    said = catalogue(language, "screens")
    return Words(
        full=said["full_screen"],
        offline=said["offline"],
        read=said["read"],
        read_all=said["read_all"],
        signs=list(said["signs"].items()),
        no_voice=catalogue(language, "jupyter")["no_voice"]["child"],
    )


def _texts(fields: object) -> Fields:
    """What was typed, cut to length, with no character that could not be stored."""
    items = fields.items() if isinstance(fields, dict) else ()
    return {
        name: text[:LONGEST_FIELD].encode(errors="replace").decode() for name, text in items if isinstance(text, str)
    }


def _files(fields: object) -> list[tuple[str, bytes]]:
    """The name and content of each file that an `Upload` sent."""
    try:
        sent = json.loads(str(fields.get("files", "[]"))) if isinstance(fields, dict) else []
        return [("".join(filter(str.isprintable, name[:80])), b64decode(data, validate=True)) for name, data in sent]
    except (TypeError, ValueError, RecursionError):
        raise GameError(t("dashboard.no_file")) from None
