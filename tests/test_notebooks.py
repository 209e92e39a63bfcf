"""What nbval cannot see: it runs the notebooks, and passes those with nothing stored."""

import json
import re

import nbformat

from scripts import notebooks
from workshop.storage import kit
from workshop.support.locales import t


def test_the_notebooks_are_made_from_their_sources(language):
    folder = notebooks.target("home").parent
    assert sorted(folder.glob("*.ipynb")) == sorted(map(notebooks.target, notebooks.SOURCES))
    for edition in notebooks.editions():
        stored, fresh = nbformat.read(notebooks.target(*edition), 4), notebooks.notebook(*edition)
        assert [(c.source, c.metadata) for c in stored.cells] == [(c.source, c.metadata) for c in fresh.cells]
        assert stored.metadata == fresh.metadata
    assert json.loads(notebooks.LIVE_CELLS.read_text(encoding="utf-8")) == notebooks.live_cells()
    assert json.loads(notebooks.WORDS.read_text(encoding="utf-8")) == notebooks.words()


def test_they_store_no_widget_and_their_links_lead_somewhere(language):
    for path in map(notebooks.target, notebooks.SOURCES):
        text = path.read_text(encoding="utf-8")
        assert "jupyter.widget" not in text and "{{" not in text
        assert all(cell.execution_count for cell in nbformat.reads(text, 4).cells if cell.cell_type == "code")
        links = re.findall(r"\]\(([^)]+\.ipynb)\)", text)
        assert links and all((path.parent / link).exists() for link in links)


def test_each_exercise_is_left_to_pupils_and_solved_in_a_page_that_they_do_not_get(language):
    def answers(page, corrected):
        cells = nbformat.read(notebooks.target(page, corrected), 4).cells
        return [cell.outputs[-1].data["text/plain"] for cell in cells if ".check(" in cell.source]

    pages = [page for page, corrected in notebooks.editions() if corrected]
    assert pages == ["low_card", "sixth_card", "heads", "bot", "sampling", "solver"]
    for page in pages:
        assert {"correct=True" in answer for answer in answers(page, False)} == {False}
        assert {"correct=True" in answer for answer in answers(page, True)} == {True}
    assert not [name for name in kit.shipped_files() if t("pages.corrected", page="") in name]
