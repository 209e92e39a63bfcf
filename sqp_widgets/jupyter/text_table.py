"""A table with a title above and sentences below. The first line holds the headings."""

from html import escape


def text_table(title: str, lines: list[list[str]], notes: list[str]) -> str:
    name_width, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    rows = ["   ".join([name.ljust(name_width), *map(str.rjust, cells, widths)]) for name, *cells in lines]
    return "\n".join([title, *rows, *notes])


def html_table(title: str, lines: list[list[str]], notes: list[str]) -> str:
    padding = "; padding: .1em .6em" if len(lines) > 12 else ""  # a class then fits on a screen

    def row(tag: str, cells: list[str]) -> str:
        sides = ["left"] + ["right"] * (len(cells) - 1)
        return "".join(
            f'<{tag} style="text-align: {side}; white-space: nowrap{padding}">{escape(cell)}</{tag}>'
            for side, cell in zip(sides, cells, strict=True)
        )

    body = "".join(f"<tr>{row('td', cells)}</tr>" for cells in lines[1:])
    below = "".join(f'<p style="white-space: pre-wrap">{escape(note)}</p>' for note in notes)
    return (  # those two classes keep MathJax off a name with dollar signs
        f'<div class="tex2jax_ignore mathjax_ignore" style="font-size: 1.15em"><p><b>{escape(title)}</b></p>'
        f'<table style="font-size: 1em; margin: 0 0 .6em"><thead><tr>{row("th", lines[0])}</tr></thead>'
        f"<tbody>{body}</tbody></table>{below}</div>"
    )
