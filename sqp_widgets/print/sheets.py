"""What a pupil's sheet and its answer key hold. `paper.py` draws them in a PDF, and `web_sheets.py` for a browser."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqp_widgets.pictures.svg import Drawing

ACROSS = 2  # questions
ON_A_PAGE = 6
LARGEST_SCALE = 0.3  # millimetres for each unit of a drawing


@dataclass(frozen=True)
class Box:
    """One question."""

    prompt: str
    drawings: Sequence[Drawing]  # one under the other
    blank: str  # where the answer is written


@dataclass(frozen=True)
class Sheet:
    """One page, for a pupil."""

    title: str
    name: str  # hers, or a line to write it on
    about: str  # the series and the range, which tell her teacher which key goes with it
    boxes: Sequence[Box]


class Key(NamedTuple):
    """The answers to one set of questions."""

    heading: Sequence[str]
    rows: Sequence[Sequence[str]]  # a question's number, its answer, and why


@dataclass(frozen=True)
class Booklet:
    sheets: Sequence[Sheet]
    keys_title: str
    keys: Sequence[Key]


def number_line(numbers: Sequence[int]) -> Drawing:
    """To scale, from ten to ten, with a dot on each of `numbers` and room above for the jumps."""
    width = 280
    height = 90
    edge = 14
    level = 50
    first = min(numbers) // 10 * 10
    last = (max(numbers) + 9) // 10 * 10
    shapes = [f'<path d="M{edge} {level}H{width - edge}" stroke="#000000" stroke-width="0.7"/>']
    for number in range(first, last + 1):
        x = round(edge + (width - 2 * edge) * (number - first) / (last - first), 1)
        tick = _tick(number)
        shapes.append(f'<path d="M{x} {level - tick}v{2 * tick}" stroke="#000000" stroke-width="0.7"/>')
        if number in numbers:
            shapes.append(f'<circle cx="{x}" cy="{level}" r="3"/>')
            shapes.append(_label(number, x, level + 32, size=12, weight="bold"))
        elif number % 10 == 0:
            shapes.append(_label(number, x, level + 18, size=8, weight="normal"))
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return Drawing(width, height, f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{"".join(shapes)}</svg>')


def _tick(number: int) -> int:
    if number % 10 == 0:
        return 8
    return 5 if number % 5 == 0 else 3


def _label(number: int, x: float, y: float, size: int, weight: str) -> str:
    font = f'font-family="text" font-size="{size}" font-weight="{weight}"'
    return f'<text x="{x}" y="{y}" {font} text-anchor="middle">{number}</text>'
