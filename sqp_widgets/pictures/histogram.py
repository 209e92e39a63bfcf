"""Bars that stand side by side on a number line, in SVG."""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape

from sqp_widgets.pictures.plots import GREEN, INK, TOP, WIDTH, on_paper
from sqp_widgets.pictures.svg import Pen

# In pixels
LEFT = 60
BASE = 250


@dataclass(frozen=True, repr=False)
class Histogram:
    counts: Mapping[int, int]  # by the number at which each bar starts
    title: str
    axis: str

    def _repr_html_(self) -> str:
        pen = Pen(colour=True)
        step = (WIDTH - LEFT - 20) / len(self.counts)
        most = max(self.counts.values())
        shapes = [pen.text(WIDTH / 2, 26, self.title, 18, INK), pen.text(8, TOP - 12, self.axis, 13, INK, "start")]
        shapes += [pen.text(LEFT - 8, y + 5, str(count), 14, INK, "end") for y, count in ((TOP, most), (BASE, 0))]
        for index, (start, count) in enumerate(self.counts.items()):
            x = round(LEFT + step * index, 1)
            height = (BASE - TOP) * count / most
            shapes.append(f'<path d="M{x} {BASE}v{-height:.1f}h{step - 1:.1f}V{BASE}" fill="{GREEN}"/>')
            if len(self.counts) <= 20 or index % 5 == 0:
                shapes += [f'<path d="M{x} {BASE}v6" stroke="{INK}"/>', pen.text(x, BASE + 22, str(start), 14, INK)]
        shapes.append(f'<path d="M{LEFT} {TOP}V{BASE}H{WIDTH - 20}" stroke="{INK}" fill="none"/>')
        values = "; ".join(f"{start} → {count}" for start, count in self.counts.items() if count)
        words = escape(f"{self.title}. {self.axis}. {values}.")
        return f'<img src="{on_paper(shapes, BASE + 34)}" alt="{words}" style="max-width: 100%">'

    def __repr__(self) -> str:
        return f"<Histogram {self.title}>"
