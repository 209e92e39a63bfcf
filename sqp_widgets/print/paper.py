"""A4 pages in black and white. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from fpdf import FPDF, FontFace

from sqp_widgets.parts import Part
from sqp_widgets.pictures.svg import drawable, svg

MARGIN = 14


class Paper(FPDF):
    def __init__(self, title: str, language: str, credit: str) -> None:
        super().__init__(format="A4")
        self.credit = credit
        matplotlib = find_spec("matplotlib")  # it ships a font with accents and maths signs
        assert matplotlib and matplotlib.origin
        fonts = Path(matplotlib.origin).with_name("mpl-data") / "fonts" / "ttf"
        self.add_font("text", "", fonts / "DejaVuSans.ttf")
        self.add_font("text", "B", fonts / "DejaVuSans-Bold.ttf")
        self.set_margins(MARGIN, MARGIN)
        self.set_auto_page_break(True, MARGIN + 2)
        self.set_title(title)
        self.set_lang(language)
        self.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))  # the same pages make the same file

    def footer(self) -> None:
        self.set_y(-MARGIN + 2)
        self.set_font("text", "", 7)
        self.cell(0, 4, self.credit, align="C")

    def sheet(self, title: str, aside: str = "") -> None:
        """Start a page."""
        self.add_page()
        self.set_font("text", "", 10)
        self.cell(0, 9, aside, align="R", new_x="LMARGIN")
        self.say(title, 17, bold=True)
        self.ln(3)

    def say(self, text: str, size: float = 10, bold: bool = False, width: float = 0) -> None:
        self.set_font("text", "B" if bold else "", size)
        self.multi_cell(width, size * 0.47, text, align="L", new_x="LEFT", new_y="NEXT")
        self.ln(1)

    def draw(self, parts: Iterable[Part], x: float, y: float, width: float, height: float) -> None:
        """One under the other, as large as fits the box."""
        drawings = [svg(part, colour=False) for part in drawable(parts)]
        scale = min(0.3, width / max(d.width for d in drawings), height / sum(d.height for d in drawings))
        for drawing in drawings:
            self.image(BytesIO(drawing.body.encode()), x, y, drawing.width * scale)
            y += drawing.height * scale

    def grid(
        self, rows: Iterable[Sequence[object]], widths: Sequence[float], size: float = 9, pad: float = 1.2
    ) -> None:
        """A table whose first row is its heading."""
        self.set_font("text", "", size)
        heading = FontFace(emphasis="BOLD", fill_color=(230, 230, 230))
        style = {"col_widths": widths, "text_align": "LEFT", "line_height": size * 0.45, "padding": (pad, 1.2)}
        with self.table([list(map(str, row)) for row in rows], headings_style=heading, **style):
            pass
        self.ln(4)

    def content(self) -> bytes:
        return bytes(self.output())
