"""Bar charts. They use matplotlib's Figure and not pyplot, so that a widget's callback may draw one."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

GREEN, ORANGE, INK = "#1f6b5c", "#c2410c", "#2b2540"


class Bar(NamedTuple):
    name: str
    value: float
    label: str  # the value, as the reader writes numbers
    interval: tuple[float, float] | None = None
    marked: bool = False


@dataclass(frozen=True, repr=False)
class Plot:
    """Shows as a picture when a cell ends with it. `figure` is matplotlib's, to change or to save."""

    figure: "Figure"
    title: str

    def _repr_png_(self) -> bytes:
        file = BytesIO()
        self.figure.savefig(file, format="png")
        return file.getvalue()

    def __repr__(self) -> str:
        return f"<Plot {self.title}>"


def _chart(title: str, height: float) -> tuple[Plot, "Axes"]:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7.6, height), dpi=100, layout="constrained")
    chart = figure.subplots()
    chart.set_title(title, fontsize=13, fontweight="bold", parse_math=False)
    chart.spines[["top", "right"]].set_visible(False)
    chart.tick_params(labelsize=11)
    chart.locator_params(integer=True, min_n_ticks=1)
    return Plot(figure, title), chart


def ranking(bars: Sequence[Bar], title: str, axis: str) -> Plot:
    """Bars that lie one under the other, each with its value and, if it has one, its interval."""
    plot, chart = _chart(title, 1.2 + 0.4 * len(bars))
    for line, bar in enumerate(bars):
        low, high = bar.interval or (bar.value, bar.value)
        chart.barh(line, bar.value, 0.7, color=ORANGE if bar.marked else GREEN, alpha=0.65)
        if bar.interval:
            chart.plot([low, high], [line, line], "|-", color=INK, markersize=9)
        chart.annotate(bar.label, (high, line), (6, 0), textcoords="offset points", va="center", fontsize=12)
    chart.set_yticks(range(len(bars)), [bar.name for bar in bars], parse_math=False)
    chart.set_xlabel(axis, fontsize=11)
    chart.margins(x=0.12)
    chart.set_xlim(left=0)
    chart.invert_yaxis()
    return plot
