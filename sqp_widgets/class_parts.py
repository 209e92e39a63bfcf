"""The parts of the leader's dashboard. `screen/dashboard.js` draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqp_widgets.parts import Action, Button, Part, Pressable


@dataclass
class Tabs(Part):
    """A screen that has them is an adult's: dense, and with no bull."""

    tabs: Sequence[Button]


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
