"""What every screen shares.

A screen belongs to one viewer, and builds a scene from what that viewer may know. Whatever can be pressed in
a scene carries, as its `do`, the method to call. The browser gets a name in its place, so it can only ever ask
for something that the scene offers.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from workshop.game.drawing import Drawn, Part, Picture
from workshop.support.errors import GameError
from workshop.support.locales import language, speaking, t
from workshop.support.watched import LOCK, Watched

WIRE_VERSION = 1
LONGEST_FIELD = 20_000
Action = Callable[[], object]


@dataclass
class Scene:
    say: str
    main: list[Part] = field(default_factory=list)  # the table
    side: list[Part] = field(default_factory=list)  # under the sentence
    foot: list[Part] = field(default_factory=list)  # under the table: a hand
    buttons: list[Part] = field(default_factory=list)
    tone: str = "plain"  # or "ask", "good", "oops"
    title: str = ""
    strip: list[Part] = field(default_factory=list)  # beside the title: progress
    tools: list[Part] = field(default_factory=list)
    warning: str = ""  # a lasting trouble that does not stop the screen
    fly: Part | None = None  # cards that have just been taken, and by whom
    auto: Part | None = None  # an action that happens by itself after a while
    for_bot: Part | None = None  # not drawn: it lets a pupil's own bot play from their kernel


class Screen(Watched, Drawn):
    def __init__(self) -> None:
        super().__init__()
        self.language = language()
        self.child: Screen | None = None  # a screen that covers this one
        self.fields: dict[str, str] = {}  # what was typed, as of the last action
        self._moves = 0
        self._refusal = ("", "")  # the scene that it is about, and the sentence
        self._acting = False

    def scene(self) -> Scene:
        raise NotImplementedError

    def decision(self) -> str:
        """Changes whenever something outside the screen makes its actions stale."""
        return ""

    def reopened(self) -> None:
        """The page that shows this screen was closed or reloaded, and is back."""
        if self.child:
            self.child.reopened()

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
        if not self._acting:
            self.announce()

    def top_scene(self) -> Scene:
        return self.frame(self.child.top_scene() if self.child else self.scene())

    def frame(self, scene: Scene) -> Scene:
        """Add what stays on screen, whether the scene is this screen's or its child's."""
        return scene

    def snapshot(self) -> dict[str, Any]:
        with LOCK, speaking(self.language):
            snapshot: dict[str, Any] = _named(vars(self.top_scene()), {})
            if self._refusal[0] == self._at():
                snapshot |= {"say": self._refusal[1], "tone": "oops"}
            words = {"full": t("screens.full_screen"), "offline": t("screens.offline")}
            return snapshot | {"v": WIRE_VERSION, "at": self._at(), "lang": self.language, "words": words}

    def act(self, action: object) -> None:
        """Do what the viewer asked, unless it answers a scene that is gone: a double click plays once."""
        with LOCK, speaking(self.language):
            if not isinstance(action, dict) or action.get("at") != self._at():
                return
            offered: dict[str, Action] = {}
            _named(vars(self.top_scene()), offered)
            if (do := offered.get(str(action.get("do")))) is None:
                return
            for screen in self._stack():
                screen.fields = _texts(action.get("fields"))
            self._acting = True
            try:
                do()
                self._moves += 1
            except GameError as refusal:
                self._refusal = (self._at(), str(refusal))
            finally:
                self._acting = False
            self.announce()

    def _stack(self) -> list["Screen"]:
        return [self, *self.child._stack()] if self.child else [self]

    def _at(self) -> str:
        return "/".join([str(self._moves), *(screen.decision() for screen in self._stack())])

    def picture(self) -> Picture:
        scene = self.top_scene()
        return [(scene.say, scene.main + scene.foot)]

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from sqp_widgets.jupyter.widget import show

        with speaking(self.language):
            return show(self, {"text/plain": repr(self), "text/html": self._repr_html_()})

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def _named(value: Any, offered: dict[str, Action]) -> Any:
    """A copy fit for JSON, with a name in place of each action."""
    if isinstance(value, dict):
        return {key: _named(item, offered) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [_named(item, offered) for item in value]
    if callable(value):
        function, arguments = (value.func, value.args) if isinstance(value, partial) else (value, ())
        name = " ".join([function.__name__, *map(str, arguments)])
        offered[name] = value
        return name
    return value


def _texts(fields: object) -> dict[str, str]:
    items = fields.items() if isinstance(fields, dict) else ()
    return {
        name: text[:LONGEST_FIELD].encode(errors="replace").decode() for name, text in items if isinstance(text, str)
    }
