"""The round pictures of the home screen. Each has its own shape and colour, for a child who cannot read its title."""

from functools import cache

from sqp_widgets.art import FAMILIES, HEAD, data_url

INK = "#2b2540"


def head(x: float, y: float, size: float, colour: str = INK) -> str:
    place = f"translate({x - size / 2} {y - size / 2}) scale({size / 100})"
    return f'<path d="{HEAD}" transform="{place}" fill="{colour}" stroke="none"/>'


def words(text: object, x: float, y: float, size: float, colour: str = INK) -> str:
    return f'<text x="{x}" y="{y + size * 0.36}" font-size="{size}" fill="{colour}" stroke="none">{text}</text>'


def card(text: object, x: float, y: float, size: float = 1, turn: float = 0, heads: int = 1) -> str:
    paper, ink = FAMILIES[heads]
    face = f'<rect x="-13" y="-17" width="26" height="34" rx="4" fill="{paper}" stroke-width="{2 / size}"/>'
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({size})">{face}{words(text, 0, 0, 18, ink)}</g>'


def line(path: str, fill: str = "none", width: float = 4.5) -> str:
    return f'<path d="{path}" fill="{fill}" stroke-width="{width}"/>'


def robot(face: str, hat: str) -> str:
    box = '<rect x="24" y="34" width="52" height="44" rx="10" fill="#fffdf6" stroke-width="3.5"/>'
    return line("M18 50v12M82 50v12") + hat + box + line(face, width=4)


AERIAL = line("M50 34V22m-4-4a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "#ffe14d", 3)
CROWN = line("M32 34 29 15l12 8 9-12 9 12 12-8-3 19z", "#f5a81c", 3)
HELMET = line("M26 34a24 20 0 0 1 48 0zM20 34h60M50 14v9", "#f5a81c", 3)
GLASSES = "M32 52a7 7 0 1 0 14 0a7 7 0 1 0-14 0M54 52a7 7 0 1 0 14 0a7 7 0 1 0-14 0M46 51h8"
JIGSAW = "M24 34h16a9 9 0 1 1 12 0h16v15a9 9 0 1 1 0 12v17H52a9 9 0 1 0-12 0H24z"
STAR = "M50 33l3.8 8.4 9.2 1-6.8 6.2 1.9 9L50 53l-8.1 4.6 1.9-9-6.8-6.2 9.2-1z"
DRAWINGS = {
    "cards": ("#ffe14d", card(7, 27, 55, 1, -20) + card(25, 50, 47, 1, 0, 2) + card(55, 73, 55, 1, 20, 7)),
    "compare": ("#ffb8d1", card(17, 21, 50, 0.85) + line("M55 41 41 50l14 9") + card(71, 76, 50, 1.15)),
    "increasing_order": (
        "#b5ec8a",
        line("M14 78h24V66h24V54h24") + card(3, 26, 61, 0.8) + card(12, 50, 49, 0.8) + card(41, 74, 37, 0.8),
    ),
    "lowest_first": (
        "#b5ec8a",
        card(3, 27, 40, 1.1, -8) + card(12, 54, 60, 0.85) + card(41, 77, 60, 0.85) + line("M27 80V66m-6 5 6-6 6 6"),
    ),
    "difference": ("#9fe8e0", card(42, 24, 50, 1.05) + line("M44 50h12", width=6) + card(38, 76, 50, 1.05)),
    "smallest_gap": (
        "#a9dcff",
        card(38, 33, 64) + card(41, 67, 64) + line("M31 40Q50 4 68 39M58 35l10 5 3-11", width=4),
    ),
    "low_card": ("#d9c2ff", line("M44 10h12v17h11L50 44 33 27h11z", "#cf3430", 2.5) + card(2, 50, 69, 1.15)),
    "sixth_card": (
        "#ffb27a",
        "".join(card("", 15 + 10 * place, 54, 0.5) for place in range(5))
        + card("", 72, 46, 1.15, 12, 5)
        + head(72, 46, 24, "#ffffff"),
    ),
    "heads": ("#ffe9c2", head(50, 30, 34, "#4b2185") + head(30, 63, 34, "#cf3430") + head(70, 63, 34)),
    "safe_card": (
        "#c9f5d3",
        line("M50 12 80 23v27C80 70 64 83 50 90 36 83 20 70 20 50V23z", "#2f9e5b", 3)
        + card("", 50, 48, 1.1)
        + line("M42 49l6 7 11-15"),
    ),
    "best_card": (
        "#ffe14d",
        card("", 23, 63, 0.85) + card("", 77, 63, 0.85) + card("", 50, 46, 1.3) + line(STAR, "#f5a81c", 2),
    ),
    "plan": (
        "#a9dcff",
        card(1, 22, 62, 0.9) + card(2, 50, 62, 0.9) + card(3, 78, 62, 0.9) + line("M24 32h50M65 23l10 9-10 9"),
    ),
    "chances": ("#ffb8d1", card("", 34, 53, 1.3, -16, 2) + card("?", 62, 49, 1.45, 10, 7)),
    "puzzle": ("#9fe8e0", line(JIGSAW, "#f5a81c", 3.5)),
    "random": ("#b5ec8a", robot("M39 49v4M61 49v4M39 64q11 10 22 0", AERIAL)),
    "greedy": ("#ffe14d", robot("M39 49v4M56 51h10M40 67q12 4 21-3", line("M38 34 32 18M62 34l6-16"))),
    "careful": ("#a9dcff", robot(f"{GLASSES}M44 68q6 3 12 0", HELMET)),
    "expert": ("#ff9d8a", robot("M34 45l11 5M66 45l-11 5M40 55v2M60 55v2M41 68h18", CROWN)),
}
DRAWINGS["strategy"] = DRAWINGS["best_card"]  # the lesson shares the picture of the exercise that it leads to


@cache
def emblem(name: str) -> str:
    """As a data URL. A topic with no drawing of its own gets a card with a question mark."""
    colour, drawing = DRAWINGS.get(name, ("#e2d3b6", card("?", 50, 50, 1.6)))
    style = 'font-family="Trebuchet MS, Liberation Sans, sans-serif" font-weight="700" text-anchor="middle"'
    return data_url(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" {style}><circle cx="50" cy="50" r="50" '
        f'fill="{colour}"/><g stroke="{INK}" stroke-linecap="round" stroke-linejoin="round">{drawing}</g></svg>'
    )
