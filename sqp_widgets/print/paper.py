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
from sqp_widgets.pictures.svg import Drawing, drawable, svg
from sqp_widgets.print.sheets import ACROSS, LARGEST_SCALE, Booklet, Box, Sheet

MARGIN = 14
COLUMN = 91  # half of the width between the margins
BOX_HEIGHT = 84  # of a question
LEADING = 0.47  # the height of a line, for each point of the font


class Unprintable(Exception):
    """Its message is the text that `Paper.can_print` refuses."""


class Paper(FPDF):
    def __init__(self, title: str, language: str, credit: str, left_blank: str = "") -> None:
        """`left_blank` is what an empty back says of itself."""
        super().__init__(format="A4")
        self.credit = credit
        self.left_blank = left_blank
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
        ends = [page - 1 for *_, page in self.chapters[1:]] + [self.pages_count]
        keywords = []
        for (key, title, start), end in zip(self.chapters, ends, strict=True):
            keywords.append(f"{key}={start}-{end}")
            self.set_x(MARGIN)
            self.set_font("text", "", 12)
            self.cell(0, 10, title, "B", new_x="LMARGIN")
            self.cell(0, 10, f"{start}–{end}" if end > start else str(start), align="R", new_y="NEXT")
        self.set_keywords(" ".join(keywords))

    def chapter(self, key: str, title: str) -> None:
        """It starts on a new piece of paper."""
        self.start_leaf()
        self.chapters.append((key, title, self.page_no()))

    def start_leaf(self) -> None:
        """Start an odd page, so that what follows is not printed on the back of what came before."""
        if not self.is_blank:
            self.add_page()
        if self.page_no() % 2 == 0:
            self.say(self.left_blank, 8)
            self.add_page()
        self.is_blank = True

    def sheet(self, title: str, aside: str = "", above: str = "") -> None:
        """Start a page."""
        if not self.is_blank:
            self.add_page()
        self.is_blank = False
        self.set_font("text", "", 8)
        self.text(MARGIN + 1, MARGIN - 2, above)
        self.set_font("text", "", 10)
        self.cell(0, 9, aside, align="R", new_x="LMARGIN")
        if aside:
            self.say(title, 17 if len(title) < 32 else 11, bold=True, width=120)
        else:
            self.say(title, 17, bold=True)
        self.ln(3)

    def need_room(self, height: float) -> None:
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
        self._stack([svg(part, colour=False) for part in drawable(parts)], x, y, width, height)

    def _stack(self, drawings: Sequence[Drawing], x: float, y: float, width: float, height: float) -> None:
        """One under the other, as large as fits."""
        if not drawings:
            return
        widest = max(drawing.width for drawing in drawings)
        total_height = sum(drawing.height for drawing in drawings)
        scale = min(LARGEST_SCALE, width / widest, height / total_height)
        for drawing in drawings:
            self.image(BytesIO(drawing.body.encode()), x, y, drawing.width * scale)
            y += drawing.height * scale

    def booklet(self, booklet: Booklet) -> None:
        """Neither its sheets nor its keys share a piece of paper with what comes before them."""
        self.start_leaf()
        self.pupils_sheets(booklet)
        self.start_leaf()
        self.answer_keys(booklet)

    def pupils_sheets(self, booklet: Booklet) -> None:
        for sheet in booklet.sheets:
            self._pupils_sheet(sheet)

    def _pupils_sheet(self, sheet: Sheet) -> None:
        self.sheet(sheet.title, sheet.name, sheet.about)
        for index, box in enumerate(sheet.boxes):
            line, column = divmod(index, ACROSS)
            self._box(box, MARGIN + column * COLUMN, 28 + line * BOX_HEIGHT)

    def _box(self, box: Box, x: float, y: float) -> None:
        text_width = COLUMN - 4
        self.rect(x, y, COLUMN - 2, BOX_HEIGHT - 2, round_corners=True, corner_radius=2)
        self.set_xy(x + 1, y + 2)
        self.say(box.prompt, 9.5, width=text_width)
        bottom = y + BOX_HEIGHT - 4.5 - self.height_of(box.blank, 9.5, text_width)
        self._stack(box.drawings, x + 2, self.y, COLUMN - 6, bottom - 2 - self.y)
        self.set_xy(x + 1, bottom)
        self.say(box.blank, 9.5, width=text_width)

    def answer_keys(self, booklet: Booklet) -> None:
        self.sheet(booklet.keys_title)
        for key in booklet.keys:
            self.need_room(60)
            self.grid([key.heading, *key.rows], (5, 22, 90), 8.5)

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
