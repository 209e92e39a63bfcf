"""The artwork that screens, pictures and paper share, and the files that a browser needs."""

import re
from base64 import b64encode
from functools import cache
from pathlib import Path
from posixpath import normpath

from sqp_widgets.older_browsers import prefixed

FOLDER = Path(__file__).parent
# In this order, then those of screen/features/.
SHEETS = ("screen", "cards", "controls", "junior", "home", "phone", "dashboard", "adult")

# Paper and ink by number of heads. Each paper is darker than the one before, so they differ in greyscale too.
FAMILIES = {
    1: ("#fffdf6", "#2b2540"),
    2: ("#a9dcff", "#12304f"),
    3: ("#f5a81c", "#3b2500"),
    5: ("#cf3430", "#ffffff"),
    7: ("#4b2185", "#ffffff"),
}
PAINTS = FAMILIES | {0: ("#c9c7d1", "#2b2540")}  # a card that hides its heads must not look like any family

# The players that are named after colours, in the order of `words.players`. Each has a shape too.
SHAPES = (
    "circle()",
    "inset(6%)",
    "polygon(50% -15%, 108% 100%, -8% 100%)",
    "polygon(50% 0, 100% 50%, 50% 100%, 0 50%)",
    "polygon(25% 5%, 75% 5%, 100% 50%, 75% 95%, 25% 95%, 0 50%)",
    "polygon(30% 0, 70% 0, 70% 30%, 100% 30%, 100% 70%, 70% 70%, 70% 100%, 30% 100%, 30% 70%, 0 70%, 0 30%, 30% 30%)",
    "polygon(-8% 0, 108% 0, 50% 110%)",
)
PLAYERS = (
    *("#2f7fe0", "#dc3b35", "#2b9e4b", "#dcae00", "#ee7418", "#8e44d0", "#f06fb0"),
    *("#85858f", "#8a5428", "#e9e9e9", "#111111", "#b8901a", "#b4bcc6", "#57d6b0"),
)

# A bull's head in a square of 100, with holes for the eyes and nostrils.
HEAD = (
    "M36 22H64C78 22 86 18 90 3C100 22 93 38 77 41L73 62C78 66 80 71 80 77C80 90 67 97 50 97"
    "C33 97 20 90 20 77C20 71 22 66 27 62L23 41C7 38 0 22 10 3C14 18 22 22 36 22Z"
    + "".join(f"M{x - 5} {y}a5 5 0 0 0 10 0a5 5 0 0 0-10 0Z" for x, y in ((38, 46), (62, 46), (39, 79), (61, 79)))
)


def data_url(text: str, media_type: str = "image/svg+xml") -> str:
    return f"data:{media_type};base64,{b64encode(text.encode()).decode()}"


def read(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def mascot() -> str:
    return data_url(read("screen/mascot.svg"))


@cache
def script(name: str) -> str:
    """A module with its imports inlined: anywidget loads it from a blob, where relative imports fail."""

    def inlined(found: re.Match[str]) -> str:
        return data_url(script(normpath(f"{name}/../{found[0]}")), "text/javascript")

    return re.sub(r'(?<=from ")\.[\w./-]+\.js(?=")', inlined, read(name))


@cache
def stylesheet() -> str:
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="{HEAD}"/></svg>'
    rules = [f'.sqp {{--head: url("{data_url(head)}"); --mascot: url("{mascot()}")}}']
    rules += [
        f'.sqp [data-heads="{count}"] {{--paper: {paper}; --print: {ink}}}' for count, (paper, ink) in PAINTS.items()
    ]
    rules += [
        f'.sqp [data-token="{n}"] {{--seat: {colour}; --shape: {SHAPES[n % len(SHAPES)]}}}'
        for n, colour in enumerate(PLAYERS)
    ]
    rules += [f'.sqp {{--{face}: url("{data_url(read(f"screen/faces/{face}.svg"))}")}}' for face in ("glad", "sorry")]
    rules += [
        f'.sqp [data-animal="{path.stem}"] {{--animal: url("{data_url(read(f"screen/animals/{path.name}"))}")}}'
        for path in sorted(FOLDER.glob("screen/animals/*.svg"))
    ]
    rules += [read(f"screen/{name}.css") for name in SHEETS]
    rules += [read(f"screen/features/{path.name}") for path in sorted(FOLDER.glob("screen/features/*.css"))]
    return prefixed("\n".join(rules))
