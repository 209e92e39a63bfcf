"""A4 pages in black and white. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import cast
from unicodedata import bidirectional, normalize

from fpdf import FPDF, FontFace
from fpdf.fonts import TTFFont

from sqp_widgets.parts import Part
from sqp_widgets.pictures.svg import drawable, svg

MARGIN = 14
LEADING = 0.47  # the height of a line, for each point of the font


class Unprintable(Exception):
    """Its message is the text that `Paper.can_print` refuses."""


class Paper(FPDF):
    def __init__(self, title: str, language: str, credit: str) -> None:
        super().__init__(format="A4")
        self.credit = credit
        self.is_blank = False  # a page has been started, and nothing written on it
        self.chapters: list[tuple[str, str, int]] = []  # the key, the title and the first page
        matplotlib = find_spec("matplotlib")  # it ships a font with accents and maths signs
        assert matplotlib and matplotlib.origin
        fonts = Path(matplotlib.origin).with_name("mpl-data") / "fonts" / "ttf"
        self.add_font("text", "", fonts / "DejaVuSans.ttf")
        self.add_font("text", "B", fonts / "DejaVuSans-Bold.ttf")
        self.set_margins(MARGIN, MARGIN)
        self.set_auto_page_break(True, MARGIN + 2)
        self.alias_nb_pages("")  # or "{nb}" would become the number of pages
        self.set_title(title)
        self.set_lang(language)
        self.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))  # the same pages make the same file

    def can_print(self, text: str) -> bool:
        """The font has every sign, and none is written from right to left: letters are laid out one by one."""
        signs = set(normalize("NFC", text)) - {"\n"}
        fonts = [font for font in self.fonts.values() if isinstance(font, TTFFont)]
        known = all(ord(sign) in font.cmap for font in fonts for sign in signs)
        return known and not any(bidirectional(sign) in ("R", "AL", "AN", "RLE", "RLO") for sign in signs)

    def normalize_text(self, text: str) -> str:
        """fpdf2 passes every text through here."""
        if not self.can_print(text):
            raise Unprintable(text)
        return normalize("NFC", text)

    def footer(self) -> None:
        self.set_y(-MARGIN + 2)
        self.set_font("text", "", 7)
        self.cell(0, 4, self.credit, new_x="LMARGIN")
        self.cell(0, 4, str(self.page_no()), align="R")

    def contents(self, title: str) -> None:
        """A page that lists the chapters to come."""
        self.sheet(title)
        self.insert_toc_placeholder(self._list_chapters, reset_page_indices=False)
        self.is_blank = True

    def _list_chapters(self, *_: object) -> None:
        """On the page, and in the keywords for `excerpt`."""
        ends, keywords = [page - 1 for *_, page in self.chapters[1:]] + [self.pages_count], []
        for (key, title, start), end in zip(self.chapters, ends, strict=True):
            keywords.append(f"{key}={start}-{end}")
            self.set_x(MARGIN)
            self.set_font("text", "", 12)
            self.cell(0, 10, title, "B", new_x="LMARGIN")
            self.cell(0, 10, f"{start}–{end}" if end > start else str(start), align="R", new_y="NEXT")
        self.set_keywords(" ".join(keywords))

    def chapter(self, key: str, title: str) -> None:
        """It starts with the next sheet."""
        self.chapters.append((key, title, self.page_no() + (not self.is_blank)))

    def sheet(self, title: str, aside: str = "", above: str = "") -> None:
        """Start a page."""
        if not self.is_blank:
            self.add_page()
        self.is_blank = False
        self.set_font("text", "", 8)
        self.text(MARGIN + 1, MARGIN - 2, above)
        self.set_font("text", "", 10)
        self.cell(0, 9, aside, align="R", new_x="LMARGIN")
        self.say(title, 17 if len(title) < 32 or not aside else 11, bold=True, width=120 if aside else 0)
        self.ln(3)

    def keep_room(self, height: float) -> None:
        if self.will_page_break(height):
            self.add_page()

    def say(self, text: str, size: float = 10, bold: bool = False, width: float = 0) -> None:
        self.set_font("text", "B" if bold else "", size)
        self.multi_cell(width, size * LEADING, text, align="L", new_x="LEFT", new_y="NEXT")
        self.ln(1)

    def height_of(self, text: str, size: float, width: float) -> float:
        self.set_font("text", "", size)
        return cast(float, self.multi_cell(width, size * LEADING, text, align="L", dry_run=True, output="HEIGHT"))

    def draw(self, parts: Iterable[Part], x: float, y: float, width: float, height: float) -> None:
        """One under the other, as large as fits the box."""
        if not (drawings := [svg(part, colour=False) for part in drawable(parts)]):
            return
        scale = min(0.3, width / max(d.width for d in drawings), height / sum(d.height for d in drawings))
        for drawing in drawings:
            self.image(BytesIO(drawing.body.encode()), x, y, drawing.width * scale)
            y += drawing.height * scale

    def number_line(self, numbers: Sequence[int], x: float, y: float, width: float) -> None:
        """To scale, from ten to ten, with a dot on each of `numbers` and room above for the jumps."""
        first, last = min(numbers) // 10 * 10, -(-max(numbers) // 10) * 10
        self.line(x, y, x + width, y)
        for number in range(first, last + 1):
            at, tick = x + width * (number - first) / (last - first), 1 if number % 5 else 1.6 if number % 10 else 2.4
            self.line(at, y - tick, at, y + tick)
            if is_marked := number in numbers:
                self.circle(at, y, 0.9, "F")
            if is_marked or number % 10 == 0:
                style, size, below = ("B", 10, 9.5) if is_marked else ("", 7, 5.2)
                self.set_font("text", style, size)
                self.text(at - self.get_string_width(str(number)) / 2, y + below, str(number))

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
