"""Bar charts. They draw themselves in SVG, which needs no library, and as a matplotlib figure for whoever asks."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from importlib.util import find_spec
from io import BytesIO
from textwrap import wrap
from typing import TYPE_CHECKING, NamedTuple

from sqp_widgets.art import data_url
from sqp_widgets.pictures.svg import Pen

if TYPE_CHECKING:
    from matplotlib.figure import Figure

GREEN = "#6d9f95"
INK = "#2b2540"
WIDTH = 760  # in pixels, as are the next three
TOP = 42  # above the bars
LETTER = 9
LABEL = 60  # the room for a value


def on_paper(shapes: Sequence[str], height: int) -> str:
    size = f'width="{WIDTH}" height="{height}"'
    paper = f'<rect {size} rx="8" fill="#fff"/>'
    return data_url(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{paper}{"".join(shapes)}</svg>')


class Measure(NamedTuple):
    name: str
    value: float
    label: str  # the value, as the reader writes numbers
    interval: tuple[float, float] | None = None

    @property
    def span(self) -> tuple[float, float]:
        return self.interval or (self.value, self.value)


@dataclass(frozen=True, repr=False)
class Plot:
    """Bars that lie one under the other, each with its value and, if it has one, its interval."""

    bars: Sequence[Measure]
    title: str
    axis: str
    note: str = ""

    @property
    def line_height(self) -> int:
        return 38 if len(self.bars) <= 8 else 21

    @property
    def description(self) -> str:
        """The chart in words, for a screen reader."""
        values = "; ".join(f"{bar.name} → {bar.label}" for bar in self.bars)
        return f"{self.title}. {self.axis}. {values}. {self.note}".strip()

    def url(self) -> str:
        """The picture, for an `<img>`."""
        pen = Pen(colour=True)
        step = self.line_height
        left = 20 + LETTER * max(len(bar.name) for bar in self.bars)
        scale = (WIDTH - left - LABEL) / (max(bar.span[1] for bar in self.bars) or 1)
        shapes = [pen.text(WIDTH / 2, 26, self.title, 18, INK)]
        for line, bar in enumerate(self.bars):
            y = TOP + step * (line + 0.5)
            low, high = (round(left + scale * end, 1) for end in bar.span)
            paint = f'stroke="{GREEN}" stroke-width="{step * 3 // 4}"'
            shapes.append(f'<path d="M{left} {y}h{scale * bar.value:.1f}" {paint}/>')
            if bar.interval:
                shapes.append(f'<path d="M{low} {y - 5}v10m0-5H{high}m0-5v10" stroke="{INK}" stroke-width="2"/>')
            shapes += [pen.text(left - 8, y + 5, bar.name, 14, INK, "end")]
            shapes += [pen.text(high + 7, y + 5, bar.label, 14, INK, "start")]
        bottom = TOP + step * len(self.bars)
        shapes.append(f'<path d="M{left} {TOP}V{bottom}" stroke="{INK}"/>')
        for words in [self.axis, *wrap(self.note, 90)]:
            bottom += 22
            shapes.append(pen.text(WIDTH / 2, bottom, words, 13, INK))
        return on_paper(shapes, bottom + 14)

    @cached_property
    def figure(self) -> "Figure":
        """To change or to save. Once it has been asked for, it is what the notebook shows."""
        return self._draw_figure()

    def _draw_figure(self) -> "Figure":
        from matplotlib.figure import Figure  # pyplot would show it a second time

        height = 1.4 + self.line_height * len(self.bars) / 100
        figure = Figure(figsize=(WIDTH / 100, height), dpi=100, layout="constrained")
        chart = figure.subplots()
        chart.set_title(self.title, fontsize=13, fontweight="bold", parse_math=False)
        chart.spines[["top", "right"]].set_visible(False)
        for line, bar in enumerate(self.bars):
            chart.barh(line, bar.value, 0.75, color=GREEN)
            if bar.interval:
                chart.plot(bar.interval, [line, line], "|-", color=INK, markersize=9)
            chart.annotate(bar.label, (bar.span[1], line), (6, 0), textcoords="offset points", va="center")
        chart.set_yticks(range(len(self.bars)), [bar.name for bar in self.bars], parse_math=False)
        chart.set_xlabel("\n".join([self.axis, *wrap(self.note, 70)]), parse_math=False)
        chart.margins(x=0.12)
        chart.set(xlim=(0, None), ylim=(len(self.bars) - 0.4, -0.6))
        return figure

    def _repr_png_(self) -> bytes | None:
        if not find_spec("matplotlib"):
            return None
        file = BytesIO()
        (vars(self).get("figure") or self._draw_figure()).savefig(file, format="png")
        return file.getvalue()

    def _repr_html_(self) -> str:
        png = "figure" in vars(self) and self._repr_png_()
        source = f"data:image/png;base64,{b64encode(png).decode()}" if png else self.url()
        return f'<img src="{source}" alt="{escape(self.description)}" style="max-width: 100%">'

    def __repr__(self) -> str:
        return f"<Plot {self.title}>"
