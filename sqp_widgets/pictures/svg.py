"""Still pictures of a screen's parts, in SVG: for cell outputs and for paper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import accumulate

from sqp_widgets.art import HEAD, PAINTS, data_url, read
from sqp_widgets.parts import AnimalCard, Card, Cards, Grid, Group, Part, Rows, Stables

Drawable = Rows | Cards | Grid | Stables | AnimalCard | Group  # a group has a board, and cards beside it
WIDTH, HEIGHT = 50, 62  # of a card
STEP_X, STEP_Y = 56, 70  # from one card to the next
HIGHLIGHTS = {"focus": "#ffe14d", "good": "#7dffa8", "bad": "#ff9d8f"}


@dataclass
class Drawing:
    width: int
    height: int
    body: str


class Pen:
    """Draws in colour on green felt, or in black on white for a printer."""

    def __init__(self, colour: bool) -> None:
        self.colour = colour
        self.font = "sans-serif" if colour else "text"  # the one that `Paper` embeds
        self.felt, self.chalk = ("#1f6b5c", "#ffffff") if colour else ("#ffffff", "#000000")

    def text(self, x: float, y: float, words: object, size: int, fill: str = "", anchor: str = "middle") -> str:
        return (
            f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill or self.chalk}" text-anchor="{anchor}" '
            f'font-family="{self.font}" font-weight="bold">{escape(str(words))}</text>'
        )

    def frame(self, x: int, y: int, style: str) -> str:
        return f'<rect x="{x}" y="{y}" width="{WIDTH}" height="{HEIGHT}" rx="7" {style}/>'

    def card(self, card: Card, x: int, y: int) -> str:
        paper, ink = PAINTS[card.heads] if self.colour else ("#ffffff", "#000000")
        outline = HIGHLIGHTS.get(card.highlight or "")
        if not self.colour:
            outline = self.chalk if card.highlight == "focus" else None
        edge = f'stroke="{outline}" stroke-width="5"' if outline else f'stroke="{self.chalk}" stroke-width="1.2"'
        shapes = [
            self.frame(x, y, f'fill="{paper}" {edge}'),
            self.text(x + 25, y + 28, card.n, 22 if self.colour else 20, ink),
        ]
        count = card.heads
        lines = [count] if count <= 3 else [(count + 1) // 2, count // 2]
        for line, length in enumerate(lines):
            for place in range(length):
                left, top = x + 25 - 5.75 * length + 11.5 * place, y + 46.5 - 6 * len(lines) + 12 * line
                shapes.append(f'<use href="#head" fill="{ink}" transform="translate({left} {top}) scale(.11)"/>')
        if card.highlight == "bad" and not self.colour:
            shapes.append(f'<path d="M{x + 4} {y + HEIGHT - 4}l{WIDTH - 8} {8 - HEIGHT}" stroke="{ink}"/>')
        return "".join(shapes)

    def board(self, part: Rows) -> Drawing:
        shapes = []
        for index, row in enumerate(part.rows):
            y = index * STEP_Y
            shapes.append(self.text(10, y + 38, row.letter, 20))
            for place in range(6):
                x = 28 + place * STEP_X
                if place < len(row.cards):
                    shapes.append(self.card(row.cards[place], x, y))
                    continue
                dashes = 'stroke-dasharray="5 4"' if place == 5 else 'stroke-opacity=".35"'
                shapes.append(self.frame(x, y, f'fill="none" stroke="{self.chalk}" {dashes}'))
                shapes.append(self.text(x + 25, y + 38, "!", 18) if place == 5 else "")
            shapes.append(self.text(368, y + 36, row.note, 14, anchor="start") if row.note else "")
        notes = 125 if any(row.note for row in part.rows) else 0
        return Drawing(28 + 6 * STEP_X - 6 + notes, 4 * STEP_Y - 8, "".join(shapes))

    def cards(self, part: Cards | Grid) -> Drawing:
        cards = part.cards
        across = 4 if isinstance(part, Cards) and part.look in ("others", "turn") else 10
        top = 16 if cards[0].badge else 0
        shapes = []
        for index, card in enumerate(cards):
            x, y = index % across * STEP_X, top + index // across * STEP_Y
            shapes += [self.card(card, x, y), self.text(x + 25, y - 6, card.badge, 12) if top else ""]
        lines = -(-len(cards) // across)
        return Drawing(min(across, len(cards)) * STEP_X - 6, top + lines * STEP_Y - 8, "".join(shapes))

    def animals(self, part: Stables | AnimalCard) -> Drawing:
        """The stables of the junior game, or its card."""
        lines = [row.animals for row in part.rows] if isinstance(part, Stables) else [part.animals]
        shapes = []
        for y, line in enumerate(lines):
            for x, place in enumerate(line):
                left, top = x * STEP_X, y * STEP_Y
                shapes.append(self.frame(left, top, 'fill="#fffdf6"' if place.on else 'fill-opacity=".2"'))
                box = f'<svg x="{left + 2}" y="{top + 8}" width="46" height="46"'
                shapes.append(read(f"screen/animals/{place.animal}.svg").replace("<svg", box) if place.on else "")
        return Drawing(len(lines[0]) * STEP_X - 6, len(lines) * STEP_Y - 8, "".join(shapes))

    def beside(self, part: Group) -> Drawing:
        """The cards are one under the other, and shrink to the height of the board."""
        board, *column = map(self.draw, drawable(part.items))
        tops = list(accumulate((cards.height + 4 for cards in column), initial=0))
        scale = min(1, board.height / tops[-1])
        body = "".join(f'<g transform="translate(0 {top})">{c.body}</g>' for c, top in zip(column, tops, strict=False))
        width = board.width + 8 + round(scale * max(cards.width for cards in column))
        place = f"translate({board.width + 8} 0) scale({scale:.3f})"
        return Drawing(width, board.height, f'{board.body}<g transform="{place}">{body}</g>')

    def draw(self, part: Drawable) -> Drawing:
        if isinstance(part, Group):
            return self.beside(part)
        if isinstance(part, Stables | AnimalCard):
            drawing = self.animals(part)
        else:
            drawing = self.board(part) if isinstance(part, Rows) else self.cards(part)
        title = title_of(part)
        top = 36 if title else 12
        width, height = max(drawing.width, 10 * len(title)) + 24, drawing.height + top + 12
        felt = f'<rect width="{width}" height="{height}" rx="14" fill="{self.felt}"/>'
        heading = self.text(12, 24, title, 16, anchor="start") if title else ""
        return Drawing(width, height, f'{felt}{heading}<g transform="translate(12 {top})">{drawing.body}</g>')


def title_of(part: Drawable) -> str:
    return part.title if isinstance(part, Rows | Cards) else ""


def described(part: Drawable) -> str:
    if isinstance(part, Group):
        return " ".join(map(described, drawable(part.items)))
    return f"{title_of(part)} {part.label}".strip()


def drawable(parts: Iterable[Part]) -> list[Drawable]:
    """Buttons, fields and the like have no still picture."""
    found: list[Drawable] = []
    for part in parts:
        match part:
            case (
                Group(look="beside") | Rows() | Stables() | Grid() | Cards(cards=[_, *_]) | AnimalCard(animals=[_, *_])
            ):
                found.append(part)
            case Group():
                found += drawable(part.items)
    return found


def svg(part: Drawable, colour: bool = True) -> Drawing:
    drawing = Pen(colour).draw(part)
    size = f'width="{drawing.width}" height="{drawing.height}" viewBox="0 0 {drawing.width} {drawing.height}"'
    head = f'<defs><path id="head" d="{HEAD}"/></defs>'
    return Drawing(
        drawing.width,
        drawing.height,
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{head}{drawing.body}</svg>',
    )


def html(picture: Iterable[tuple[str, Sequence[Part]]]) -> str:
    """Captions and images, in markup that shows in trusted and untrusted notebooks alike."""
    blocks = []
    for caption, parts in picture:
        lines = "<br>".join(escape(caption, quote=False).splitlines())
        blocks.append(f'<p style="font-size: 1.15em">{lines}</p>' if caption else "")
        for part in drawable(parts):
            alt = escape(described(part))
            blocks.append(f'<img src="{data_url(svg(part).body)}" alt="{alt}" style="margin: 0 8px 8px 0">')
    return f'<div class="sqp-picture">{"".join(blocks)}</div>'
