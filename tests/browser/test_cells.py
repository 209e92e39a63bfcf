"""No cell leaves a pupil stuck: in JupyterLab, with real waits."""

from playwright.sync_api import expect

from scripts.browsing import run_first_cell, write_notebook
from tests.browser.driving import SETUP, View, open_notebook, run_cell

STOPPED = "Python a été arrêté"


def button(page, command):
    return page.locator(f'.jp-NotebookPanel-toolbar [data-command="notebook:{command}"]:visible')


def test_a_loop_a_question_and_a_bot_that_do_not_end_point_at_stop_also_after_a_reload(page, lab):
    bot = "def robot(vue):\n    while len(vue.hand) < 10:\n        pass\n    return vue.hand[0]\n"
    game = "play(Game('A', robot, hands=[range(90, 100), range(80, 90)], board=Board(1, 2, 3, 4)))"
    cells = "while True: print('encore')", "input()"
    write_notebook(lab.folder / "endless.ipynb", SETUP, 'exercise("heads")', *cells, bot + game)
    open_notebook(page, lab, "endless")
    view, notice = View(page), page.locator(".sqp-notice.busy")

    def stop():
        expect(notice).to_contain_text("■")
        button(page, "interrupt-kernel").click()
        expect(notice).to_be_hidden()

    for level, endless in enumerate(cells, 2):
        run_cell(page, endless)
        expect(notice).to_be_visible()
        assert "occupé" in page.locator(".sqp").evaluate("board => getComputedStyle(board, '::after').content")
        stop()
        expect(page.get_by_text(STOPPED).filter(has_text=endless)).to_be_visible()
        run_cell(page, endless)
        expect(notice).to_be_visible()
        page.reload()
        stop()
        view.press(f"choose_level {level}")
        page.evaluate("document.querySelector('.sqp-shield')?.remove()")

    run_cell(page, "def robot")
    view = View(page, 1)
    view.control("play 90").click()
    view.root.locator(".primary").click()
    stop()
    expect(view.speech).to_contain_text(STOPPED)


def test_a_cell_run_before_the_page_has_woken_works(page, lab):
    held = []
    page.route("**/api/sessions?*", lambda r: held.append(r) if r.request.method == "POST" else r.continue_())
    write_notebook(lab.folder / "early.ipynb", "heads(55)", SETUP, "play()")
    open_notebook(page, lab, "early")
    run_cell(page, "heads(55)")
    page.wait_for_timeout(1000)
    assert len(held) == 1  # so there is no kernel yet
    held[0].continue_()
    expect(page.locator(".jp-OutputArea-output").first).to_have_text("7")
    View(page)


def test_a_page_takes_digits_keeps_its_cells_and_finds_its_way_back_once_moved(page, lab):
    (lab.folder / "rangé").mkdir()
    text = (lab.folder / "2-la-plus-petite-difference.ipynb").read_text("utf-8")
    (lab.folder / "rangé/mes écarts.ipynb").write_text(text.replace("3-la-carte-faible", "3-perdue"), "utf-8")
    open_notebook(page, lab, "rangé/mes écarts")
    view = View(page, 1)
    view.speech.click()
    page.keyboard.type("12")
    expect(view.root.locator("input")).to_have_value("12")

    cells = page.locator(".jp-Cell")
    count = cells.count()
    for index in (0, 2, count - 2):
        cells.nth(index).click(position={"x": 3, "y": 3})
        button(page, "cut-cell").click(force=True)
    assert cells.count() == count

    page.get_by_role("link", name="Suite").click()
    expect(page.locator(".sqp-notice.lost")).to_contain_text("renommée")
    expect(page.locator(".jp-DirListing-content")).to_be_visible()
    page.get_by_role("link", name="Toutes les pages").click()
    expect(page.get_by_role("link", name="Pour le meneur")).to_be_visible()


def test_the_picture_of_a_screen_that_has_not_run_says_how_to_start_it(page, lab):
    open_notebook(page, lab, "12-ecrire-un-solveur")
    expect(page.locator(".sqp-still:visible").first).to_contain_text("▶")


def test_the_slider_redraws_a_chart_that_has_words(page, lab):
    open_notebook(page, lab, "11-echantillons")
    run_first_cell(page)
    page.get_by_role("menuitem", name="Exécution").click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    expect(page.get_by_alt_text("échantillons de taille 4")).to_have_count(1)
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_alt_text("échantillons de taille 16")).to_have_count(1)
    assert (lab.folder / "tournoi.csv").read_text("utf-8-sig").startswith("round;bot;seat;heads")
