"""Make notebooks/fr/ and notebooks/en/ from notebooks/source/: `python -m scripts.notebooks [page ...]`.

In a source file, a cell tagged `fr` or `en` is for that language alone. A cell tagged `live` runs as the
notebook opens, with its code out of sight. `sqp show` keeps the live cells, and the text not tagged `coding`.
A link to `page:name` goes to that page in the same language.
"""

import json
import os
import re
import sys
import tempfile
from pathlib import Path
from typing import Any

import jupytext
import nbformat
from nbclient import NotebookClient

from workshop.storage.kit import fingerprint
from workshop.support.locales import LANGUAGES, language, speaking, t, typeset

ROOT = Path(__file__).parents[1]
SOURCES = {path.stem.partition("_")[2]: path for path in sorted((ROOT / "notebooks/source").glob("*.py"))}
LIVE_CELLS = ROOT / "sqp_widgets/jupyter/lab/six-qui-prend/static/cells.json"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
WIDGET = "application/vnd.jupyter.widget-view+json"
v4: Any = nbformat.v4


def target(page: str) -> Path:
    return ROOT / "notebooks" / language() / f"{t(f'pages.{page}')}.ipynb"


def source_cells(page: str) -> list[Any]:
    others = set(LANGUAGES) - {language()}
    return [cell for cell in jupytext.read(SOURCES[page]).cells if not others & set(cell.metadata.get("tags", []))]


def onward(page: str) -> Any:
    """The links at the foot of a page."""
    links = [f"- [{t('pages.to_home')}](page:home)"]
    pupils = [name for name in SOURCES if name != "leader"]
    for following in pupils[pupils.index(page) + 1 :][:1] if page in pupils else []:
        title = source_cells(following)[0].source.splitlines()[0].lstrip("# ")
        links.append(f"- [{t('pages.to_next', title=title)}](page:{following})")
    return v4.new_markdown_cell('<div class="sqp-menu onward">\n\n{}\n\n</div>'.format("\n".join(links)))


def notebook(page: str) -> Any:
    """The page in the current language, not yet run."""
    cells = source_cells(page) + ([] if page == "home" else [onward(page)])
    for index, cell in enumerate(cells):
        tags = [tag for tag in cell.metadata.get("tags", []) if tag not in LANGUAGES]
        cell.id = f"{page}-{index}"
        if cell.cell_type == "markdown":
            cell.source = re.sub(r"page:(\w+)", lambda m: target(m[1]).name, typeset(cell.source, language()))
            cell.metadata = {"editable": False, "tags": tags}
        elif "live" in tags:
            cell.source = cell.source.replace('set_language("en")', f'set_language("{language()}")')
            cell.metadata = {"jupyter": {"source_hidden": True}, "tags": tags}
        else:
            cell.metadata = {"tags": [*tags, "coding"]}
    made = v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    made.metadata["six_qui_prend"] = {"version": 1, "fingerprint": fingerprint(made)}
    return made


def run(made: Any) -> Any:
    """Store pictures, not widgets: a stored widget has no kernel behind it."""
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(made, record_timing=False, store_widget_state=False)
        client.execute(cwd=folder, env=os.environ | {"SQP_DATA": folder}, transport_encryption="auto")
    del made.metadata["language_info"]
    for cell in made.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)
    return made


def live_cells() -> list[str]:
    """Those of earlier editions stay, since pupils' notebooks outlive upgrades."""
    found = set(json.loads(LIVE_CELLS.read_text(encoding="utf-8")))
    for code in LANGUAGES:
        with speaking(code):
            found |= {c.source for page in SOURCES for c in notebook(page).cells if "live" in c.metadata["tags"]}
    return sorted(found)


if __name__ == "__main__":
    for code in LANGUAGES:
        with speaking(code):
            for name in sys.argv[1:] or SOURCES:
                target(name).parent.mkdir(exist_ok=True)
                target(name).write_text(v4.writes(run(notebook(name))) + "\n", encoding="utf-8")
    LIVE_CELLS.write_text(json.dumps(live_cells(), indent=2) + "\n", encoding="utf-8")
