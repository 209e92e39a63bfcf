"""A page for each person, in HTML: unlike a PDF, it needs no library, so the web file can make it too."""

from collections.abc import Iterable, Sequence
from html import escape

Entry = tuple[str, list[str]]  # a subject, then a verdict, which may be empty, and its details
STYLE = """
@page {size: A4; margin: 14mm}
body {max-width: 182mm; margin: auto; font: 9.5pt/1.2 Arial, sans-serif}
section + section {break-before: page}
@media screen {section {margin: 3em 1em}}
@media print {nav {display: none}}
nav button {margin: 1em; padding: 0.6em 2em; font-size: 14pt}
td {white-space: pre-line}
h1 {margin: 0; font-size: 20pt}
table {width: 100%; border-collapse: collapse}
th, td {padding: 1.2mm 2mm; border: 1px solid #888; text-align: left; vertical-align: top}
th {width: 27%; font-weight: normal}
"""


def _row(subject: str, lines: Sequence[str]) -> str:
    verdict, *details = map(escape, lines)
    if verdict:
        details.insert(0, f"<b>{verdict}</b>")
    return f"<tr><th>{escape(subject)}<td>{'<br>'.join(details)}"


def printable(
    language: str, title: str, opening: str, closing: str, pages: Iterable[tuple[str, list[Entry]]], print_button: str
) -> str:
    sections = [
        f"<section><p>{escape(title)}<h1>{escape(name)}</h1><p>{escape(opening)}"
        f"<table>{''.join(_row(*entry) for entry in entries)}</table><p>{escape(closing)}</section>"
        for name, entries in pages
    ]
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>{STYLE}</style>'
    button = f'<nav><button onclick="print()">{escape(print_button)}</button></nav>'
    return f'<!doctype html><html lang="{language}">{head}{button}{"".join(sections)}'
