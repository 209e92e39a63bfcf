"""`sqp site`'s folder, served under a sub-path to a Chromium that can reach nothing else."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import View
from tests.fixtures import PATIENCE
from workshop.hosts.browser.site import SECONDS_BETWEEN_SAVES, write
from workshop.storage import kit
from workshop.support.errors import CommandError
from workshop.support.locales import speaking, t

with speaking("fr"):
    NOTEBOOKS = {name: path for name, path in kit.shipped_files().items() if name.endswith(".ipynb")}


@pytest.fixture
def page(browser):
    """`page.outside` lists what it asked of other hosts, which it cannot reach."""
    with browser.new_context(locale="fr-FR", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.outside = []
        context.on("request", lambda request: request.url.startswith("https:") and page.outside.append(request.url))
        yield page


def run_new_cell(page, source):
    """At the end of the notebook. Gives its output."""
    page.locator(".jp-Notebook:visible .jp-Notebook-footer").click()
    cell = page.locator(".jp-Notebook:visible .jp-CodeCell").last
    expect(cell.locator(".cm-content")).to_have_text("")
    cell.locator(".cm-content").fill(source)
    page.keyboard.press("Control+Enter")
    expect(cell.locator(".jp-InputPrompt")).to_have_text(re.compile(r"\[\d+\]"))
    return cell.locator(".jp-OutputArea")


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_every_notebook_opens_live_and_runs(site, page, name):
    cells = [cell for cell in json.loads(NOTEBOOKS[name].read_bytes())["cells"] if cell["cell_type"] == "code"]
    live = [cell for cell in cells if "live" in cell["metadata"].get("tags", [])]
    page.goto(f"{site.url}jupyter/lab-fr/index.html?path=fr/{name}")
    joins = [cell for cell in live if any(call in "".join(cell["source"]) for call in ("join(", "dashboard("))]
    screens = [cell for cell in live if "sqp-picture" in json.dumps(cell["outputs"]) and cell not in joins]
    expect(page.locator(".sqp .screen")).to_have_count(len(screens))
    runs = run_new_cell(page, "runs = globals().get('runs', 0) + 1\nprint(runs)")
    page.get_by_role("menuitem", name="Exécution").click()
    page.locator('[data-command="runmenu:run-all"]').click()
    page.wait_for_timeout(1000)
    expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
    errors = page.locator('[data-mime-type="application/vnd.jupyter.stderr"]').all_inner_texts()
    with speaking("fr"):
        assert {error.strip() for error in errors} <= {t("web.join_needs_kit")}
    expect(runs).to_have_text("" if errors else "2")  # it got to the end, or to join()
    assert page.outside == [] or "import matplotlib" in json.dumps(cells)


def test_a_pupils_work_is_kept_and_the_first_page_then_opens_offline(site, page):
    page.goto(site.url)
    View(page).press("switch_language en")
    page.click('[data-do="by_the_page notebooks"]')
    page.locator(".sqp-menu a", has_text="Counting heads").click()
    expect(View(page).speech).to_contain_text("head")
    assert page.evaluate("[...jupyterapp.serviceManager.sessions.running()].length") == 1
    output = run_new_cell(page, "import matplotlib.pyplot")
    expect(output).to_have_text(t("web.no_matplotlib"))
    assert {address.split("/")[2] for address in page.outside} == {"cdn.jsdelivr.net"}
    expect(run_new_cell(page, "join()")).to_have_text(t("web.join_needs_kit"))
    expect(run_new_cell(page, "heads(nope)")).to_contain_text(t("game.python.NameError"))
    plot = run_new_cell(page, "tournament(bots.greedy, bots.random, rounds=10).plot()")
    expect(plot.locator("img")).to_be_visible()
    run_new_cell(page, "play(Game('Zoé', bots.random))").locator(".hand").wait_for()
    View(page, 1).press("play ")
    page.wait_for_timeout(2500 * SECONDS_BETWEEN_SAVES)
    page.reload()
    expect(page.locator(".jp-CodeCell", has_text="heads(nope)")).to_be_visible()
    expect(run_new_cell(page, "from workshop import *\nplay()")).to_contain_text("Zoé")
    with page.expect_download() as download:
        page.locator('.jp-NotebookPanel:visible [data-command="docmanager:download"]').click()
    assert "heads(nope)" in download.value.path().read_text("utf-8")
    site.shutdown()
    site.server_close()
    page.context.set_offline(True)
    page.goto(f"{site.url}#fr/bot:expert")
    assert View(page).move_on()


def test_the_site_gives_the_one_file(site, page, tmp_path):
    with page.expect_download() as download:
        page.goto(f"{site.url}#fr/leader")
        page.click('[data-do="by_the_page file"]')
        download.value.save_as(file := tmp_path / download.value.suggested_filename)
    page.goto(file.as_uri())
    assert View(page).offers("go games") and not View(page).offers("by_the_page notebooks")
    assert "JupyterLite" in (site.folder / "LICENCES.txt").read_text("utf-8")


def test_somebody_s_own_first_page_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(CommandError, match="already has an index"):
        write(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"
