"""The projector: `sqp show`, at 1024×768."""

import json
import sys

import pytest
from playwright.sync_api import expect

from scripts.browsing import own_ports, serving, write_notebook
from tests.browser.driving import View, make_modules_slow, make_widgets_late, violations
from workshop import exercise
from workshop.hosts.voila.show import greeting


def leaders_screen(page, show, index):
    page.goto(show.opened())
    page.get_by_role("link", name="For the leader").click()
    page.wait_for_url("**/Leader.ipynb")
    view = View(page, index)
    view.root.scroll_into_view_if_needed()
    return view


@pytest.mark.smoke
def test_pages_link_to_each_other_and_show_no_code(page, show):
    (show.folder / "workshop.py").write_text("raise SystemExit")  # a pupil's own, which must hide nothing
    page.goto(f"{show.origin}/voila/render/3-the-low-card.ipynb")
    View(page).press("turn_page")
    assert "Board(" not in page.inner_text("body") and "For coders" not in page.inner_text("body")
    page.get_by_role("link", name="Next: The sixth card").click()
    expect(View(page).root).to_have_attribute("aria-label", "Sixth card")
    page.get_by_role("link", name="All the pages").click()
    expect(page.get_by_role("link", name="A full game")).to_be_visible()
    assert violations(page) == []


def test_a_widget_that_arrives_during_the_managers_last_pause_is_shown(page, show):
    make_widgets_late(page)
    page.goto(f"{show.origin}/voila/render/3-the-low-card.ipynb")
    page.locator(".sqp, .jp-OutputArea-output.jupyter-widgets").first.wait_for(state="attached")
    assert "model not found" not in page.locator("#rendered_cells").text_content()
    View(page).press("turn_page")


def test_a_board_answers_on_an_old_and_busy_tablet(page, show):
    make_modules_slow(page)
    page.goto(f"{show.origin}/voila/render/3-the-low-card.ipynb")
    View(page).press("turn_page")


def test_a_page_that_loses_its_kernel_says_so_and_reloads(new_page, show):
    page = new_page(allow_uncaught="Cannot send")
    page.goto(f"{show.origin}/voila/render/3-the-low-card.ipynb")
    view, reload = View(page), page.get_by_role("alert").get_by_role("button", name="Reload")
    kernel = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
    stalled = next(child for child in show.process.children() if kernel in " ".join(child.cmdline()))
    stalled.suspend()
    view.control("turn_page").click()
    expect(reload).to_be_visible()
    assert violations(page) == []
    stalled.resume()
    expect(reload).to_be_hidden()

    with page.expect_event("websocket"):  # Jupyter puts an empty kernel in its place
        stalled.kill()
    view.control("turn_page").click()
    with page.expect_event("load"):
        reload.click()
    View(page).press("turn_page")
    expect(reload).to_be_hidden()


def test_a_page_left_on_an_ipad_makes_room_for_one_that_was_refused(new_page, tmp_path):
    """With room for one kernel, and a registry that takes scripts for text, as on some Windows."""
    code = """if True:
        import mimetypes, sys, workshop.cli, workshop.hosts.voila.show as show
        mimetypes.add_type("text/plain", ".js")
        show.MOST_KERNELS = 1
        sys.exit(workshop.cli.main())"""
    ipad, late = new_page(), new_page(allow="503")
    ipad.add_init_script("addEventListener('beforeunload', (event) => event.stopImmediatePropagation())")
    flags = "--dir", tmp_path, "--lang", "en", "--no-browser", "--port"
    with own_ports() as port, serving(sys.executable, "-c", code, "show", *flags, str(port)) as server:
        lesson = f"{server.origin}/voila/render/3-the-low-card.ipynb"
        ipad.goto(lesson)
        View(ipad)
        assert late.goto(lesson).status == 503
        expect(late.get_by_role("alert")).to_contain_text("Too many pages")
        [kernel] = server.process.children()
        ipad.goto("about:blank")
        kernel.wait(45)
        late.reload()
        View(late)
        late.close()


