"""Work on its way between devices: backups, and homework."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.classroom.acting import answer_rightly, cell, downloads, drop, paste, say_who
from tests.classroom.conftest import desk, reopen, school  # noqa: F401
from tests.pressing import move_on, offered, press, said, walk
from tests.web.tab import Tab
from workshop.storage import backup

SAMPLES = Path(__file__).parents[1] / "samples"
OLD = (SAMPLES / "backup-v1.json").read_text("utf-8")


def class_of(names):
    return paste(Tab().lead("pupils"), names)


def progress(tab, name, kind):
    [pupil] = [pupil for pupil in tab.session.school.roll.pupils() if pupil.name == name]
    return pupil.record.progress(kind).right, pupil.record.progress(kind).tries


def exchange(*tabs):
    for tab in tabs * 2:
        tab.open(*(other.backup() for other in tabs))


def homework(address, name):
    tab = say_who(Tab({}, address.partition("#")[2]), name)
    answer_rightly(tab, tab.activity_screen.child, 2)
    [content] = downloads(press(tab, "close_child")).values()
    return content


def test_work_on_two_tablets_is_joined_once_and_what_the_teacher_set_holds():
    laptop = class_of("Léa\nTom")
    one, two = (Tab().open(laptop.backup()) for _ in range(2))
    one.be("Léa").win("compare", 6), two.be("Léa").win("compare", 5).be("Tom").win()
    press(laptop.lead("pupils"), "choose Léa", "set_range 30", "choose Léa", "choose Tom", "put_in_bin", "agree")
    exchange(one, two, laptop)
    for tab in (laptop, one, two):
        assert progress(tab, "Léa", "compare") == (11, 11) and tab.names() == ["Léa"]
        assert tab.be("Léa").go("exercise:heads").activity_screen.up_to == 30
    assert "Last backup made here" in str(laptop.lead("data").shown)


def test_a_game_begun_on_one_device_and_finished_on_another_is_finished_on_both():
    one = move_on(Tab().be("Léa").go("bot:random"))
    two = Tab().open(one.backup()).be("Léa").go("bot:random")
    while move_on(two):
        pass
    one.be("Léa").go("bot:random").go("")  # opened again, later
    exchange(one, two)
    for tab in (one, two):
        assert [game.over for game in tab.be("Léa").session.screen.tablet.pupil.record.games.values()] == [True]


def test_homework_comes_back_from_the_address_that_the_teacher_gave():
    laptop = paste(Tab(web="https://school.test/kit.html").lead("pupils"), "Chloé\nLéa M.\nLéa R.\nTom")
    press(laptop.go("homework"), "choose", activity="0", range="0")
    [address] = [part["text"] for part in walk(laptop.shown) if part.get("look") == "address"]
    assert address == "https://school.test/kit.html#en/homework:30:exercise:compare"
    assert "Children with new work: 1." in said(laptop.open(homework(address, "chloe")))
    assert cell(laptop.lead("results"), "Chloé", "compare")[0] == "2/2"
    assert laptop.be("Chloé").go("exercise:compare").activity_screen.progress.latest.up_to == 30


def test_homework_holds_that_child_alone_and_ends_by_itself():
    tab = Tab().be("Zoubida").win().be("Tom")
    tab = Tab(tab.storage, "homework:60:exercise:difference")
    assert not offered(tab, "play_with_no_name")
    [content] = downloads(answer_rightly(press(tab, "claim Tom"), tab.activity_screen.child, 10)).values()
    assert not any(word in content for word in (b"Zoubida", b"smallest_gap")) and len(content) < 5000


def test_homework_keeps_its_count_through_a_reload():
    tab = say_who(Tab({}, address := "en/homework:30:exercise:compare"), "Tom")
    answer_rightly(tab, tab.activity_screen.child, 2)
    assert "(2/10)" in str(press(Tab(tab.storage, address), "claim Tom").snapshot())


def test_a_backup_moves_between_the_one_file_and_the_dashboard(desk):  # noqa: F811
    tablet = class_of("Léa\nTom").be("Tom").win("heads", 2)
    press(drop(press(paste(desk, "Léa\nTom\nZoé"), "show data"), tablet.backup()), "accept_likely", "add_files")
    assert cell(press(desk, "show results"), "Tom", "heads")[0] == "2/2"
    [content] = downloads(press(desk, "show data", "back_up")).values()
    assert tablet.open(content).names() == ["Léa", "Tom", "Zoé"] and tablet.be("Tom").stars() == 2


def test_two_children_of_one_name_in_a_backup_are_not_both_taken_for_the_one_who_is_here():
    two = class_of("Emma\nTom")
    press(two, "choose Emma", "change_group", "pick A new group: Group 2", "agree")
    paste(press(two, "show groups", "switch Group 2"), "Tom\nSam")
    laptop = class_of("Emma\nTom\nSam").open(two.backup())
    assert sum(pupil.name == "Tom" for pupil in laptop.session.school.roll.pupils()) == 2


def with_answers(*records):
    """The old backup, with Léa's heads answered so. Each record is (answers kept, tries in all)."""
    for kept, tries in records:
        data, sample = json.loads(OLD), json.loads((SAMPLES / "progress-v2.json").read_bytes())
        answers = [sample["answers"][2] | {"recipe": "plain"}] * kept
        file = next(file for file in data["files"] if file["path"].endswith("progress/heads.json"))
        file["text"] = json.dumps(sample | {"answers": answers, "right": tries, "tries": tries})
        yield data


