"""Make notebooks/fr/, en/ and corrected/ from notebooks/source/: `python -m scripts.notebooks [page ...]`.

A cell of a source file may have these tags:

    fr, en       For that language alone.
    live         Runs as the notebook opens, with its code out of sight.
    coding       Text that goes with the code. `sqp show` leaves it out, as it does every cell that is not live.
    blank        For the pupils' edition alone; `corrected` is for the corrected edition alone.
    guess        The pupils' edition stores no output, which would give the answer away.
    varies       Its output is random, or comes from a slider: nbval runs it, and does not compare.

A link to `page:name` goes to that page in the same language. `filled_in` lists the marks that are filled in, such as
`{{hints code_gap}}`. In a code cell, a mark stands in a comment.
"""

import json
import os
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import cache, partial
from html import escape
from itertools import pairwise
from pathlib import Path
from typing import Any

import jupytext
import nbformat
from nbclient import NotebookClient

from sqp_widgets.pictures.plots import Measure, Plot
from workshop.game.cards import DECK, heads
from workshop.storage.kit import fingerprint
from workshop.support.locales import LANGUAGES, catalogue, language, speaking, t, typeset

ROOT = Path(__file__).parents[1]
SOURCES = {path.stem.partition("_")[2]: path for path in sorted((ROOT / "notebooks/source").glob("*.py"))}
LIVE_CELLS = ROOT / "sqp_widgets/jupyter/lab/six-qui-prend/static/cells.json"
WORDS = LIVE_CELLS.with_name("words.json")
OUT_OF_SEQUENCE = ("calls", "leader", "own_lesson")  # no page has these as its next
OWN_TAGS = (*LANGUAGES, "blank", "corrected")  # they choose the cells, and are not stored
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
WIDGET = "application/vnd.jupyter.widget-view+json"
v4: Any = nbformat.v4


def target(page: str, corrected: bool = False) -> Path:
    name = t(f"pages.{page}")
    if corrected:
        return ROOT / "notebooks/corrected" / f"{t('pages.corrected', page=name)}.ipynb"
    return ROOT / "notebooks" / language() / f"{name}.ipynb"


def hints(kind: str) -> str:
    boxes = []
    for number, key in enumerate(("hint", "second_hint"), 1):
        boxes.append(folded(t("code.hint_number", n=number), t(f"code.{kind}.{key}")))
    return "\n".join(boxes)


def folded(summary: str, text: str) -> str:
    return f"<details><summary>{summary}</summary>{escape(text, quote=False)}</details>"


def challenge(kind: str) -> str:
    hint = folded(t("exercises.hint"), t(f"challenges.{kind}.hint"))
    return f"### {t('challenges.title')}\n{t(f'challenges.{kind}.prompt')}\n\n{hint}"


def exercise_cell(kind: str, corrected: bool) -> str:
    function = t(f"code.{kind}.solution" if corrected else f"code.{kind}.start")
    name = function.removeprefix("def ").partition("(")[0]
    return f'{function}\n\n\nexercise("{kind}").check({name})'


def families() -> str:
    counts = sorted(Counter(map(heads, DECK)).items())
    bars = [Measure(t("pages.family", n=family), count, str(count)) for family, count in counts]
    return Plot(bars, t("pages.families_title"), t("pages.families_axis"))._repr_html_()


def filled_in(source: str, corrected: bool) -> str:
    fillers: dict[str, Callable[..., str]] = {
        "hints": hints,
        "challenge": challenge,
        "exercise": partial(exercise_cell, corrected=corrected),
        "play_turn": lambda: t("code.play_turn"),
        "how": lambda: t("pages.how"),
        "families": families,
    }

    def fill(mark: re.Match[str]) -> str:
        name, *arguments = mark[1].split()
        return fillers[name](*arguments)

    return re.sub(r"(?:# )?\{\{([\w ]+)}}", fill, source)


def with_links(text: str, corrected: bool) -> str:
    folder = f"../{language()}/" if corrected else ""
    return re.sub(r"page:(\w+)", lambda link: folder + target(link[1]).name, text)


def tags_of(cell: Any) -> list[str]:
    return list(cell.metadata.get("tags", []))


@cache
def every_cell(page: str) -> list[Any]:
    return list(jupytext.read(SOURCES[page]).cells)


