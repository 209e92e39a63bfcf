from importlib import import_module
from inspect import getmembers, isgeneratorfunction, signature
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.stage import Stage
from sqp_widgets.art import FAMILIES
from tests.browser.driving import View, violations
from tests.pressing import walk
from workshop import Game, bots, exercise, play

GROUPS = {  # each generator of a `tests/*/scenes.py` that takes no argument yields screens, with their names
    f"{path.parent.name}.{name}": group
    for path in Path(__file__).parents[1].glob("*/scenes.py")
    for name, group in getmembers(import_module(f"tests.{path.parent.name}.scenes"), isgeneratorfunction)
    if not signature(group).parameters
}
LOOKS = Path(__file__).with_name("looks.js").read_text(encoding="utf-8")
WITH_VOICES = "() => { speechSynthesis.getVoices = () => ['fr', 'en'].map((lang) => ({ lang, localService: 1 })) }"
SMALL_TARGETS = """() => [...document.querySelectorAll(".sqp :is(button, input, a)")]
    .filter((target) => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.className)"""
COVERED = """() => {
    const bar = document.querySelector(".buttons:not(:empty)")?.getBoundingClientRect();
    return [...document.querySelectorAll(":is(.main, .foot, .side) > *")].map((part) => part.getBoundingClientRect())
        .filter((box) => box.right > bar?.left + 1 && box.left < bar.right - 1)
        .some((box) => box.height && box.bottom > bar?.top + 1 && box.top < bar.bottom - 1);
}"""
# With a tap on each button of the scene before, then this scene: what a second tap on that spot would press.
SECOND_TAPS = """(next) => {
    const [before, found] = [window.before ?? next, []];
    window.before = next;
    view.show(before);
    const count = document.querySelectorAll("button[data-do]:not([data-confirm])").length;
    for (let index = 0; index < Math.min(count, 12); index++) {
        view.show(before);
        const button = document.querySelectorAll("button[data-do]:not([data-confirm])")[count - 1 - index];
        const { x, y, width, height } = button.getBoundingClientRect();
        const [clientX, clientY] = [x + width / 2, y + height / 2];
        button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
        view.show(next);
        const under = document.elementFromPoint(clientX, clientY)?.closest("a, button[data-do]:not([data-confirm])");
        if (under) found.push(under.dataset.do ?? "a link");
    }
    return found;
}"""
# Those that step through what everybody may see, or select a tab, a name or a cell of the results.
HARMLESS = {
    "forward",
    "backward",
    "turn_page",
    "turn_back",
    "go_to",
    "start_at",
    "close_child",
    "restart",
    "show",
    "choose",
    "look_at",
    "open_pupil",
}


def look_for(page, what):
    return page.evaluate(f"() => {{ const looks = {LOOKS}; return looks.{what}(); }}")


def lost_in_high_contrast(page):
    usual = look_for(page, "signs")
    page.emulate_media(forced_colors="active")
    forced = look_for(page, "signs")
    page.emulate_media(forced_colors="none")
    return [f"high contrast loses {sign}" for sign in usual if sign not in forced][:3]


def faults_on_a_projector(page):
    faults = violations(page, ".sqp") + page.evaluate(SMALL_TARGETS)[:1]
    if not View(page).fits():
        faults.append("does not fit")
    return faults + look_for(page, "overlaps") + look_for(page, "wrappedStars") + lost_in_high_contrast(page)


def faults_on_a_phone(page):
    faults = look_for(page, "overlaps") + look_for(page, "wrappedStars") + look_for(page, "cardsAfterButtons")
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append("too wide")
    if page.evaluate(COVERED):
        faults.append("the main button covers another")
    return [f"on a phone, {fault}" for fault in faults]


