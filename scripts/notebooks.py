"""Make notebooks/fr/, en/ and corrected/ from notebooks/source/: `python -m scripts.notebooks [page ...]`.

In a source file, a cell tagged `fr` or `en` is for that language alone. A cell tagged `live` runs as the
notebook opens, with its code out of sight. `sqp show` keeps the live cells, and the text not tagged `coding`.
A link to `page:name` goes to that page in the same language. `{{hints code_gap}}` gives the two hints of that
exercise, and `{{families}}` a chart of the deck.

The corrected edition has the cells tagged `corrected` in place of those tagged `blank`, and the kit's solution in each
cell that checks a built-in code exercise.
"""

import json
import os
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from html import escape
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
FOR_TEACHERS = ("leader", "own_lesson")
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
WIDGET = "application/vnd.jupyter.widget-view+json"
v4: Any = nbformat.v4


def target(page: str, corrected: bool = False) -> Path:
    name = t(f"pages.{page}")
    if corrected:
        return ROOT / "notebooks/corrected" / f"{t('pages.corrected', page=name)}.ipynb"
    return ROOT / "notebooks" / language() / f"{name}.ipynb"


def source_cells(page: str, corrected: bool = False) -> list[Any]:
    others = {*LANGUAGES, "blank" if corrected else "corrected"} - {language()}
    cells = [cell for cell in jupytext.read(SOURCES[page]).cells if not others & set(cell.metadata.get("tags", []))]
    for cell in cells if corrected else []:
        if check := re.search(r'^exercise\("(code_\w+)"\)\.check.*', cell.source, re.MULTILINE):
            cell.source = f"{t(f'code.{check[1]}.solution')}\n\n\n{check[0]}"
    return cells


def editions(pages: Iterable[str] = SOURCES) -> list[tuple[str, bool]]:
    """Each page for pupils, and corrected if that changes it."""

    def differs(page: str) -> bool:
        return [cell.source for cell in source_cells(page)] != [cell.source for cell in source_cells(page, True)]

    return [(page, corrected) for page in pages for corrected in (False, True) if not corrected or differs(page)]


def onward(page: str) -> Any:
    """The links at the foot of a page."""
    links = [f"- [{t('pages.to_home')}](page:home)"]
    pupils = [name for name in SOURCES if name not in FOR_TEACHERS]
    for following in pupils[pupils.index(page) + 1 :][:1] if page in pupils else []:
        title = source_cells(following)[0].source.splitlines()[0].lstrip("# ")
        links.append(f"- [{t('pages.to_next', title=title)}](page:{following})")
    return v4.new_markdown_cell('<div class="sqp-menu onward">\n\n{}\n\n</div>'.format("\n".join(links)))


def hints(kind: str) -> str:
    return "\n".join(
        f"<details><summary>{t('code.hint_number', n=n)}</summary>{escape(t(f'code.{kind}.{key}'), False)}</details>"
        for n, key in enumerate(("hint", "second_hint"), 1)
    )


def families() -> str:
    counts = sorted(Counter(map(heads, DECK)).items())
    bars = [Measure(t("pages.family", n=family), count, str(count)) for family, count in counts]
    return Plot(bars, t("pages.families_title"), t("pages.families_axis"))._repr_html_()


def filled_in(text: str, corrected: bool) -> str:
    folder = f"../{language()}/" if corrected else ""
    text = re.sub(r"page:(\w+)", lambda link: folder + target(link[1]).name, typeset(text, language()))
    return re.sub(r"\{\{hints (\w+)}}", lambda mark: hints(mark[1]), text).replace("{{families}}", families())


def notebook(page: str, corrected: bool = False) -> Any:
    """The page in the current language, not yet run."""
    cells = source_cells(page, corrected) + ([] if page == "home" or corrected else [onward(page)])
    for index, cell in enumerate(cells):
        tags = [tag for tag in cell.metadata.get("tags", []) if tag not in (*LANGUAGES, "blank", "corrected")]
        cell.id, cell.metadata = f"{page}-{index}", {"deletable": False, "editable": False, "tags": tags}
        if cell.cell_type == "markdown":
            cell.source = filled_in(cell.source, corrected)
        elif "live" in tags:
            cell.source = cell.source.replace('set_language("en")', f'set_language("{language()}")')
            cell.metadata["jupyter"] = {"source_hidden": True}
        else:
            cell.metadata = {"deletable": False, "tags": [*tags, "coding"]}
    made = v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    made.metadata["six_qui_prend"] = {"version": 1, "fingerprint": fingerprint(made)}
    return made


def run(made: Any) -> Any:
    """Store pictures, not widgets: a stored widget has no kernel behind it."""
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(made, timeout=300, record_timing=False, coalesce_streams=True)
        client.execute(cwd=folder, env=os.environ | {"SQP_DATA": folder}, transport_encryption="auto")
    made.metadata = {key: made.metadata[key] for key in ("kernelspec", "six_qui_prend")}
    for cell in made.cells:
        if "nbval-ignore-output" in cell.metadata["tags"]:  # a slider, which has no picture
            cell.outputs = []
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)
    return made


def live_cells() -> list[str]:
    """The only code that the JupyterLab extension runs by itself."""
    found: set[str] = set()
    for code in LANGUAGES:
        with speaking(code):
            found |= {c.source for page in SOURCES for c in notebook(page).cells if "live" in c.metadata["tags"]}
    return sorted(found)


def words() -> dict[str, dict[str, str]]:
    """For the JupyterLab extension, which may have to speak while the kernel cannot."""
    return {code: catalogue(code, "jupyter")["lab"] for code in LANGUAGES}


if __name__ == "__main__":
    WORDS.write_text(json.dumps(words(), indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
    for code in LANGUAGES:
        with speaking(code):
            for edition in editions(sys.argv[1:] or SOURCES):
                target(*edition).parent.mkdir(exist_ok=True)
                target(*edition).write_text(v4.writes(run(notebook(*edition))) + "\n", encoding="utf-8")
    LIVE_CELLS.write_text(json.dumps(live_cells(), indent=2) + "\n", encoding="utf-8")
