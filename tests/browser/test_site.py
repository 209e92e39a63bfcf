"""`sqp site`'s folder, served under a sub-path to a Chromium that can reach nothing else."""

import json
import re
from itertools import takewhile

import pytest
from playwright.sync_api import expect

from tests.browser.driving import View, run_new_cell
from tests.fixtures import PATIENCE
from workshop.hosts.browser.site import write
from workshop.storage import kit
from workshop.support.errors import CommandError
from workshop.support.locales import speaking, t

with speaking("fr"):
    NOTEBOOKS = [path for path in kit.shipped_files().values() if path.suffix == ".ipynb"]
RUN = """async (cells) => {
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    const errors = [];
    for (const code of cells) {
        const request = kernel.requestExecute({ code, stop_on_error: false });
        request.onIOPub = ({ content }) => content.traceback && errors.push(content.traceback.join("\\n"));
        await request.done;
    }
    return errors;
}"""


@pytest.fixture
def page(browser):
    """`page.outside` lists what it asked of other hosts, which it cannot reach."""
    with browser.new_context(locale="fr-FR", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.outside = []
        context.on("request", lambda request: request.url.startswith("https:") and page.outside.append(request.url))
        yield page


def run_to_the_end(page, source):
    output = run_new_cell(page, source)
    prompt = page.locator(".jp-Notebook:visible .jp-CodeCell").last.locator(".jp-InputPrompt")
    expect(prompt).to_have_text(re.compile(r"\[\d+\]"))
    return output


def test_a_page_opens_live_and_the_cells_of_every_notebook_run(site, page):
    """In one kernel, as each takes long to start. Only matplotlib is not in the site."""
    page.goto(f"{site.url}jupyter/lab-fr/index.html?path=fr/2-la-plus-petite-difference.ipynb")
    View(page, 1)
    View(page).press("turn_page")
    errors = set()
    for path in NOTEBOOKS:
        cells = ["".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"] if "outputs" in cell]
        cells = takewhile(lambda source: "matplotlib" not in source, cells)
        errors |= set(page.evaluate(RUN, ["%reset -f", *cells]))
    with speaking("fr"):
        assert errors == {t("web.join_needs_kit")}
    assert page.outside == []


def test_a_pupils_work_is_kept_and_the_first_page_then_opens_offline(site, page):
    page.goto(site.url)
    View(page).press("switch_language en")
    page.click('[data-do="in_page notebooks"]')
    page.locator(".sqp-menu a", has_text="Counting heads").click()
    expect(View(page).speech).to_contain_text("head")
    assert page.evaluate("[...jupyterapp.serviceManager.sessions.running()].length") == 1
    output = run_to_the_end(page, "import matplotlib.pyplot")
    expect(output).to_have_text(t("web.no_matplotlib"))
    assert {address.split("/")[2] for address in page.outside} == {"cdn.jsdelivr.net"}
    expect(run_to_the_end(page, "join()")).to_have_text(t("web.join_needs_kit"))
    expect(run_to_the_end(page, "heads(nope)")).to_contain_text(t("game.python.NameError"))
    plot = run_to_the_end(page, "tournament(bots.greedy, bots.random, rounds=10).plot()")
    expect(plot.locator("img")).to_be_visible()
    run_to_the_end(page, "play(Game('Zoé', bots.random))").locator(".hand").wait_for()
    View(page, 1).press("play ")
    page.wait_for_timeout(3000)  # for the saves, which nothing shows
    page.reload()
    expect(page.locator(".jp-CodeCell", has_text="heads(nope)")).to_be_visible()
    expect(run_to_the_end(page, "from workshop import *\nplay()")).to_contain_text("Zoé")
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
        page.click('[data-do="in_page file"]')
        download.value.save_as(file := tmp_path / download.value.suggested_filename)
    page.goto(file.as_uri())
    assert View(page).offers("start games") and not View(page).offers("in_page notebooks")
    assert "JupyterLite" in (site.folder / "LICENCES.txt").read_text("utf-8")


def test_somebody_s_own_first_page_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(CommandError, match="already has an index"):
        write(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"
