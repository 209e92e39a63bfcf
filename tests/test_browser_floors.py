"""The oldest browsers of docs/administrators/browsers.md have every feature that we use, by MDN's data."""

import re
import runpy

import pytest

from scripts.compatibility import missing_from_css, missing_from_scripts
from sqp_widgets.art import FOLDER, read
from sqp_widgets.older_browsers import prefixed, without_containers

pytestmark = pytest.mark.slow

CLASS_PAGE = {"safari_ios": "15.4", "safari": "15.4", "chrome": "105", "chrome_android": "105", "firefox": "121"}
NOTEBOOKS = {"safari_ios": "16.4", "safari": "16.4", "chrome": "112", "chrome_android": "112", "firefox": "128"}
OPTIONAL = {
    "api.Document.fullscreenEnabled": "without it, there is no full screen button",
    "api.Document.fullscreenElement": "only that button needs it",
    "api.Document.exitFullscreen": "only that button needs it",
    "api.Element.requestFullscreen": "only that button needs it",
    "api.HTMLElement.inert": "a page that is offline sends nothing anyway",
    "css.properties.text-wrap": "lines are only less even",
    "css.properties.font-family.ui-rounded": "other fonts follow it",
    "css.properties.-webkit-tap-highlight-color": "it is for the browsers that have it",
    "css.at-rules.media.forced-colors": "only Windows has that mode",
    "css.properties.forced-color-adjust": "only Windows has that mode",
    "css.properties.hyphens": "a long heading breaks without a hyphen",
    "css.properties.cursor": "a tablet has no pointer",
}


@pytest.fixture(scope="module", autouse=True)
def types_of_the_parts():
    runpy.run_module("scripts.part_types", run_name="__main__")


def style_in(folder):
    return prefixed("".join(path.read_text("utf-8") for path in folder.rglob("*.css")))


def test_the_class_page_needs_nothing_newer_than_its_floors():
    css = without_containers(style_in(FOLDER / "screen")) + re.search("(?s)<style>(.*)</", read("screen/class.html"))[1]
    assert missing_from_css(css, CLASS_PAGE, OPTIONAL) == []
    assert missing_from_scripts([*FOLDER.glob("screen/**/*.js")], CLASS_PAGE, OPTIONAL) == []


def test_the_notebooks_need_nothing_newer_than_their_floors():
    assert missing_from_css(style_in(FOLDER), NOTEBOOKS, OPTIONAL) == []
    assert missing_from_scripts([*FOLDER.glob("jupyter/**/*.js")], NOTEBOOKS, OPTIONAL) == []


@pytest.mark.parametrize(
    ("css", "feature"),
    [
        ("a { mask: none }", "properties.mask"),
        ("a { width: 5cqw }", "container_query_length_units"),
        ("a { color: color-mix(in srgb, red, blue) }", "color-mix"),
        ("a { grid-template-rows: subgrid }", "subgrid"),
        ("a:user-invalid { top: 0 }", "user-invalid"),
        ("a { top: 0; b { top: 0 } }", "nesting"),
        ("@media (width < 5px) { a { top: 0 } }", "range_syntax"),
    ],
)
def test_new_css_is_noticed(css, feature):
    [found] = missing_from_css(css, CLASS_PAGE)
    assert found.endswith(feature)


def test_new_javascript_is_noticed(tmp_path):
    lines = "AbortSignal.any([]);", "[1].toSorted();", "document.body.showPopover();", "new CompressionStream('gzip');"
    (tmp_path / "new.js").write_text("\n".join([*lines, "/(?<=a)b/.test(structuredClone('b'));"]))
    assert len(missing_from_scripts([tmp_path / "new.js"], CLASS_PAGE)) == 5
