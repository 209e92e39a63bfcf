"""Charts in SVG, for screens: pyplot alone would add half to a kernel's memory."""

from collections.abc import Mapping, Sequence
from math import ceil

from sqp_widgets.art import data_url
from sqp_widgets.pictures.svg import Pen

COLOURS = ("#9fd4ff", "#ff9d8f", "#9df0b0", "#ffe14d", "#ffb866", "#d9b8ff", "#ffffff")
DASHES = ("none", "9 5", "2 5")
LEFT = 36
TOP = 40
BOTTOM = 210
LINE = 15
NAMES = 150
TICK_ROOM = 30  # the least distance between two numbers of the lower axis


def shortened(name: str) -> str:
    """Both ends are kept, as long names often start alike."""
    return name if len(name) <= 16 else f"{name[:8]}…{name[-7:]}"


def lines(title: str, series: Mapping[str, Sequence[int]], width: int) -> str:
    """Each line ends at its own name, so colour is not needed to read it."""
    pen = Pen(colour=True)
    steps = max(map(len, series.values())) - 1
    most = max(1, *map(max, series.values()))
    right, bottom = width - NAMES, max(BOTTOM, TOP + LINE * len(series))

    def point(step: int, value: int) -> tuple[float, float]:
        return round(LEFT + (right - LEFT) * step / steps, 1), round(bottom - (bottom - TOP) * value / most, 1)

    shapes = [pen.text(8, 20, title, 15, anchor="start")]
    shapes.append(f'<path d="M{LEFT} {TOP}V{bottom}H{right}" fill="none" stroke="#ffffff88"/>')
    shapes += [pen.text(LEFT - 6, point(0, value)[1] + 4, value, 13, anchor="end") for value in (0, most)]
    every = ceil(steps * TICK_ROOM / (right - LEFT))
    shapes += [pen.text(point(n, 0)[0], bottom + 17, n, 13) for n in range(1, steps + 1, every)]
    label_y = float(bottom + LINE)
    for index, (name, values) in sorted(enumerate(series.items()), key=lambda item: item[1][1][-1]):
        points = [point(step, value) for step, value in enumerate(values)]
        label_y = min(points[-1][1], label_y - LINE)  # names that would overlap are stacked
        colour = COLOURS[index % len(COLOURS)]
        path = "L".join(f"{x} {y}" for x, y in points)
        style = f'fill="none" stroke="{colour}" stroke-dasharray="{DASHES[index % 3]}" stroke-linecap="round"'
        shapes.append(f'<path d="M{path}" {style} stroke-width="3"/>')
        shapes.append(f'<path d="M{right} {points[-1][1]}L{right + 14} {label_y}" stroke="{colour}"/>')
        shapes.append(pen.text(right + 17, label_y + 4, shortened(name), 14, colour, "start"))
    top = min(0, label_y - LINE)
    box = f"0 {top} {width} {bottom + 26 - top}"
    return data_url(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(shapes)}</svg>')
