"""The projector: `sqp show`, at 1024×768."""

import json
import re
import sys

import pytest
from playwright.sync_api import expect

from scripts.browsing import own_ports, serving
from scripts.hub_clients import until
from tests.browser.driving import View, encrypted, make_modules_slow, make_widgets_late, violations
from workshop.hosts.voila.show import greeting


@pytest.mark.smoke
def test_pages_link_to_each_other_and_show_no_code(page, show):
    (show.folder / "workshop.py").write_text("raise SystemExit")  # a pupil's own, which must hide nothing
    page.goto(f"{show.origin}/voila/render/3-the-low-card.ipynb?theme=dark")
    View(page).press("turn_page")
    assert "Board(" not in page.inner_text("body") and "For coders" not in page.inner_text("body")
    page.get_by_role("link", name="Next: The sixth card").click()
    expect(View(page).root).to_have_attribute("aria-label", "Sixth card")
    assert encrypted(show)
    page.get_by_role("link", name="All the pages").click()
    expect(page.get_by_role("link", name="A full game")).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    assert violations(page) == []


def test_a_lesson_keeps_its_place_at_a_reload_and_no_link_leads_to_an_empty_page(page, show):
    page.goto(f"{show.origin}/voila/render/3-the-low-card.ipynb")
    view = View(page)
    view.press("turn_page", "turn_page")
    sentence = view.speech.text_content()
    page.reload()
    expect(view.speech).to_have_text(sentence)

    page.goto(f"{show.origin}/voila/render/9-write-a-bot.ipynb")
    expect(page.get_by_text("Open it in JupyterLab")).to_be_visible()
    page.goto(f"{show.origin}/voila/render/10-with-the-class.ipynb")
    View(page)
    expect(page.get_by_role("link")).to_have_text([re.compile("All the pages")])
    expect(page.get_by_text("Open it in JupyterLab")).to_be_hidden()


def test_a_widget_that_arrives_during_the_managers_last_pause_is_shown(page, show):
    make_widgets_late(page)
    page.goto(f"{show.origin}/voila/render/3-the-low-card.ipynb")
    page.locator(".sqp, .jp-OutputArea-output.jupyter-widgets").first.wait_for(state="attached")
    assert "model not found" not in page.locator("#rendered_cells").text_content()
    View(page).press("turn_page")


def test_a_page_that_loses_its_kernel_says_so_and_reloads_on_an_old_and_busy_tablet(new_page, show):
    page = new_page(allow_uncaught="Cannot send")
    make_modules_slow(page)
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
        until(lambda: late.reload().ok, "the server to see that the kernel has ended", 0.2)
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


def test_the_guided_game_runs_from_a_remote_with_no_scrolling(page, show):
    page.goto(show.opened())
    page.get_by_role("link", name="For the leader").click()
    page.wait_for_url("**/Leader.ipynb")
    view = View(page)
    view.root.scroll_into_view_if_needed()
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
