"""The one file's Python, with a dict for the browser's storage. tests/system/web_file.py runs the real thing."""

import json
import shutil
from base64 import b64decode
from itertools import count
from pathlib import Path

import pytest

from tests.pressing import give, move_on, offered, press, said, walk
from workshop.hosts.browser import guide
from workshop.hosts.browser.session import Session
from workshop.screens import home
from workshop.screens.learn.experiment import PLANS
from workshop.screens.standalone import places
from workshop.storage import kit
from workshop.storage.children import MOST_CHILDREN, Children
from workshop.strategy.bots import BUILT_IN
from workshop.support.errors import GameError
from workshop.support.locales import speaking

SAMPLE = Path(__file__).parents[1] / "samples/backup-v1.json"
FOLDERS = count()


class Tab:
    """It does what page.js does, and can be worked like a screen."""

    def __init__(self, storage, address="", child=None, languages=("en",)):
        self.storage, self.known, self.session = storage, None, Session(Path(f"tab{next(FOLDERS)}").resolve())
        self.ask(opened={"child": child, "languages": languages, "onWeb": False, "site": False}, address=address)

    def ask(self, **request):
        news = {} if self.storage == self.known else {"files": self.storage}
        vars(self).update(json.loads(self.session.answer(json.dumps(request | news))))
        self.shown = vars(self).pop("snapshot")
        for name, file in self.written.items():
            self.storage.update({name: file}) if file else self.storage.pop(name, None)
        self.known = dict(self.storage)
        return self

    def snapshot(self):
        return self.shown

    def act(self, action):
        self.ask(action=action)

    def go(self, address):
        return self.ask(address=address)

    def add(self, name):
        return press(self.go("who"), "add", name=name)

    def win(self, kind="smallest_gap"):
        question = self.go(f"exercise:{kind}").session.screen.activity.question
        return give(self, question, question.answer)

    def stars(self):
        return int(self.go("").shown["strip"][0]["text"])

    def names(self):
        return [part["text"] for part in walk(self.go("who").shown["main"]) if part.get("kind") == "button"]

    def backup(self):
        (url,) = [part["url"] for part in walk(self.go("data").shown) if part.get("kind") == "download"]
        return b64decode(url.partition(",")[2]).decode()


def test_every_place_has_an_address_that_opens_it(language):
    activities = [f"{kind}:{topic}" for kind, topics in home.ACTIVITIES.items() for topic in topics]
    others = [*(f"bot:{bot}" for bot in BUILT_IN), *(f"experiment:{name}" for name in PLANS), *places.LEADERS]
    tab = Tab({})
    for place in ["", "who", "games", "experiments", *activities, *others]:
        assert tab.go(f"{language}/{place}").address.removesuffix(places.PLAYING) == f"{language}/{place}"
        assert tab.shown["lang"] == language and not tab.shown["warning"]


@pytest.mark.parametrize("address", ["fr/exercise:nope", "fr/../../x", "fr/bot:", "fr/%ff%00", "fr/leader/x"])
def test_a_wrong_address_leads_home_and_says_so(address):
    tab = Tab({}, address)
    assert tab.address == "fr/" and tab.shown["warning"].startswith("Cette adresse ne mène à aucune activité")
    assert tab.storage == {}


def test_the_language_is_the_address_s_then_the_chosen_one_then_the_browser_s():
    assert [Tab({}, languages=liked).address for liked in (["de", "fr-CA"], ["de"], [])] == ["fr/", "en/", "en/"]
    storage = press(Tab({}), "switch_language fr").storage
    assert [Tab(storage).address, Tab(storage, "en/leader").address] == ["fr/", "en/leader"]


def test_homework_asks_who_is_there_then_opens_the_activity_for_that_child():
    first = Tab({}).add("Léa").win()
    lea, storage = first.child, first.add("Tom").storage
    tab = Tab(storage, "exercise:smallest_gap")
    assert said(tab).startswith("Who is playing?")
    assert press(tab, f"choose {lea}").address == "en/exercise:smallest_gap"
    assert tab.stars() == 1 and first.stars() == 0
    assert Tab(storage, child=lea).stars() == 1  # a reload does not ask


@pytest.mark.parametrize(("start", "end"), [("follow lesson:cards", "en/"), ("go lesson:cards", "en/exercise:compare")])
def test_the_main_button_alone_leads_along_the_path_and_a_chosen_stop_goes_on(start, end):
    tab = press(Tab({}), start, "go exercise:compare")
    for _ in range(3):
        question = tab.session.screen.activity.question
        give(tab, question, question.answer)
        while tab.address != "en/" and not offered(tab, "give "):
            press(tab, tab.shown["buttons"][-1]["do"])
    assert tab.address == end and offered(tab.go(""), "follow ") == ["follow lesson:increasing_order"]


def test_a_child_may_claim_the_stars_won_with_no_name():
    tab = Tab({}).win()
    assert tab.add("Tom").stars() == 0
    assert press(tab.go("who"), "toggle_claim", "add", name="Léa").stars() == 1
    assert Tab(tab.storage, child="guest").stars() == 0


@pytest.mark.parametrize(("name", "start"), [(" LÉA ", "LÉA is already there"), ("  ", "What is"), ("x" * 41, "")])
def test_a_name_that_cannot_be_added_is_refused(name, start):
    tab = Tab({}).add("Léa").add(name)
    assert tab.shown["tone"] == "oops" and said(tab).startswith(start)
    assert tab.names() == ["Léa"]


def test_a_device_keeps_a_limited_number_of_children(tmp_path):
    children = Children(tmp_path)
    for number in range(MOST_CHILDREN):
        children.add(f"Child {number}")
    with pytest.raises(GameError, match="40 children at most"):
        children.add("One more")


