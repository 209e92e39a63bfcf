"""What nbval cannot see: it runs the notebooks, and passes those with nothing stored."""

import json
import re

import nbformat
import pytest

from scripts import notebooks
from workshop.storage import kit
from workshop.support.locales import t

INQUIRIES = [
    "cards", "increasing_order", "smallest_gap", "low_card", "sixth_card", "heads", "game", "variants", "course",
]  # fmt: skip
STEPS = {
    "en": ["## Inquiry", "**Guess.**", "**Look", "<summary>Why?", "### Challenge"],
    "fr": ["## Enquête", "**Devine.**", "**Observe", "<summary>Pourquoi", "### Défi"],
}


def stored_cells(page, corrected=False):
    return nbformat.read(notebooks.target(page, corrected), 4).cells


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
        for cell in nbformat.reads(text, 4).cells:
            if "guess" in cell.metadata.tags:
                assert not cell.outputs
            elif cell.cell_type == "code":
                assert cell.execution_count
        links = re.findall(r"\]\(([^)]+\.ipynb)\)", text)
        assert links and all((path.parent / link).exists() for link in links)


def test_each_exercise_is_left_to_pupils_and_solved_in_a_page_that_they_do_not_get(language):
    def answers(page, corrected):
        cells = stored_cells(page, corrected)
        return [cell.outputs[-1].data["text/plain"] for cell in cells if ".check(" in cell.source]

    pages = [page for page, corrected in notebooks.editions() if corrected]
    assert pages == [*INQUIRIES, "bot", "sampling", "solver"]
    for page in pages:
        assert {"correct=True" in answer for answer in answers(page, False)} == {False}
        assert {"correct=True" in answer for answer in answers(page, True)} == {True}
    assert not [name for name in kit.shipped_files() if t("pages.corrected", page="") in name]


@pytest.mark.parametrize("page", INQUIRIES)
def test_a_page_has_its_inquiry_in_order_and_one_new_piece_of_python(page, language):
    text = "\n".join(cell.source for cell in stored_cells(page))
    places = [text.index(step) for step in STEPS[language]]
    assert places == sorted(places)
    assert len(re.findall(r"\*\*(New in|Nouveau en) Python", text)) == 1


def test_the_usual_calls_are_one_link_from_every_coding_page(language):
    for page in notebooks.SOURCES.keys() - {"calls"}:
        cells = stored_cells(page)
        if any(map(notebooks.is_pupils_code, cells)):
            assert any(f"({notebooks.target('calls').name})" in cell.source for cell in cells), page


def test_the_page_of_the_class_enters_no_bot_in_place_of_the_pupils_own(language):
    assert [cell.source for cell in stored_cells("class") if "join(" in cell.source] == ["join()"]