def test_an_old_backup_opened_twice_or_beside_the_device_that_made_it_doubles_nothing():
    early, late = with_answers((90, 90), (100, 150))
    tab = Tab({file["path"]: [file["text"], file["changed"]] for file in late["files"]})
    for data in (early, late, early):
        assert progress(tab.open(json.dumps(data)), "Léa", "heads") == (150, 150)
    assert sum("/game/" in path for path in tab.storage) == sum("/games/" in file["path"] for file in late["files"])


@pytest.mark.parametrize(("name", "stars"), [("backup-v1.json", 2), ("backup-v2.zip", 3), ("backup-v3.zip", 3)])
def test_each_sample_opens_whole(name, stars):
    tab = Tab().open((SAMPLES / name).read_bytes())
    assert tab.names() == ["Léa", "Tom"] and tab.be("Léa").stars() == stars
    assert len(offered(tab.go("bot:greedy"), "play ")) == 9


def zipped(name, content):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


def edited(old, new):
    content = ZipFile(SAMPLES / "backup-v2.zip").read(backup.INSIDE).decode()
    assert old in content
    return content.replace(old, new)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: "Léa;Tom", "neither a backup"),
        (lambda: (SAMPLES / "game-v1.json").read_bytes(), "neither a backup"),
        (lambda: zipped("list.xml", "x"), "neither a backup"),
        (lambda: OLD[:300], "incomplete"),
        (lambda: (SAMPLES / "backup-v2.zip").read_bytes()[:300], "incomplete"),
        (lambda: OLD.replace('"version":1', '"version":9', 1), "newer"),
        (lambda: OLD.replace("Tom", ""), "by hand"),
        (lambda: OLD.replace("525f1acda105/", "../"), "by hand"),
        (lambda: OLD.replace('"files":[', '"files":[7,'), "by hand"),
        (lambda: edited('"owner":"', '"owner":"../'), "by hand"),
        (lambda: edited('"entries":[', '"entries":[[1,2],'), "by hand"),
        (lambda: edited('"game":{', '"game":{"x":' + "[" * 5000 + "]" * 5000 + ","), "damaged"),
        (lambda: edited('"game":{', '"game":{"x":' + "[" * 500 + "]" * 500 + ","), "damaged"),
        (lambda: " " * 200_001, "too large"),
        (lambda: zipped(backup.INSIDE, " " * 2_000_000), "too large"),
    ],
)
def test_a_wrong_backup_is_refused_and_changes_nothing(content, cause, monkeypatch):
    monkeypatch.setattr(backup, "LARGEST_BACKUP", 200_000)
    monkeypatch.setattr(backup, "LARGEST_UNZIPPED", 1_000_000)
    tab = Tab().be("Zoé").win().lead("data")
    before = dict(tab.storage)
    assert cause in said(tab.open(content())) and tab.storage == before


def test_the_sample_of_homework_opens_whole():
    tab = class_of("Léa\nTom").open((SAMPLES / "homework-v1.json").read_bytes())
    assert progress(tab, "Tom", "compare") == (2, 2)


def test_the_sample_of_a_browsers_storage_opens_whole():
    tab = Tab(json.loads((SAMPLES / "school-v4.json").read_bytes()))
    assert tab.be("Léa").stars() == 3 and progress(tab, "Tom", "compare") == (2, 2)
    assert len(tab.session.school.bin.items()) == 2 and not tab.session.school.store.damaged
