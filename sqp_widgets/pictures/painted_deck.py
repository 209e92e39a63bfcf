"""The deck, ten cards to a line, with a colour for each value and a key. In SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from sqp_widgets.art import data_url

ACROSS = 10

# In pixels
TILE_WIDTH = 52
TILE_HEIGHT = 42
STEP_X = 56
STEP_Y = 46
MARGIN = 14
KEY_LEFT = MARGIN + ACROSS * STEP_X + 14
KEY_WIDTH = 196

FELT = "#1f6b5c"
DARK_FELT = "#175347"
CHALK = "#ffffff"

# In characters
LONGEST_ON_TILE = 7
LONGEST_IN_KEY = 13


class Paint(NamedTuple):
    paper: str
    ink: str


DARK_INK = "#2b2540"
PLAIN = Paint("#fffdf6", DARK_INK)
BRIGHT = Paint("#f5a81c", "#3b2500")
GREYED = Paint("#4a605b", "#d5dedb")
# For values with no order. Neighbours differ in lightness too, and each tile bears its value.
PALETTE = (
    BRIGHT,
    Paint("#2563c9", CHALK),
    Paint("#f7a8cf", DARK_INK),
    Paint("#4b2185", CHALK),
    Paint("#a9dcff", DARK_INK),
    Paint("#cf3430", CHALK),
    Paint("#b9e769", DARK_INK),
    Paint("#7a4a21", CHALK),
    Paint("#c9b6f2", DARK_INK),
    Paint("#22263a", CHALK),
    Paint("#ffe98a", DARK_INK),
)
# For numbers, from the lowest to the highest.
RAMP = (
    PLAIN,
    Paint("#fff0bd", DARK_INK),
    Paint("#ffdd78", DARK_INK),
    Paint("#fbc04d", DARK_INK),
    Paint("#f7a133", DARK_INK),
    Paint("#f0812e", DARK_INK),
    Paint("#cf4228", CHALK),
    Paint("#b52a3e", CHALK),
    Paint("#93235f", CHALK),
    Paint("#6e2278", CHALK),
    Paint("#432080", CHALK),
)


def on_ramp(share: float) -> Paint:
    """The paint at that share of the way, from 0 to 1."""
    return RAMP[round(share * (len(RAMP) - 1))]


class Swatch(NamedTuple):
    """A line of the key."""

    name: str
    paint: Paint
    labels: dict[int, str]  # by card
    how_many: str  # cards, in words


def _text(x: float, y: float, words: str, style: str) -> str:
    return f'<text x="{x}" y="{y}" {style}>{escape(words)}</text>'


def _cut(words: str, longest: int) -> str:
    return words if len(words) <= longest else f"{words[: longest - 1]}…"


def _tile(card: int, label: str, paint: Paint) -> str:
    line, column = divmod(card - 1, ACROSS)
    place = f"translate({MARGIN + column * STEP_X} {MARGIN + line * STEP_Y})"
    number = _text(TILE_WIDTH / 2, 20, str(card), 'font-size="19"')
    value = _text(TILE_WIDTH / 2, 36, _cut(label, LONGEST_ON_TILE), 'font-size="12" font-weight="400"')
    return f'<g transform="{place}" fill="{paint.ink}"><use href="#tile" fill="{paint.paper}"/>{number}{value}</g>'


def _key_line(swatch: Swatch, top: int, most_cards: int) -> str:
    bar = max(3, round((KEY_WIDTH - 66) * len(swatch.labels) / most_cards))
    name = _cut(swatch.name, LONGEST_IN_KEY)
    count_beside_name = len(name) <= 6
    paper = f'fill="{swatch.paint.paper}" stroke="{CHALK}" stroke-opacity=".7"'
    shapes = [
        f'<rect width="34" height="30" rx="6" {paper}/>',
        _text(42, 15, name, 'font-size="16" text-anchor="start"'),
    ]
    if count_beside_name:
        shapes.append(f'<rect x="42" y="22" width="{bar}" height="7" rx="3" {paper}/>')
    count_style = 'font-size="14" font-weight="400" text-anchor="end"'
    shapes.append(_text(KEY_WIDTH - 24, 15 if count_beside_name else 31, swatch.how_many, count_style))
    return f'<g transform="translate({KEY_LEFT + 12} {top})" fill="{CHALK}">{"".join(shapes)}</g>'


@dataclass(frozen=True, repr=False)
class PaintedDeck:
    swatches: Sequence[Swatch]
    title: str  # for a screen reader

    def svg(self) -> str:
        cards = sum(len(swatch.labels) for swatch in self.swatches)
        lines = -(-cards // ACROSS)
        width = KEY_LEFT + KEY_WIDTH + MARGIN
        height = 2 * MARGIN + (lines - 1) * STEP_Y + TILE_HEIGHT
        key_step = min(STEP_Y, (height - 2 * MARGIN - 16) // len(self.swatches))
        key_height = len(self.swatches) * key_step + 8
        most_cards = max(len(swatch.labels) for swatch in self.swatches)
        shapes = [
            f'<defs><rect id="tile" width="{TILE_WIDTH}" height="{TILE_HEIGHT}" rx="7"/></defs>',
            f'<rect width="{width}" height="{height}" rx="14" fill="{FELT}"/>',
            f'<rect x="{KEY_LEFT}" y="{MARGIN}" width="{KEY_WIDTH}" height="{key_height}" rx="10" fill="{DARK_FELT}"/>',
        ]
        for index, swatch in enumerate(self.swatches):
            shapes += [_tile(card, label, swatch.paint) for card, label in swatch.labels.items()]
            shapes.append(_key_line(swatch, MARGIN + 12 + index * key_step, most_cards))
        size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        font = 'font-family="sans-serif" font-weight="700" text-anchor="middle"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>{"".join(shapes)}</svg>'

    def _repr_html_(self) -> str:
        sentences = [self.title]
        for swatch in self.swatches:
            sentences.append(f"{swatch.name} → {swatch.how_many} ({', '.join(map(str, swatch.labels))}).")
        return f'<img src="{data_url(self.svg())}" alt="{escape(" ".join(sentences))}" style="max-width: 100%">'

    def __repr__(self) -> str:
        counts = [f"{swatch.name}: {len(swatch.labels)}" for swatch in self.swatches]
        return f"<Deck {', '.join(counts)}>"
