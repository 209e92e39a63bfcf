"""The class page, with the gaps of old browsers recreated in the style that it is sent."""

from playwright.sync_api import expect

from tests.browser.driving import View


def forget(page, url, *words):
    def misspell(route):
        reply = route.fetch()
        text = reply.text()
        for word in words:
            text = text.replace(word, f"{word[:-1]}x{word[-1]}")
        route.fulfill(response=reply, body=text)

    page.route(url, misspell)


def test_an_upright_tablet_with_no_containers_and_no_plain_mask_gets_one_column_and_its_heads(new_page, class_server):
    page = new_page(viewport={"width": 768, "height": 950})
    forget(page, "**/style.css", "@container", "cqw", " mask:")
    page.goto(class_server.opened())
    view = View(page)
    assert page.url == f"{class_server.origin}/leader"
    expect(page.get_by_text("too old")).to_be_hidden()
    speech, main = view.speech.bounding_box(), view.root.locator(".main").bounding_box()
    assert speech["y"] + speech["height"] <= main["y"] and main["width"] > 700
    head = "root => getComputedStyle(root.appendChild(Object.assign(new Image(), {className: 'head'}))).maskImage"
    assert view.root.evaluate(head).startswith("url(")


def test_a_browser_that_is_too_old_gets_a_sentence_even_if_no_script_runs(new_page, class_server):
    page = new_page(java_script_enabled=False)
    forget(page, f"{class_server.origin}/", ":has(")
    page.goto(class_server.origin)
    expect(page.get_by_text("trop ancien")).to_be_visible()
    expect(page.get_by_text("too old")).to_be_visible()
