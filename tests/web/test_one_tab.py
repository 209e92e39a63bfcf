"""The one file, played with no browser. tests/browser/test_one_file.py runs the real thing."""

import json
import shutil
from datetime import date, timedelta
from pathlib import Path
from time import time
from types import SimpleNamespace

import pytest

from benchmarks.web import modules_at_start
from sqp_widgets.pictures.emblems import emblem
from tests.classroom.acting import open_pupil, paste
from tests.pressing import give, move_on, offered, press, said, walk
from tests.web.tab import CODE, Tab
from workshop.school.place import PLAYING
from workshop.screens.leader.pages import PAGES
from workshop.screens.pupil import activities
from workshop.storage import kit
from workshop.storage.solved_puzzle import is_solved
from workshop.support.locales import speaking
from workshop.teaching.lessons import SCRIPTS

SAMPLE = Path(__file__).parents[1] / "samples/backup-v1.json"
PRIVATE = [name for name, page in PAGES.items() if page.is_locked and not page.needs_live_devices]
RELEASED_ADDRESSES = """
    lesson:cards lesson:strategy exercise:heads experiment:luck bot:random bot:greedy bot:careful bot:expert games
    experiments homework:30:exercise:compare homework:60:exercise:heads homework:104:bot:greedy
    leader first_game referee stand guide five_lessons pupils results data
"""


def test_every_place_has_an_address_that_opens_it(language):
    tab = Tab()
    every_activity = [activity for kind in activities.KINDS for activity in activities.of_kind(kind)]
    pupils = list(filter(activities.has_opener, every_activity))
    homework = [activity.as_homework(104) for activity in activities.for_homework()]
    others = ["experiments", "exercise:heads:30", "lesson:low_card/2", "who", "leader:exercise:heads"]
    for place in ["", *pupils, *homework, *others, *PRIVATE]:
        assert tab.go(f"{language}/{place}").address.removesuffix(PLAYING) == f"{language}/{place}"
        assert tab.shown["lang"] == language and not tab.shown["warning"]


@pytest.mark.parametrize("address", RELEASED_ADDRESSES.split())
def test_each_address_that_a_release_documented_opens(address):
    tab = Tab({}, f"fr/{address}")
    assert tab.address.startswith(f"fr/{address}")
    assert not tab.shown["warning"]


@pytest.mark.parametrize(
    "address",
    ["exercise:nope", "../../x", "bot:", "%ff%00", "homework:7:games", "homework:30:lesson:cards", "table", "games:x"],
)
def test_a_wrong_address_leads_home_and_says_so(address):
    tab = Tab({}, f"fr/{address}")
    assert tab.address == "fr/" and tab.shown["warning"].startswith("Cette adresse ne mène à aucune activité")
    assert [path.split("/")[1] for path in tab.storage] == ["group"]


def test_the_language_is_the_address_s_then_the_chosen_one_then_the_browser_s():
    assert [Tab(languages=liked).address for liked in (["de", "fr-CA"], ["de"], [])] == ["fr/", "en/", "en/"]
    tab = press(Tab(), "switch_language fr")
    assert [tab.address, Tab(tab.storage).address, Tab(tab.storage, "en/leader").address] == ["fr/", "fr/", "en/leader"]


def test_a_device_that_knows_names_asks_who_is_playing_except_just_after_a_reload(monkeypatch):
    first = Tab().be("Léa").win()
    lea, storage = first.child, first.be("Tom").storage
    tab = Tab(storage, "exercise:smallest_gap")
    assert press(tab, "claim Léa").address == "en/exercise:smallest_gap"
    assert (tab.stars(), first.stars(), Tab(storage, child=lea).stars()) == (1, 0, 1)
    assert offered(Tab(storage, child=lea, age=7 * 86400), "claim") and offered(tab.go("leader").go(""), "claim")
    monkeypatch.setattr("workshop.hosts.browser.session.time", lambda: time() + 3600)
    assert offered(first.ask(), "claim")


def test_a_child_with_no_name_is_asked_once_the_leader_has_given_a_list():
    tab = paste(Tab().win().lead("pupils"), "Nom;Prénom;Né le\nRoux;Léa;03/04/2018\nMorel;Tom;05/06/2018")
    assert offered(press(tab, "go "), "claim") == ["claim Léa", "claim Tom"]
    assert not any(word in json.dumps(tab.storage) for word in ("Roux", "2018"))