def test_an_address_beyond_this_machine_comes_with_a_warning(tmp_path):
    assert "no password" in greeting(tmp_path, "0.0.0.0", 8866, "/")
    assert "device: http://192.0.2.7:8866" in greeting(tmp_path, "192.0.2.7", 8866, "/")
    assert not [ip for ip in ("127.0.0.1", "::1", "localhost") if "password" in greeting(tmp_path, ip, 8866, "/")]


def test_a_browser_that_is_too_old_is_told_so(page, show):
    page.add_init_script(
        """RegExp = new Proxy(RegExp, { construct(Real, [source, flags]) {
            return new Real(source === "(?<=a)" ? "(" : source, flags);
        } })"""
    )
    page.goto(show.url)
    expect(page.get_by_role("alert")).to_contain_text("too old")


def test_an_experiment_waits_for_a_prediction_then_follows_its_slider(page, show):
    page.goto(f"{show.origin}/voila/render/8-strategy.ipynb")
    view = View(page)
    chart = view.root.locator(".main img")
    expect(chart).to_have_count(0)
    view.press("predict")
    before = chart.get_attribute("alt")
    view.root.get_by_role("slider").press("ArrowRight")
    expect(chart).not_to_have_attribute("alt", before)
    assert violations(page) == []


def test_the_guided_game_runs_from_a_remote_with_no_scrolling(page, show):
    view = leaders_screen(page, show, 0)
    view.press("seat 7")
    first = view.speech.text_content()
    view.changing(lambda: page.keyboard.press("ArrowRight"))
    view.changing(lambda: page.keyboard.press("PageUp"))
    expect(view.speech).to_have_text(first)
    while view.offers("forward") or view.offers("enter"):
        assert view.fits()
        view.changing(lambda: page.keyboard.press("PageDown"))
    expect(view.speech).to_contain_text("fewest heads")
    assert view.fits()


def test_a_round_is_refereed_by_keyboard_and_grid_with_no_scrolling(page, show):
    view = leaders_screen(page, show, 1)
    view.press("add_person", "add_person", "end_by rounds")
    view.root.get_by_label("Cards for each player").fill("3")
    view.press("start")
    for typed in ("61 27 38 22", "65 42 70 71 23 99", "2 43 44 45 46 28"):
        page.keyboard.type(typed)
        view.changing(lambda: page.keyboard.press("Enter"))
        if view.offers("take"):
            view.press("take D")
        while view.offers("forward"):
            assert view.fits()
            view.changing(lambda: page.keyboard.press("Enter"))
    page.keyboard.type("42\n")
    expect(view.speech).to_contain_text("Card 42 has already been seen")
    view.press("toggle_grid", "enter 90", "undo", *(f"enter {card}" for card in range(80, 85)))
    assert view.fits()
    view.press("enter 85")
    while view.move_on():
        assert view.fits()
    expect(view.root.locator("td:last-child")).to_have_text(["6", "0", "0", "0", "17", "0"])


@pytest.mark.parametrize("kind", ["increasing_order", "smallest_gap", "low_card", "sixth_card", "heads"])
def test_an_exercise_goes_wrong_takes_a_hint_and_gets_it_right(page, show, kind):
    write_notebook(show.folder / f"{kind}.ipynb", f"from workshop import *\nexercise('{kind}', seed=1)")
    page.goto(f"{show.origin}/voila/render/{kind}.ipynb")
    view, twin = View(page), exercise(kind, seed=1)
    wrong = next(slip.answer for slip in twin.question.slips() if slip.code == twin.recipe.traps[0])
    view.give(twin.question, wrong)
    expect(view.speech).to_have_text(str(twin.check(wrong)))
    expect(view.root.locator('.card[data-mark="focus"]').first).to_be_visible()
    view.press("hint")
    expect(view.speech).to_have_text(twin.hint())
    assert view.fits()
    view.give(twin.question, twin.question.answer)
    expect(view.speech).to_contain_text("Yes!")
