"""What nbval cannot see: it runs the notebooks, and passes those with nothing stored."""

import json
import re

import nbformat

from scripts import notebooks


def test_the_notebooks_are_made_from_their_sources(language):
    folder = notebooks.target("home").parent
    assert sorted(folder.glob("*.ipynb")) == sorted(map(notebooks.target, notebooks.SOURCES))
    for page in notebooks.SOURCES:
        stored, fresh = nbformat.read(notebooks.target(page), 4), notebooks.notebook(page)
        assert [(c.source, c.metadata) for c in stored.cells] == [(c.source, c.metadata) for c in fresh.cells]
        assert stored.metadata == fresh.metadata
    assert json.loads(notebooks.LIVE_CELLS.read_text(encoding="utf-8")) == notebooks.live_cells()


def test_they_store_pictures_and_no_widget_and_their_links_lead_somewhere(language):
    for path in map(notebooks.target, notebooks.SOURCES):
        text = path.read_text(encoding="utf-8")
        assert "sqp-picture" in text and "jupyter.widget" not in text
        assert all(cell.execution_count for cell in nbformat.reads(text, 4).cells if cell.cell_type == "code")
        links = re.findall(r"\]\(([^)]+\.ipynb)\)", text)
        assert links and all((path.parent / link).exists() for link in links)