def source_cells(page: str, corrected: bool = False) -> list[Any]:
    """Those of one edition in the current language, with their marks filled in."""
    left_out = {*LANGUAGES, "blank" if corrected else "corrected"} - {language()}
    cells = [deepcopy(cell) for cell in every_cell(page) if left_out.isdisjoint(tags_of(cell))]
    for cell in cells:
        if cell.cell_type == "markdown":
            cell.source = typeset(cell.source, language())
        cell.source = filled_in(cell.source, corrected)
    return cells


def editions(pages: Iterable[str] = SOURCES) -> list[tuple[str, bool]]:
    """Each page for pupils, and corrected if that changes it."""
    found = []
    for page in pages:
        found.append((page, False))
        if [cell.source for cell in source_cells(page)] != [cell.source for cell in source_cells(page, True)]:
            found.append((page, True))
    return found


def is_pupils_code(cell: Any) -> bool:
    return bool(cell.cell_type == "code") and "live" not in tags_of(cell)


def next_page(page: str) -> str | None:
    sequence = [name for name in SOURCES if name not in OUT_OF_SEQUENCE]
    return dict(pairwise(sequence)).get(page)


def foot(page: str) -> list[Any]:
    """The links at the foot of a page."""
    cells = []
    if page != "calls" and any(map(is_pupils_code, source_cells(page))):
        cells.append(v4.new_markdown_cell(t("pages.to_calls"), metadata={"tags": ["coding"]}))
    links = f"- [{t('pages.to_home')}](page:home)"
    if following := next_page(page):
        title = source_cells(following)[0].source.splitlines()[0].removeprefix("# ")
        links += f"\n- [{t('pages.to_next', title=title)}](page:{following})"
    cells.append(v4.new_markdown_cell(f'<div class="sqp-menu onward">\n\n{links}\n\n</div>'))
    return cells


def notebook(page: str, corrected: bool = False) -> Any:
    """The page in the current language, not yet run."""
    cells = source_cells(page, corrected)
    if page != "home" and not corrected:
        cells += foot(page)
    for index, cell in enumerate(cells):
        tags = stored_tags(cell, corrected)
        cell.id = f"{page}-{index}"
        cell.metadata = {"deletable": False, "editable": False, "tags": tags}
        if cell.cell_type == "markdown":
            cell.source = with_links(cell.source, corrected)
        elif "live" in tags:
            cell.source = cell.source.replace('set_language("en")', f'set_language("{language()}")')
            cell.metadata["jupyter"] = {"source_hidden": True}
        else:
            cell.metadata = {"deletable": False, "tags": [*tags, "coding"]}
    made = v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    made.metadata["six_qui_prend"] = {"version": 1, "fingerprint": fingerprint(made)}
    return made


def stored_tags(cell: Any, corrected: bool) -> list[str]:
    tags = [tag for tag in tags_of(cell) if tag not in OWN_TAGS]
    if corrected and "guess" in tags:
        tags.remove("guess")
    return ["nbval-ignore-output" if tag == "varies" else tag for tag in tags]


def run(made: Any) -> Any:
    """Store pictures, not widgets: a stored widget has no kernel behind it."""
    same_draws = "--IPKernelApp.exec_lines=__import__('random').seed(1)"  # or each run would change the files
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(
            made, timeout=300, record_timing=False, coalesce_streams=True, extra_arguments=[same_draws]
        )
        client.execute(cwd=folder, env=os.environ | {"SQP_DATA": folder}, transport_encryption="auto")
    made.metadata = {key: made.metadata[key] for key in ("kernelspec", "six_qui_prend")}
    for cell in made.cells:
        if "guess" in tags_of(cell):
            cell.outputs = []
            cell.execution_count = None
        elif cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if WIDGET not in output.get("data", {})]
    return made


def live_cells() -> list[str]:
    """The only code that the JupyterLab extension runs by itself."""
    found: set[str] = set()
    for spoken in LANGUAGES:
        with speaking(spoken):
            for page in SOURCES:
                found.update(cell.source for cell in notebook(page).cells if "live" in tags_of(cell))
    return sorted(found)


def words() -> dict[str, dict[str, str]]:
    """For the JupyterLab extension, which may have to speak while the kernel cannot."""
    return {spoken: catalogue(spoken, "jupyter")["lab"] for spoken in LANGUAGES}


def main(pages: Iterable[str]) -> None:
    WORDS.write_text(json.dumps(words(), indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    for spoken in LANGUAGES:
        with speaking(spoken):
            for page, corrected in editions(pages):
                made = run(notebook(page, corrected))
                target(page, corrected).write_text(v4.writes(made) + "\n", encoding="utf-8")
    LIVE_CELLS.write_text(json.dumps(live_cells(), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:] or SOURCES)