@pytest.mark.parametrize("group", sorted(GROUPS))
def test_every_scene_meets_wcag_fits_a_projector_and_a_phone_and_bears_a_second_tap(new_page, language, group):
    """In the room that JupyterLab leaves of 1024×768. French is light and English is dark."""

    def tablet(width, height, **options):
        page = new_page(viewport={"width": width, "height": height}, has_touch=True, **options)
        page.evaluate(WITH_VOICES)
        return page

    is_dark = language == "en"
    projector = Stage(tablet(930, 625, color_scheme="dark" if is_dark else "light"), dark=is_dark)
    whole_tablet = Stage(tablet(1024, 768))
    phone = Stage(tablet(360, 640))
    upright = Stage(tablet(768, 950))
    upright.page.evaluate("() => { window.send = () => new Promise(() => {}) }")
    faults = []
    second_taps = set()
    for name, screen in GROUPS[group]():
        snapshot = screen.snapshot()
        second_taps |= {part["do"] for part in walk(snapshot) if part.get("repeats") and "do" in part}
        if language == "fr":
            second_taps |= set(upright.page.evaluate(SECOND_TAPS, snapshot))
        for stage in (projector, whole_tablet, phone):
            stage.show(screen)
        found = faults_on_a_projector(projector.page) + faults_on_a_phone(phone.page)
        found += [f"at 1024, {fault}" for fault in look_for(whole_tablet.page, "wrappedStars")]
        faults += [(name, fault) for fault in found]
    faults += [("a second tap", verb) for verb in {action.split()[0] for action in second_taps} - HARMLESS]
    assert not faults, "\n".join(map(str, faults))


def test_a_tablet_held_upright_shows_a_whole_table_in_large_type(new_page):
    page = new_page(viewport={"width": 768, "height": 950})
    Stage(page).show(play(Game("Zoé", *[bots.greedy] * 5, seed=1)))
    view = View(page)
    assert view.fits() and view.root.evaluate("root => parseFloat(getComputedStyle(root).fontSize)") >= 16


def test_a_whole_game_by_keyboard_announces_each_placement(new_page):
    page = new_page(reduced_motion="no-preference")
    game = Game("Zoé", bots.greedy, seed=1, rounds=1, hand_size=5)
    heard = []
    Stage(page).show(play(game))
    view = View(page)
    for _ in range(30):
        if page.evaluate("document.activeElement.matches('.hand button')"):
            break
        page.keyboard.press("Tab")
    while "fewest heads" not in "".join(heard):
        assert len(heard) < 100
        if page.evaluate("document.activeElement.matches('[data-confirm]')"):
            page.keyboard.press("Space")
        view.changing(lambda: page.keyboard.press("Enter"))
        heard.append(view.speech.inner_text())
    for move in (move for turn in game.round.turns for move in turn):
        assert any(sentence.startswith(f"{move.card} ") for sentence in heard)


def test_the_families_differ_in_greyscale():
    def grey(colour):
        return sum(weight * int(colour[i : i + 2], 16) for weight, i in ((0.299, 1), (0.587, 3), (0.114, 5)))

    assert all(grey(light[0]) - grey(dark[0]) > 25 for light, dark in pairwise(FAMILIES.values()))


def test_each_turn_the_focus_comes_back_to_the_hand(page):
    Stage(page).show(play(Game("Zoé", bots.greedy, bots.random, seed=1)))
    view = View(page)
    view.root.locator(".hand button").last.focus()
    for _ in range(4):
        assert page.evaluate("document.activeElement.matches('.hand button')")
        page.keyboard.press("Space")
        view.changing(lambda: page.keyboard.press("Enter"))
        for _ in range(20):
            if view.offers("play "):
                break
            if page.evaluate("document.activeElement.matches('[data-confirm]')"):
                page.keyboard.press("Space")
            view.changing(lambda: page.keyboard.press("Enter"))


def test_a_device_with_no_voice_says_that_it_cannot_read_aloud(page):
    Stage(page)
    page.evaluate("() => { speechSynthesis.getVoices = () => [] }")
    snapshot = exercise("compare", cards=[38, 42]).snapshot()
    sentence = page.get_by_text("no English voice")
    page.evaluate("(snapshot) => view.show(snapshot)", snapshot)
    expect(sentence).to_be_hidden()
    page.evaluate("(snapshot) => view.show(snapshot)", snapshot | {"aloud": True})
    expect(sentence).to_be_visible()
    page.evaluate(WITH_VOICES)
    page.evaluate("() => speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    expect(sentence).to_be_hidden()
