"""What a screen shows at one moment, and how that is written for a browser."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from sqp_widgets.parts import Action, Button, Part

Tone = Literal["plain", "ask", "good", "oops", "ouch"]  # "oops" is a mistake, and "ouch" a row that is taken


@dataclass
class Chip:
    """Beside the title: a dot, a star or a word."""

    on: bool | None = None
    text: str | None = None
    icon: str | None = None
    label: str | None = None


@dataclass
class Flight:
    """Cards that have just been taken, and by whom."""

    cards: Sequence[int]
    to: str


@dataclass
class Timer:
    do: Action
    after: int  # milliseconds


@dataclass
class AdultFrame:
    """A scene that has one is drawn for an adult: its `title` is a heading, and its `say` a line of help."""

    label: str  # of the tabs, for a screen reader
    tabs: Sequence[Button]
    pages: Sequence[Button] = ()  # of the open tab
    notices: Sequence[Part] = ()  # above the heading
    projected: bool = False  # the class looks at it too, so its type is large


@dataclass(frozen=True, kw_only=True)
class Frame:
    """What stands round a scene."""

    title: str = ""
    strip: Sequence[Chip] = ()
    tools: Sequence[Part] = ()
    warning: str = ""  # a lasting trouble that does not stop the screen
    aloud: bool = False  # the teacher wants every sentence read to this child


@dataclass(frozen=True)
class Scene(Frame):
    say: str
    main: Sequence[Part] = ()  # the table
    side: Sequence[Part] = ()  # under the sentence
    foot: Sequence[Part] = ()  # under the table: a hand
    buttons: Sequence[Part] = ()
    tone: Tone = "plain"
    fly: Flight | None = None
    auto: Timer | None = None
    adult: AdultFrame | None = None


@dataclass
class Words:
    """The few that the browser needs of its own."""

    full: str
    offline: str
    read: str
    read_all: str
    signs: Sequence[Sequence[str]]  # each with the word that is spoken for it
    no_voice: str = ""


@dataclass(frozen=True, kw_only=True)
class Snapshot(Scene):
    v: int
    at: str  # an action quotes it, and is dropped if the scene has changed
    lang: str
    words: Words


# A union would be built again for each value
_PLAIN = (str, int, float)
_LISTS = (list, tuple)


def to_json(value: Any, offered: dict[str, Action]) -> Any:
    """Plain data, less the fields that are None. Each action gives way to its name, and is added to `offered`."""
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, _LISTS):
        return [to_json(item, offered) for item in value]
    if callable(value):
        return _name(value, offered)
    data = {name: to_json(item, offered) for name, item in vars(value).items() if item is not None}
    return data | {"kind": type(value).__name__.lower()} if isinstance(value, Part) else data


def _call(action: Action) -> tuple[Any, tuple[object, ...]]:
    return (action.func, (*action.args, *action.keywords.items())) if isinstance(action, partial) else (action, ())


def _name(action: Action, offered: dict[str, Action]) -> str:
    """Its function's name, then its arguments: "play 65"."""
    function, arguments = _call(action)
    name = " ".join([function.__name__, *map(str, arguments)])
    if _call(offered.setdefault(name, action)) != (function, arguments):
        raise RuntimeError(f"Two different actions of one scene are called {name!r}.")
    return name
