"""The parts of the leader's dashboard. `screen/dashboard.js` draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqp_widgets.parts import Action, Download, Part, Pressable


@dataclass
class Section(Part):
    """A heading and a line of help, above some parts."""

    title: str
    items: Sequence[Part]
    help: str = ""
    look: str = ""  # "panel" puts it on a card


@dataclass
class DataTable(Part):
    """A cell is text or any part, and the first of a row names it. A field's label is only read to a screen reader."""

    label: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Part | str]]
    look: str = ""  # "compact" for a long list; "dense" for a grid of badges


@dataclass
class Notice(Part):
    """Something that needs attention, with what to do about it."""

    text: str
    actions: Sequence[Part] = ()
    look: str = ""  # "good" if it is only good news


@dataclass
class Checkbox(Pressable, Part):
    """It is ticked when `on`. With no text, it needs a `label`."""

    text: str


@dataclass
class Badge(Part):
    """A state in a few words. Each `state` has a colour and a sign, those of a `Tile`."""

    text: str
    state: str
    note: str = ""  # after the text, in small type
    label: str | None = None  # all of it in words, if the text is only figures
    before: str = ""  # before the text, in grey


@dataclass
class Delivery(Part):
    """A file that has just been asked for. The browser downloads it at once, and keeps a link in case that failed."""

    file: Download
    id: str  # it is downloaded once for each


@dataclass
class Tile(Pressable):
    """A pupil, or one of their results. Each `state` has a colour and a sign."""

    title: str
    text: str
    state: str


@dataclass
class Tiles(Part):
    tiles: Sequence[Tile]
    label: str
    look: str = ""


@dataclass
class TileRow:
    name: str
    tiles: Sequence[Tile]


@dataclass
class TileTable(Part):
    label: str
    columns: Sequence[str]
    rows: Sequence[TileRow]


@dataclass
class Select(Part):
    """A field whose text is the number of an option."""

    name: str
    label: str
    options: Sequence[str]
    value: int
    do: Action


@dataclass
class Upload(Part):
    """It takes the files that are picked, or dropped on the screen. The field `files` has each name, and base 64."""

    text: str
    do: Action
    largest: int  # bytes in all; one more is sent, so that they can be refused
    look: str = ""
