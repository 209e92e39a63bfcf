"""What a scene is made of. `screen/parts.js` draws each kind, with types that are made from these classes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

Action = Callable[[], object]


class Part:
    """Something that may stand anywhere in a scene. In JSON, its `kind` is its class's name in lower case."""


@dataclass(kw_only=True)
class Pressable:
    label: str | None = None  # for a screen reader
    do: Action | None = None  # with none, it cannot be pressed
    confirm: str | None = None  # with this, a tap only selects, and the main button takes this text and the action
    tell: str | None = None  # what the bull says while it is selected
    keys: str | None = None  # those that press it, such as "ArrowRight PageDown"
    on: bool | None = None
    highlight: str | None = None  # "focus", "good", "bad" or "dim"
    repeats: bool | None = None  # a second tap that lands on it by mistake does no harm
    colour: int | None = None  # of a player called Blue, Red...: their number in `art.PLAYERS`


# Cards


@dataclass
class Card(Pressable, Part):
    n: int
    heads: int  # 0 hides them
    badge: str | None = None
    sign: str | None = None  # an icon, or "?"


@dataclass
class Cards(Pressable, Part):
    """A hand, a pile, or the cards of a question."""

    cards: Sequence[Card]
    title: str = ""
    look: str = ""
    empty: int = 0  # places after the cards
    note: str | None = None


@dataclass
class Grid(Part):
    cards: Sequence[Card]
    label: str


@dataclass
class Row(Pressable):
    letter: str
    cards: Sequence[Card]
    note: str | None = None  # at its end: a gap, or what it costs


@dataclass
class Rows(Part):
    rows: Sequence[Row]
    label: str
    title: str = ""


@dataclass
class PlayerSeat(Pressable):
    name: str
    short: str  # what there is room for
    card: Card | None
    ready: bool  # a card lies face down
    score: int | None
    face: str | None = None  # the URL of a bot's picture


@dataclass
class Seats(Part):
    seats: Sequence[PlayerSeat]


@dataclass
class Family(Part):
    text: str
    heads: int


# The junior game


@dataclass
class Animal:
    animal: str
    on: bool
    new: bool = False


@dataclass
class Stable(Pressable):
    letter: str
    animals: Sequence[Animal]


@dataclass
class Stables(Part):
    rows: Sequence[Stable]
    label: str


@dataclass
class AnimalCard(Pressable, Part):
    animals: Sequence[Animal]
    seat: int | None = None


@dataclass
class Token(Pressable):
    seat: int
    name: str
    score: int
    icon: str | None


@dataclass
class Tokens(Part):
    players: Sequence[Token]
    look: str = ""


# Controls


@dataclass
class Button(Pressable, Part):
    text: str
    icon: str | None = None
    look: str | None = None
    heads: int | None = None
    confirms: bool = False  # it takes the text and the action of whatever is selected


@dataclass
class Field(Part):
    name: str
    label: str
    value: str = ""
    look: str = ""
    do: Action | None = None  # on Enter
    longest: int | None = None
    lines: int | None = None
    numeric: str | None = None  # HTML's inputmode
    eager: bool | None = None  # it takes the focus


@dataclass
class Slider(Part):
    """A field whose text is the number of an option."""

    name: str
    label: str
    options: Sequence[str]
    value: int
    do: Action


@dataclass
class Keypad(Part):
    label: str  # of the key that erases
    onward: str | None = None  # the label of a key that goes on to the next box


@dataclass
class Download(Part):
    text: str
    name: str
    url: str


# The home screen


@dataclass
class Stars:
    won: int
    most: int
    label: str


@dataclass
class Stop(Pressable, Part):
    """An activity, as a round picture."""

    title: str
    picture: str  # its URL
    stars: Stars | None = None
    rule: Button | None = None  # the lesson that comes before it
    here: bool = False  # the bull waits at it


@dataclass
class Trail(Part):
    stops: Sequence[Stop]


# Words and figures


@dataclass
class Text(Part):
    text: str
    look: str = ""


@dataclass
class Poster(Part):
    """The bull, large, above a few words."""

    text: str
    face: str | None = None  # the URL of a picture to show in its place


@dataclass
class Image(Part):
    url: str
    label: str
    look: str = ""


@dataclass
class Line:
    name: str
    cells: Sequence[int | str]
    highlight: str | None = None
    colour: int | None = None
    face: str | None = None


@dataclass
class Table(Part):
    label: str
    columns: Sequence[str]
    rows: Sequence[Line]
    look: str = ""


@dataclass
class Bar:
    text: str
    n: float
    label: str | None = None  # the number as it is written, if it is not a count
    on: bool = False
    colour: int | None = None


@dataclass
class Bars(Part):
    bars: Sequence[Bar]


@dataclass
class Group(Part):
    items: Sequence[Part]
    look: str = ""
    title: str = ""
