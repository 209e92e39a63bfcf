"""A booklet as a page that the browser prints. Unlike a PDF it needs no library, so the one file can make it."""

from collections.abc import Sequence
from html import escape

from sqp_widgets.pictures.svg import Drawing
from sqp_widgets.print.sheets import ACROSS, LARGEST_SCALE, Booklet, Box, Key, Sheet

# A sheet is short enough for one page of A4 or Letter, even with a browser's own margins.
STYLE = f"""
@page {{size: A4; margin: 14mm}}
body {{max-width: 182mm; margin: auto; background: #fff; color: #000; font: 10pt/1.2 Arial, sans-serif}}
section + section {{break-before: page}}
header {{display: flex; align-items: baseline; justify-content: space-between; gap: 6mm; min-height: 11mm}}
h1 {{margin: 0; font-size: 15pt}}
p {{margin: 0}}
small {{display: block; margin: 1mm 0; font-size: 8pt}}
.boxes {{display: grid; grid-template-columns: repeat({ACROSS}, minmax(0, 1fr)); grid-auto-rows: 74mm; gap: 2mm}}
.box {{display: flex; flex-flow: column; gap: 1mm; padding: 2mm; border: 1px solid #000; border-radius: 2mm}}
.box p {{font-size: 9pt}}
.box svg {{flex: 0 1 auto; min-height: 0; max-width: 100%}}
.box p:last-child {{margin-top: auto; white-space: pre-line}}
text {{font-family: Arial, sans-serif}}
table {{width: 100%; margin-bottom: 4mm; border-collapse: collapse; break-inside: avoid; font-size: 9pt}}
th, td {{padding: 1.2mm 2mm; border: 1px solid #888; text-align: left; vertical-align: top}}
th:first-child {{width: 3%}}
th:nth-child(2) {{width: 18%}}
nav button {{margin: 1em; padding: 0.6em 2em; font-size: 14pt}}
@media screen {{section {{margin: 1em 1em 3em}} .left-blank {{display: none}}}}
@media print {{nav {{display: none}}}}
"""


class Drawings:
    """Each is written once, however many pupils' sheets show it."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def stack(self, drawings: Sequence[Drawing]) -> str:
        """One under the other, in one picture that shrinks to fit its box."""
        if not drawings:
            return ""
        uses = []
        height = 0
        for drawing in drawings:
            number = self.numbers.setdefault(drawing.body, len(self.numbers))
            uses.append(f'<use href="#drawing{number}" y="{height}"/>')
            height += drawing.height
        width = max(drawing.width for drawing in drawings)
        size = f'width="{width * LARGEST_SCALE:.1f}mm" height="{height * LARGEST_SCALE:.1f}mm"'
        return f'<svg {size} viewBox="0 0 {width} {height}" preserveAspectRatio="xMinYMin">{"".join(uses)}</svg>'

    def definitions(self) -> str:
        groups = "".join(f'<g id="drawing{number}">{body}</g>' for body, number in self.numbers.items())
        return f'<svg width="0" height="0" style="position: absolute"><defs>{groups}</defs></svg>'


def _box(box: Box, drawings: Drawings) -> str:
    return f'<div class="box"><p>{escape(box.prompt)}</p>{drawings.stack(box.drawings)}<p>{escape(box.blank)}</p></div>'


def _header(title: str, aside: str = "") -> str:
    return f"<header><h1>{escape(title)}</h1><p>{escape(aside)}</p></header>"


def _sheet(sheet: Sheet, drawings: Drawings, credit: str) -> str:
    boxes = "".join(_box(box, drawings) for box in sheet.boxes)
    top = f"<small>{escape(sheet.about)}</small>{_header(sheet.title, sheet.name)}"
    return f'<section>{top}<div class="boxes">{boxes}</div><small>{escape(credit)}</small></section>'


def _row(cells: Sequence[str], tag: str) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells)


def _key(key: Key) -> str:
    rows = "".join(_row(row, "td") for row in key.rows)
    return f"<table>{_row(key.heading, 'th')}{rows}</table>"


def web_page(booklet: Booklet, language: str, credit: str, left_blank: str, print_button: str) -> str:
    """Printed on both sides, its keys still start on a piece of paper of their own."""
    drawings = Drawings()
    sections = [_sheet(sheet, drawings, credit) for sheet in booklet.sheets]
    if len(sections) % 2:
        sections.append(f'<section class="left-blank"><small>{escape(left_blank)}</small></section>')
    keys = "".join(map(_key, booklet.keys))
    sections.append(f"<section>{_header(booklet.keys_title)}{keys}</section>")
    head = f'<meta charset="utf-8"><title>{escape(booklet.sheets[0].title)}</title><style>{STYLE}</style>'
    button = f'<nav><button onclick="print()">{escape(print_button)}</button></nav>'
    return f'<!doctype html><html lang="{language}">{head}{drawings.definitions()}{button}{"".join(sections)}'