@pytest.mark.parametrize(
    ("start", "end"), [("go_on lesson:cards", "en/"), ("start lesson:cards", "en/exercise:compare")]
)
def test_the_main_button_alone_leads_along_the_path_and_a_chosen_stop_goes_on(start, end):
    tab = press(Tab(), start, "start exercise:compare")
    for _ in range(5):
        give(tab, tab.activity_screen.question, tab.activity_screen.question.answer)
        while tab.address != "en/" and not offered(tab, "give "):
            press(tab, tab.shown["buttons"][-1]["do"])
    assert tab.address == end and offered(tab.go(""), "go_on ") == ["go_on lesson:increasing_order"]


def test_a_child_may_claim_the_stars_won_with_no_name():
    tab = Tab().win()
    assert tab.be("Tom").stars() == 0
    assert press(tab.go("who"), "toggle_claim", "look_up", name="Léa").stars() == 1
    assert press(tab.go("who"), "play_with_no_name").stars() == 0


@pytest.mark.parametrize("name", ["  ", "\u200b", "x" * 41])
def test_a_name_that_cannot_be_added_is_refused(name):
    tab = Tab().be("Léa").be(name)
    assert tab.shown["tone"] == "oops" and tab.names() == ["Léa"]


@pytest.mark.parametrize(("address", "opening"), [("bot:greedy", []), ("games", ["start"])])
def test_a_game_goes_on_at_its_address_in_a_new_browser(address, opening):
    tab = press(Tab({}, address), *opening)
    while move_on(tab) and len(offered(tab, "play ")) != 9:
        pass
    again = Tab(dict(tab.storage), tab.address)
    assert offered(again, "play ") == offered(tab, "play ") and sum("/game/" in path for path in again.storage) == 1


def test_a_finished_game_counts_on_the_ladder_and_can_be_found_again():
    tab = Tab({}, "bot:random")
    game = tab.activity_screen.game
    while move_on(tab):
        pass
    [mine, *others] = game.scores.values()
    assert len(others) == 3 and Tab(tab.storage, tab.address).activity_screen.game.scores == game.scores
    [rival] = [stop for stop in tab.go("").shown["side"][0]["items"] if stop["do"] == "start bot:random"]
    assert rival["title"].endswith(f"Best: {mine}") and rival["stars"]["won"] == (mine <= min(others))
    assert press(
        tab, "start my_games", *offered(Tab(tab.storage, "my_games"), "resume")
    ).activity_screen.child.game.over
    assert len(offered(tab.go("bot:random"), "play ")) == 10


def test_two_tabs_lose_nothing():
    one = Tab().be("Léa")
    two = Tab(one.storage, child=one.child)
    question = one.go("exercise:smallest_gap").activity_screen.question
    two.win()
    give(one, question, question.answer)
    two.win("heads").be("Tom")
    assert one.stars() == 3 and one.names() == ["Léa", "Tom"]


def test_a_child_who_is_erased_in_another_tab_does_not_come_back():
    one = Tab().be("Léa").win()
    action = {"at": one.go("exercise:compare").shown["at"], "do": "give <"}
    other = press(Tab(one.storage).lead("pupils"), "choose Léa", "put_in_bin", "agree", "show data")
    press(other, "show bin", f"erase {one.child}", "agree")
    one.act(action)
    assert not any(word in json.dumps(one.storage) for word in ("u00e9a", "exercise"))


def test_children_cannot_reach_names_results_or_data_and_a_forgotten_code_loses_nothing(monkeypatch):
    tab = Tab().be("Zoubida").win()
    assert "multiplication" in said(press(tab.go("results"), "choose_code", code="1111", again="1111", product="1"))
    assert "same code" in said(press(Tab({}, "results"), "choose_code", code="hibou", again="hibuo"))
    assert "Zoubida" in str(tab.lead("results").shown)
    for away in ("", "referee"):
        for place in PRIVATE:
            assert offered(tab.go(away).go(place), "try_code") and "Zoubida" not in str(tab.shown)
            assert "not the leader" in said(press(tab, "try_code", code="1234"))
            tab.lead(place)
    tab = press(Tab(tab.storage, "results"), "forgot")
    for minutes, action in ((59, "wait"), (61, "choose_code")):
        monkeypatch.setattr("workshop.screens.leader.lock.time", lambda later=minutes * 60: time() + later)
        assert offered(tab.ask(), action)
    assert "1/1" in str(press(tab, "choose_code", code="chouette", again="Chouette").shown)
    assert CODE not in json.dumps(tab.storage) and "chouette" not in json.dumps(tab.storage)


