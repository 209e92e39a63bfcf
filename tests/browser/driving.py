"""Working a screen in a browser, as a pupil does."""

import json
from pathlib import Path
from uuid import uuid4

import requests
from playwright.sync_api import expect

from scripts.browsing import button_for
from scripts.tools import NODE_MODULES

AXE = NODE_MODULES / "axe-core/axe.min.js"
MOST_STEPS = 500  # on one screen: a loop that waits for something that never comes then fails
SETUP = 'from workshop import *\n\nset_language("fr")'


def violations(page, within="html"):
    """What axe-core finds against WCAG 2.2 AA."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(
        """async ([within, runOnly]) => (await axe.run(within, { runOnly })).violations
            .map((rule) => `${rule.id}: ${rule.nodes[0].html.slice(0, 150)}`)""",
        [within, ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]],
    )


def open_notebook(page, server, name):
    """In a workspace of its own, so that the pages of other tests do not come back."""
    page.goto(f"{server.origin}/doc/workspaces/{uuid4().hex}/tree/{name}.ipynb?{server.url.partition('?')[2]}")


def run_cell(page, text):
    page.locator(".jp-CodeCell .cm-content:visible", has_text=text).first.click()
    page.keyboard.press("Control+Enter")


def run_new_cell(page, source):
    """At the end of the notebook. Gives its output, without waiting for it."""
    page.locator(".jp-Notebook:visible .jp-Notebook-footer").click()
    cell = page.locator(".jp-Notebook:visible .jp-CodeCell").last
    expect(cell.locator(".cm-content")).to_have_text("")
    cell.locator(".cm-content").fill(source)
    page.keyboard.press("Control+Enter")
    return cell.locator(".jp-OutputArea")


def save(page):
    with page.expect_response(lambda reply: reply.request.method == "PUT" and "/api/contents/" in reply.url):
        page.locator('[data-command="docmanager:save"]:visible').click()


def end_kernels(lab):
    with requests.Session() as web:
        web.trust_env, web.headers["Authorization"] = False, f"token {lab.url.partition('token=')[2]}"
        for session in web.get(f"{lab.origin}/api/sessions").json():
            web.delete(f"{lab.origin}/api/sessions/{session['id']}")


def connection_files(server):
    lines = [child.cmdline() for child in server.process.children(recursive=True) if child.status() != "zombie"]
    return [Path(line[line.index("-f") + 1]) for line in lines if "ipykernel_launcher" in line]


def encrypted(server):
    """It has kernels, and the traffic of each is."""
    return {"curve_publickey" in json.loads(file.read_bytes()) for file in connection_files(server)} == {True}


def make_widgets_late(page):
    """They arrive during ipywidgets' last pause: the kernel is asked for them a second late, and a pause lasts 3 s."""
    page.add_init_script(
        """{
            const [set, send] = [setTimeout, WebSocket.prototype.send];
            setTimeout = (call, ms, ...rest) => set(call, ms === 100 ? 3000 : ms, ...rest);
            let queue = Promise.resolve();
            WebSocket.prototype.send = function (message) {
                const text = typeof message === "string" ? message : new TextDecoder().decode(message);
                if (text.includes("request_states")) queue = queue.then(() => new Promise((go) => set(go, 1000)));
                queue = queue.then(() => send.call(this, message));
            };
        }"""
    )


def make_modules_slow(page):
    """As on an old and busy tablet: a widget's module takes 2.2 s to load, and `AbortSignal.any` is missing."""
    page.add_init_script(
        """delete AbortSignal.any;
        Blob = class extends Blob {
            constructor(parts, options) {
                const wait = "await new Promise((go) => setTimeout(go, 2200));";
                super(options?.type === "text/javascript" ? [wait, ...parts] : parts, options);
            }
        }"""
    )


class View:
    def __init__(self, page, index=0):
        self.page = page
        self.root = page.locator(".sqp .screen:visible").nth(index)
        self.speech = self.root.get_by_role("status")
        self.steps = 0
        self.root.wait_for()

    def count_step(self):
        self.steps += 1
        assert self.steps <= MOST_STEPS, f"still pressing after {MOST_STEPS} steps: {self.speech.inner_text()}"

    def control(self, action):
        return self.root.locator(button_for(action)).first

    def offers(self, action):
        return self.control(action).count() > 0

    def changing(self, do):
        self.count_step()
        at = self.root.get_attribute("data-at")
        do()
        expect(self.root).not_to_have_attribute("data-at", at)

    def press(self, *actions):
        for action in actions:
            self.page.evaluate("document.querySelector('.sqp-shield')?.remove()")  # it stops a second tap
            control = self.control(action)
            if control.get_attribute("data-confirm"):
                control.click()
                control = self.root.locator(".primary")
            self.changing(control.click)

    def give(self, question, answer):
        if question.answered_by in ("several", "order"):
            self.press(*(f"toggle {item}" for item in answer), "submit")
        elif question.answered_by == "number":
            for digit in str(answer):
                self.root.locator(f'[data-type="{digit}"]').click()
            self.press("submit")
        else:
            self.press(f"give {answer}")

    def move_on(self):
        """Do the first thing that moves a game on. False once there is none."""
        actions = self.root.evaluate("root => [...root.querySelectorAll('button[data-do]')].map(b => b.dataset.do)")
        for start in ("forward", "uncover", "play ", "take ", "pick ", "place ", "next_round"):
            if any(action.startswith(start) for action in actions):
                self.press(start)
                return True
        self.count_step()
        return False

    def fits(self):
        """The whole screen is in the window, and nothing sticks out of it."""
        return self.root.evaluate(
            """root => {
                const box = root.getBoundingClientRect();
                return box.top >= 0 && box.bottom <= innerHeight + 1 && root.scrollWidth <= root.clientWidth + 1;
            }"""
        )
