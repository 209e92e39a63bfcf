"""Homework's second file, opened from disk."""

import pytest
from playwright.sync_api import expect

from scripts import engines
from sqp_widgets.launcher import launcher

ADDRESS = "six-qui-prend.html#fr/homework:30:exercise:compare"
SENTENCE = "Il faut <un> deuxième fichier."


@pytest.fixture
def second_file(tmp_path):
    (path := tmp_path / "devoir.html").write_text(launcher("fr", "Mon devoir", ADDRESS, SENTENCE), "utf-8")
    return path


def add_the_one_file(folder):
    (folder / "six-qui-prend.html").write_text("<!doctype html><title>Six qui prend</title>")


def test_alone_it_says_what_is_missing_and_beside_the_one_file_it_opens_the_homework(second_file, new_page):
    page = new_page(allow="ERR_FILE_NOT_FOUND", allow_uncaught="Unexpected token")
    page.goto(second_file.as_uri())
    expect(page.get_by_text(SENTENCE)).to_be_visible()
    add_the_one_file(second_file.parent)
    page.reload(wait_until="commit")
    expect(page).to_have_url(f"{second_file.parent.as_uri()}/{ADDRESS}")


@pytest.mark.engines
@pytest.mark.parametrize("engine", engines.ENGINES)
def test_the_same_in_other_engines(second_file, engine):
    with engines.ENGINES[engine]() as driver:
        driver.get(second_file.as_uri())
        engines.until(driver, lambda: SENTENCE in driver.execute_script("return document.body.innerText"))
        add_the_one_file(second_file.parent)
        driver.refresh()
        engines.until(driver, lambda: driver.current_url.endswith(ADDRESS))
