"""Numbers as a child's classroom shows them: on a line, and as rods of ten with single cubes."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from sqp_widgets.art import data_url
from sqp_widgets.pictures.svg import Pen

WIDTH = 520
HEIGHT = 104
EDGE = 30
LINE = 68
INK = "#2b2540"
ACCENT = "#c2410c"
ROD = "#2f7fe0"
PEN = Pen(colour=True)


def _picture(shapes: Sequence[str]) -> str:
    paper = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="12" fill="#ffffff"/>'
    box = f'viewBox="0 0 {WIDTH} {HEIGHT}"'
    return data_url(f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{paper}{"".join(shapes)}</svg>')


def number_line(points: Sequence[int], jumps: Sequence[tuple[int, int]], goal: int | None) -> str:
    """A wider gap is drawn wider, but not to scale: neighbours need room for their numbers."""
    span = points[-1] - points[0]
    offsets = list(accumulate(((b - a) / span + 0.25 for a, b in pairwise(points)), initial=0.0))
    x = {n: round(EDGE + (WIDTH - 2 * EDGE) * at / offsets[-1]) for n, at in zip(points, offsets, strict=True)}
    shapes = [f'<path d="M8 {LINE}H{WIDTH - 6}m-9-6 9 6-9 6" fill="none" stroke="{INK}" stroke-width="2.5"/>']
    for start, end in jumps:
        height, label = (46, 50) if any(start < n < end for n in points) else (28, 6)  # above the arc, or under it
        middle = (x[start] + x[end]) / 2
        style = f'fill="none" stroke="{ACCENT}" stroke-width="3"'
        shapes.append(f'<path d="M{x[start]} {LINE}Q{middle} {LINE - 2 * height} {x[end]} {LINE}" {style}/>')
        shapes.append(PEN.text(middle, LINE - label, f"+{end - start}", 19, ACCENT))
    for n in points:
        colour = ACCENT if n == goal else INK
        shapes.append(f'<circle cx="{x[n]}" cy="{LINE}" r="{8 if n == goal else 5}" fill="{colour}"/>')
        shapes.append(PEN.text(x[n], LINE + 30, n, 23, colour))
    return _picture(shapes)


def tens_and_units(pair: Sequence[int]) -> str:
    shapes = [f'<path d="M{WIDTH / 2} 8V{HEIGHT - 8}" stroke="#c9c7d1" stroke-width="2"/>']
    for side, number in enumerate(pair):
        left = side * WIDTH // 2 + 80
        tens, units = divmod(number, 10)
        shapes.append(PEN.text(left - 40, 64, number, 34, INK))
        cubes = [(left + 14 * rod, height, ROD) for rod in range(tens) for height in range(10)]
        cubes += [(left + 14 * tens + 8 + 13 * (n // 5), 2 * (n % 5), ACCENT) for n in range(units)]
        shapes += [f'<rect x="{x}" y="{88 - 9 * y}" width="9" height="8.2" fill="{fill}"/>' for x, y, fill in cubes]
    return _picture(shapes)
