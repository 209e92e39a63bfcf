"""Choosing an activity, and setting homework."""

from tests.classroom.acting import arrive, downloads
from tests.leading.choosing import send
from tests.pressing import offered, press, said, walk
from tests.web.tab import Tab
from workshop.school.host import with_tablets
from workshop.school.school import School
from workshop.screens.leader.dashboard import Dashboard
from workshop.storage.folder import BrowserFiles, FolderStore


def pictures(screen):
    return [(part["title"], part["picture"]) for part in walk(screen.snapshot()) if part.get("kind") == "stop"]


def live_school():
    return School(FolderStore(BrowserFiles()), with_tablets("http://127.0.0.1:8800"))


def test_each_topic_shows_once_with_its_picture_from_the_path():
    path = pictures(Tab())[:12]
    for desk in (Tab({}, "activities"), press(Dashboard(live_school()), "show teach", "show activities")):
        assert pictures(desk)[:-1] == path
        assert pictures(desk)[-1][0] == "The day’s puzzle"


def test_an_exercise_goes_to_the_screens_at_the_chosen_range():
    school = live_school()
    [ada] = arrive(school, "Ada")
    desk = Dashboard(school)
    desk.visit("activities/exercise:heads")
    press(desk, "choose_range", "send exercise:heads:30", range="1")
    assert (ada.activity_screen.kind, ada.activity_screen.up_to) == ("heads", 30)
    desk.visit("activities")
    send(desk, "lesson:low_card")
    assert ada.activity_screen.name == "low_card"


def test_the_dashboard_is_at_the_same_lesson_after_a_reload():
    school = live_school()
    press(Dashboard(school, key="window"), "show teach", "go five_lessons/4", "choose_range", range="0")
    assert Dashboard(school, key="window").address == "five_lessons/4/30"


def test_the_one_file_opens_a_topic_on_its_own_screen_and_comes_back_to_it():
    tab = press(Tab({}, "activities"), "choose_topic exercise:low_card", "project lesson:low_card", "turn_page")
    again = Tab(tab.storage, tab.address)
    assert again.session.screen.desk.teach.child.index == 1
    assert press(again, "go_back").address == "en/activities/exercise:low_card"


def test_she_is_told_first_that_the_file_is_too_large_for_a_portal():
    tab = Tab({}, "homework/exercise:heads/60")
    [notice] = [part for part in walk(tab.shown["main"]) if part.get("kind") == "notice"]
    assert "too large for most school portals" in notice["text"]
    [launcher] = downloads(tab).values()
    assert b"six-qui-prend.html#en/homework:60:exercise:heads" in launcher
    assert press(tab, *offered(tab, "visit print")).address == "en/print/exercise:heads/60"


def test_a_sites_address_is_checked_and_stays_as_it_was_typed():
    tab = press(Tab({}, "homework"), "save_site", site="school.test/kit.html")
    assert "starting with https://" in said(tab)
    assert "school.test/kit.html" in str(tab.shown)
    press(tab, "save_site", site=" https://school.test/kit.html#fr/ ")
    again = Tab(tab.storage, tab.address)
    assert "https://school.test/kit.html#en/homework:104:exercise:compare" in str(again.shown)
    assert not downloads(again)