@pytest.mark.parametrize(("address", "opening"), [("bot:greedy", []), ("games", ["start"])])
def test_a_game_goes_on_at_its_address_in_a_new_browser(address, opening):
    tab = press(Tab({}, address), *opening)
    while move_on(tab) and len(offered(tab, "play ")) != 9:
        pass
    again = Tab(dict(tab.storage), tab.address)
    assert offered(again, "play ") == offered(tab, "play ") and len(again.storage) == 1


def test_two_tabs_lose_nothing():
    one = Tab({}).add("Léa")
    two = Tab(one.storage, child=one.child)
    question = one.go("exercise:smallest_gap").session.screen.activity.question
    two.win()
    give(one, question, question.answer)
    two.win("heads").add("Tom")
    assert one.stars() == 3 and one.names() == ["Léa", "Tom"]


def test_a_child_who_is_erased_in_another_tab_does_not_come_back():
    one = Tab({}).add("Léa").win()
    question = one.go("exercise:heads").session.screen.activity.question
    press(Tab(one.storage, "data"), f"erase {one.child}", sure="erase")
    give(one, question, question.answer)
    assert one.storage == {}


def test_a_backup_adds_to_another_device_and_takes_no_star_away():
    school = Tab({}).add("Léa").win()
    early, lea = school.backup(), school.child
    house = Tab({}).add("Léa").ask(backup=early)
    assert house.names() == ["Léa", "Léa 2"]
    press(house, f"choose {lea}").win()
    assert house.ask(backup=early).stars() == 2
    assert school.ask(backup=house.backup()).stars() == 2
    assert said(press(house.go("data"), "erase ")).startswith("To confirm") and house.storage
    assert press(house, "erase ", sure=" Erase").storage == {}


def test_work_on_two_devices_is_joined_once_for_the_leader_and_the_parents():
    laptop = press(Tab({}, "data"), "add_names", names="Léa\n\n=Tom\nléa")
    press(laptop.go("results"), offered(laptop, "look_at ")[-1])
    (limit,) = [action for action in offered(laptop, "limit ") if action.endswith(" 30")]
    names, lea = press(laptop, limit).backup(), limit.split()[1]
    tablets = [press(Tab({}).ask(backup=names).go("who"), f"choose {lea}").win() for _ in range(2)]
    assert max(tablets[0].session.screen.activity.cards) <= 30
    question = tablets[1].go("exercise:smallest_gap").session.screen.activity.question
    give(tablets[1], question, next(slip.answer for slip in question.slips()))
    tablets[0].win().win()
    for tablet in [*tablets, *tablets]:
        laptop.ask(backup=tablet.backup())
    work = laptop.session.children.progress(lea).load("smallest_gap")
    assert work.stars[0] == 3 and work.tries - work.right == 1 and 3 <= work.right <= 4  # like answers count once
    table, pages = (b64decode(part["url"].partition(",")[2]).decode() for part in laptop.go("results").shown["buttons"])
    assert f"gap,Working on it,{work.right},{work.tries},30" in table
    assert "'=Tom," in table and "Léa" in pages


def test_a_finished_game_is_there_after_a_reload_but_not_from_the_home_screen():
    tab = Tab({}, "bot:random")
    while move_on(tab):
        pass
    assert offered(Tab(tab.storage, tab.address), "look_back")
    assert len(offered(Tab(tab.storage, "bot:random"), "play ")) == 10


def test_the_sample_backup_opens_whole():
    tab = Tab({}).ask(backup=SAMPLE.read_text("utf-8"))
    assert tab.names() == ["Léa", "Tom"] and Tab(tab.storage).address == "fr/"
    assert press(tab, offered(tab, "choose ")[0]).stars() == 2
    assert len(offered(tab.go("bot:greedy"), "play ")) == 9


def with_path(path):
    backup = json.loads(SAMPLE.read_bytes())
    backup["files"][-1]["path"] = path
    return json.dumps(backup)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: "Léa;Tom", "is not a backup"),
        (lambda: SAMPLE.with_name("game-v1.json").read_text("utf-8"), "is not a backup"),
        (lambda: SAMPLE.read_text("utf-8")[:300], "incomplete"),
        (lambda: SAMPLE.read_text("utf-8").replace('"version":1', '"version":2', 1), "newer"),
        (lambda: SAMPLE.read_text("utf-8").replace("Tom", ""), "by hand"),
        (lambda: " " * 20_000_001, "20 MB"),
        (lambda: with_path("../outside.json"), "by hand"),
        (lambda: with_path("guest/progress/heads.json/x.json"), "by hand"),
    ],
)
def test_a_wrong_backup_is_refused_and_changes_nothing(text, cause):
    tab = Tab({}).add("Zoé").win()
    before = dict(tab.storage)
    assert cause in said(tab.ask(backup=text())) and tab.storage == before


@pytest.mark.parametrize("place", places.READING)
def test_the_guide_links_to_no_file(language, place):
    links = [link.partition('"')[0] for link in guide.article(place).split('href="')[1:]]
    assert [link for link in links if not link.startswith(("#", "https://", "data:application/pdf"))] == []


def test_a_third_language_gets_the_english_files_that_it_lacks(monkeypatch, tmp_path):
    english = kit.shipped_files()
    with speaking("de"):
        assert kit.shipped_files() == english and kit.first_page() in english
        shutil.copytree(kit.SHIPPED / "print", tmp_path / "print")
        shutil.copy(tmp_path / "print/pack.en.pdf", tmp_path / "print/pack.de.pdf")
        monkeypatch.setattr(kit, "SHIPPED", tmp_path)
        assert kit.pack_name() == "print/pack.de.pdf"