def test_the_storage_of_the_last_release_opens_whole():
    files = {file["path"]: [file["text"], file["changed"]] for file in json.loads(SAMPLE.read_bytes())["files"]}
    tab = Tab(files | {"guest/progress/heads.json": ["{", 0]})
    assert tab.address == "fr/who" and tab.names() == ["Léa", "Tom"] and tab.be("Léa").stars() == 2
    assert (
        len(offered(tab.go("bot:greedy"), "play ")) == 9 and max(tab.go("exercise:heads").activity_screen.cards) <= 30
    )
    assert all(path.startswith("school-4/") for path in tab.storage) and offered(tab.lead("today"), "erase_damaged")


def test_the_storage_of_version_3_opens_whole():
    tab = Tab(json.loads(SAMPLE.with_name("school-v3.json").read_bytes()))
    assert tab.be("Léa").stars() == 3 and len(offered(tab.go("bot:greedy"), "play ")) == 9
    assert "4/6" in str(open_pupil(tab.lead("results"), "Léa").shown) and not tab.session.school.store.damaged


def test_a_third_language_gets_the_english_files_that_it_lacks(monkeypatch, tmp_path):
    english = kit.shipped_files()
    with speaking("de"):
        assert kit.shipped_files() == english and kit.first_page() in english
        shutil.copytree(kit.SHIPPED / "print", tmp_path / "print")
        shutil.copy(tmp_path / "print/pack.en.pdf", tmp_path / "print/pack.de.pdf")
        monkeypatch.setattr(kit, "SHIPPED", tmp_path)
        assert kit.pack_name() == "print/pack.de.pdf"


def test_a_lesson_is_at_the_same_page_after_a_reload():
    tab = press(Tab({}, "lesson:sixth_card"), "turn_page", "turn_page")
    again = Tab(tab.storage, tab.address)
    assert again.activity_screen.index == 2
    assert said(again) == said(tab)
    assert Tab({}, "lesson:sixth_card/9999").shown["tone"] == "good"


def test_the_days_puzzle_keeps_its_title_and_leaves_a_tick_for_its_solver_until_tomorrow(monkeypatch):
    def button(tab):
        [found] = [part for part in walk(tab.go("").shown) if part.get("do") == "start puzzle"]
        return found

    tab = Tab().be("Léa")
    title = button(tab)["text"]
    assert tab.go("puzzle").shown["title"] == title
    assert button(tab)["icon"] != "check"
    question = tab.go("puzzle").activity_screen.question
    give(tab, question, question.answer)
    assert button(Tab(tab.storage, child=tab.child))["icon"] == "check"
    assert button(tab.be("Tom"))["icon"] != "check"
    monkeypatch.setattr("workshop.screens.pupil.home.date", SimpleNamespace(today=lambda: date.today() + timedelta(1)))
    assert button(tab.be("Léa"))["icon"] != "check"


def test_a_solved_puzzle_is_read_as_it_was_first_stored():
    record = Tab().session.school.roll.guest.record
    record.store.write({f"note:{record.owner}:puzzle": {"day": "2026-12-31"}})
    assert is_solved(record, date(2026, 12, 31))


def test_a_childs_start_loads_neither_the_desk_nor_an_activity():
    loaded = modules_at_start()
    screens = ("workshop.screens.leader", "workshop.screens.learn", "workshop.screens.play")
    others = (
        "workshop.teaching.kinds",
        "workshop.school.league",
        "workshop.storage.old_",
        "sqp_widgets.print",
        "numpy",
    )
    assert "workshop.screens.pupil.home" in loaded
    assert [name for name in loaded if name.startswith(screens + others)] == []


def test_every_activity_has_a_title_and_a_picture_and_every_lesson_is_listed(language):
    every_activity = [activity for kind in activities.KINDS for activity in activities.of_kind(kind)]
    assert emblem("no such drawing") not in map(activities.emblem, every_activity)
    titles = [activities.title(activity) for activity in every_activity]
    assert len(set(titles)) == len(titles) - 1  # the two opening examples share theirs
    assert set(activities.PRACTICE_OF) == {"cards", *SCRIPTS}
