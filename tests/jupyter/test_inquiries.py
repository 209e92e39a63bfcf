"""The pages' slider and live chart, in a real JupyterLab: nbval passes a widget that does not work."""

from playwright.sync_api import expect

from tests.browser.driving import View, open_notebook


def run(page, words):
    """Runs the cell that holds these words, and gives it."""
    cell = page.locator(".jp-CodeCell", has=page.locator(".cm-content", has_text=words)).first
    cell.locator(".cm-content").click()
    page.keyboard.press("Control+Enter")
    return cell


def test_the_slider_places_each_card_and_refuses_one_that_is_on_the_board(new_page, lab):
    page = new_page(viewport={"width": 1280, "height": 4000})  # JupyterLab draws only the cells in sight
    open_notebook(page, lab, "2-la-plus-petite-difference")
    View(page)
    run(page, "table = Board(61")
    cell = run(page, "interact(")
    expect(cell).to_contain_text("Le 52 va après le 38")
    handle = cell.get_by_role("slider")
    for _ in range(9):
        handle.press("ArrowRight")
    expect(cell.locator(".widget-output")).to_contain_text("déjà")
    expect(cell).not_to_contain_text("Traceback")
    handle.press("ArrowRight")
    expect(cell).to_contain_text("Le 62 va après le 61")


def test_the_chart_follows_a_tap(new_page, lab):
    page = new_page(viewport={"width": 1280, "height": 4000})
    open_notebook(page, lab, "6-une-partie")
    View(page)
    run(page, "def tracer_les_scores")
    chart = run(page, "HBox([").locator("img.widget-image")
    expect(chart).to_be_visible()
    before = chart.screenshot()
    address = chart.get_attribute("src")
    View(page, 1).press("play 94")
    expect(chart).not_to_have_attribute("src", address)
    assert chart.screenshot() != before
