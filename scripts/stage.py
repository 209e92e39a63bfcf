"""One screen in Chromium with no Jupyter around it: the quick way to look at many scenes."""

from playwright.sync_api import Page

from sqp_widgets.art import data_url, script, stylesheet
from workshop.screens.screen import Screen


class Stage:
    def __init__(self, page: Page, dark: bool = False, chrome: int = 0) -> None:
        """`chrome` is the height, in pixels, that the host would keep for itself."""
        self.page = page
        page.expose_function("send", self.act)
        page.set_content(
            f"<!doctype html><html lang='en'><title>Stage</title><style>{stylesheet()}</style>"
            f"<body data-jp-theme-light='{str(not dark).lower()}' "
            f"style='margin: 0; --sqp-chrome: {chrome}px; background: {'#111' if dark else '#fff'}'><main></main>"
        )
        page.evaluate(
            """async (url) => {
                const { mount } = await import(url);
                window.view = mount(document.querySelector("main"), async (action) => view.show(await send(action)));
            }""",
            data_url(script("screen/screen.js"), "text/javascript"),
        )

    def act(self, action: object) -> object:
        self.screen.act(action)
        return self.screen.snapshot()

    def show(self, screen: Screen) -> None:
        self.screen = screen
        self.page.evaluate("(snapshot) => view.show(snapshot)", screen.snapshot())
