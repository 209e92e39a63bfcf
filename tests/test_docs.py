import re
from pathlib import Path

import pytest

from workshop.support import locales

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("deploy/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_and_pictures_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize("name", ["README.md", "README.fr.md"])
def test_the_readmes_python_paints_what_its_picture_shows(name):
    [source] = re.findall(r"```python\n(.*?)\n```", (ROOT / name).read_text("utf-8"), re.DOTALL)
    *statements, last_line = source.splitlines()
    names = {}
    exec("\n".join(statements), names)
    assert repr(eval(last_line, names)) == "<Deck A: 43, B: 10, C: 22, D: 4, None: 21, refused: 4>"


def test_the_french_readme_links_to_every_french_page():
    readme = (ROOT / "README.fr.md").read_text("utf-8")
    pages = [page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/teachers/*.fr.md")]
    assert pages and [page for page in pages if f"]({page})" not in readme] == []


def texts_in(entry):
    if isinstance(entry, dict):
        return {text for value in entry.values() for text in texts_in(value)}
    return {" ".join(str(entry).split())}


@pytest.mark.parametrize(("language", "name"), [("en", "class.md"), ("fr", "class.fr.md")])
def test_the_class_manual_names_buttons_as_the_screens_do(language, name):
    files = Path(locales.__file__).with_name(language).glob("*.toml")
    texts = texts_in({file.stem: locales.catalogue(language, file.stem) for file in files})
    labels = {re.sub(r" ?: \{\w+\}$", "", text) for text in texts}  # "Undo: {what}" is called Undo
    names = re.findall(r"\*\*([^*]+)\*\*", (ROOT / "docs/teachers" / name).read_text("utf-8"))
    assert names and [name for name in names if name not in labels] == []
