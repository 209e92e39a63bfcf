"""The stores, backups and homework that 0832174 wrote open whole: a teacher finds what that release showed her."""

import json
import shutil
from pathlib import Path

import pytest

from tests.classroom.conftest import reopen  # noqa: F401
from tests.pressing import offered, press
from tests.released import seen
from tests.web.tab import Tab
from workshop.hosts.notebook.session import Session

SAMPLES = Path(__file__).parents[1] / "samples/0832174"
SCHOOLS = json.loads(Path(__file__).with_name("0832174.json").read_bytes())["schools"]
ERASED_FOR_GOOD = "Hugo"


def browser_of(name):
    return Tab(json.loads((SAMPLES / f"{name}.json").read_bytes()))


def add(tab, *names):
    """Drop these files, and accept what is proposed."""
    return tab.open(*((SAMPLES / name).read_bytes() for name in names))


def roll_after_reload(tab):
    return Tab(tab.storage).session.school.roll


def assert_whole(roll, name):
    school = SCHOOLS[name]
    assert seen.groups(roll) == school["groups"]
    assert seen.bin_of(roll) == school["bin"]
    assert seen.child(roll.guest) == school["no_name"]
    assert not roll.store.damaged


def test_the_class_servers_store(reopen, tmp_path):  # noqa: F811
    shutil.copy(SAMPLES / "server.db", tmp_path / "class.db")
    for _ in range(2):
        school = reopen()
        assert_whole(school.roll, "server")
        assert seen.group_names(school.roll) == SCHOOLS["server"]["group_names"]
        assert [list(table.game.names) for table in school.current.tables] == SCHOOLS["server"]["tables"]


def test_a_notebooks_folder(tmp_path):
    folder = shutil.copytree(SAMPLES / "notebook", tmp_path / "folder")
    for _ in range(2):
        assert_whole(Session(folder).roll, "notebook")


@pytest.mark.parametrize("name", ["tablet", "ce2", "same-name"])
def test_the_one_files_storage(name):
    tab = browser_of(name)
    assert_whole(tab.session.school.roll, name)
    assert_whole(roll_after_reload(tab), name)


def test_the_leaders_code_and_her_refereed_game_are_still_there():
    tab = browser_of("tablet")
    assert offered(tab.go("results"), "try_code")
    assert not offered(tab.lead("results"), "try_code")
    assert offered(tab.go("referee:playing"), "take ")


@pytest.mark.parametrize("name", ["server", "tablet", "ce2", "same-name"])
def test_a_backup_on_a_new_device_once_and_twice(name):
    tab = Tab()
    for _ in range(2):
        assert_whole(roll_after_reload(add(tab, f"{name}.zip")), name)
    assert ERASED_FOR_GOOD not in str(tab.storage)


@pytest.mark.parametrize("name", ["tablet", "same-name"])
def test_a_backup_on_the_device_that_made_it(name):
    assert_whole(roll_after_reload(add(browser_of(name), f"{name}.zip")), name)


def test_homework_from_a_home_and_from_a_tablet_of_the_school():
    tab = add(browser_of("tablet"), "homework-from-home.json", "homework-from-school.json")
    [children] = seen.groups(roll_after_reload(tab))
    assert {name: child["scores"] for name, child in children.items()} == {
        "Léa": ["7/7"],
        "Tom": ["2/2", "2/2", "4/6"],
        "Zoé": ["3/3", "3/3", "6/6"],
    }
    assert children["Tom"]["note"] == "Counts well, and hurries."


def test_two_groups_of_one_name_can_each_be_opened():
    tab = browser_of("same-name").lead("groups")
    opened = {tab.session.school.current.id}
    for switch in offered(tab, "switch "):
        opened.add(press(tab.lead("groups"), switch).session.school.current.id)
    assert len(opened) == 3


@pytest.mark.parametrize("start", [lambda: browser_of("ce2"), lambda: add(Tab(), "ce2.zip")], ids=["store", "backup"])
def test_two_first_groups_that_share_no_pupil_stay_two_each_with_its_emma(start):
    tab = start()
    for _ in range(2):
        roll = roll_after_reload(add(tab, "cm1.zip"))
        assert seen.groups(roll) == SCHOOLS["ce2"]["groups"] + SCHOOLS["cm1"]["groups"]
        assert seen.group_names(roll) == ["CE2", "CM1"]
