"""What the desk says of the class is true, and what the teacher types there is saved."""

import csv
from datetime import date
from random import Random
from time import time

import pytest

from tests.classroom.acting import (
    answer_rightly,
    answer_wrongly,
    arrive,
    cell,
    downloads,
    named,
    open_pupil,
    paste,
    rows_of,
    shown,
    tablet,
    text_of,
    tiles,
    turn_to,
    type_in,
)
from tests.classroom.term import morning, practise, save
from tests.leading.choosing import ask, send
from tests.pressing import cards_on, give, offered, press, said
from tests.web.tab import CODE, Tab
from workshop.school import marks
from workshop.screens.leader.dashboard import Dashboard
from workshop.screens.leader.pages import PAGES
from workshop.teaching.entries import Answer, CodeTry
from workshop.teaching.progress import Progress

TABS = ["Today", "Teach", "Results", "Pupils and groups", "Data"]
HEADS_AT_HOME = "homework:60:exercise:heads"


def exported(desk, what):
    [content] = downloads(press(turn_to(desk, "export"), f"export_{what}")).values()
    return content.decode("utf-8-sig")


def table(desk, what="results"):
    return list(csv.DictReader(exported(desk, what).splitlines()))


def work(pupil, kind, skill, questions, weeks_ago=0, homework=""):
    answers = practise(pupil, Progress(kind), skill, Random(0), questions)
    save(pupil, f"exercise:{kind}", answers, morning(weeks_ago), homework)


def add_group(school, name, *names):
    group = school.office.name_group(name)
    return [school.roll.add(one, group) for one in names]


def notices(screen):
    return text_of(screen.snapshot()["adult"]["notices"])


def test_the_tabs_are_the_same_in_the_one_file_and_on_the_dashboard(desk):
    for screen in (desk, Tab().lead("leader")):
        assert [tab["text"] for tab in screen.snapshot()["adult"]["tabs"]] == TABS
    for page in PAGES:
        snapshot = turn_to(desk, page).snapshot()
        assert snapshot["title"] and snapshot["say"] and desk.name == page


# Who needs me


def test_children_with_one_mistake_are_gathered_and_sent_their_exercise(school, desk):
    ada, bob, cy = arrive(school, "Ada", "Bob", "Cy")
    send(turn_to(desk, "activities"), "exercise:smallest_gap")
    for device in (ada, bob):
        standing = answer_wrongly(device, device.activity_screen, 4).activity_screen.progress.standing
    [(need, names, _)] = rows_of(turn_to(desk, "today"), "needs")
    assert standing.mistake == "nearest_number" and names == "Ada Bob"
    assert standing.trouble in need and standing.question_that_helps in need and "up to 104" in need
    assert tiles(desk)["Ada"] == ("stuck", "Stuck: Smallest gap") and tiles(desk)["Cy"] == ("here", "Smallest gap")

    press(open_pupil(desk, "Ada"), "set_range 30", "set_aloud True", "show_again")
    assert [row[1] for row in rows_of(desk, "needs")] == ["Ada", "Bob"]
    send(turn_to(desk, "activities"), "exercise:compare")
    press(turn_to(desk, "today"), f"send_exercise smallest_gap 30 {ada.pupil.id}")
    assert (ada.activity_screen.kind, cy.activity_screen.kind) == ("smallest_gap", "compare") and max(
        cards_on(ada)
    ) <= 30
    assert [device.snapshot()["aloud"] for device in (ada, bob)] == [True, False]
    [sheet] = downloads(press(desk, "print_sheet smallest_gap 30 nearest_number")).values()
    assert b"Smallest gap" in sheet


def test_trouble_outlasts_the_day_and_a_question_for_all_with_smaller_numbers(school, desk):
    hugo, _ = arrive(school, "Hugo", "Ada")
    work(hugo.pupil, "smallest_gap", 1, 12, weeks_ago=3)
    school.office.edit([named(school, "Ada")], up_to=30)
    ask(turn_to(desk, "activities"), "smallest_gap")
    question = school.current.poll.question
    give(hugo, question, next(row for row in "ABCD" if not question.is_right(row)))
    assert hugo.pupil.record.progress("smallest_gap").latest.up_to == 30
    assert [row[1] for row in rows_of(turn_to(desk, "today"), "needs")] == ["Hugo"]
    assert cell(turn_to(desk, "results"), "Hugo", "smallest_gap")[1] == "Stuck"
    [row] = [row for row in table(desk) if row["Mistake that comes back"]]
    assert (row["Name"], row["State"], row["Numbers up to"]) == ("Hugo", "Stuck", "104")
    adas_page, hugos_page = exported(desk, "parents_pages").split("<section>")[1:]
    assert "Needs a hand" in hugos_page and row["Question that helps"] in hugos_page and "Needs" not in adas_page


def test_a_pupil_who_is_stuck_in_code_is_a_need_and_her_function_is_on_her_page(school, desk):
    [ada] = arrive(school, "Ada")
    for n in range(5):
        ada.pupil.record.add("code:code_heads", CodeTry("", 0, False, f"def heads(card): return {n}"))
    assert "Stuck in code" in rows_of(desk, "needs")[0][0]
    assert "return 4" in text_of(open_pupil(desk, "Ada").snapshot()["main"])
    assert (table(desk)[-1]["State"], table(desk)[-1]["Questions or tries"]) == ("Stuck", "5")


def test_she_sees_who_has_not_answered_and_the_projector_names_them_only_if_she_asks(school, desk):
    ada, _, cy = arrive(school, "Ada", "Bob", "Cy")
    school.devices.connect(cy.device, -1)
    ask(turn_to(desk, "activities"), "smallest_gap")
    press(ada, "give A")
    assert "Bob" not in str(desk.snapshot())
    assert text_of(press(desk, "toggle_names").snapshot()["side"][-1]) == "Bob"
    assert "Still to answer: Bob." in shown(turn_to(desk, "today"))
    assert [text for _, text in tiles(desk).values()] == ["Has answered", "Has not answered", "Disconnected"]
    assert "Bob" not in str(ask(turn_to(desk, "activities"), "heads").snapshot())


def test_on_a_hub_a_pupil_in_a_notebook_is_not_like_one_who_never_came(reopen):
    school = reopen(on_hub=True)
    for name in ("Ada", "Bob", "Cy"):
        school.admit(name, name, "Owls", "en")
    tablet(school, "Ada")
    school.devices.note_page("Bob", "5")
    assert [state for state, _ in tiles(Dashboard(school, ["Owls"])).values()] == ["here", "working", "absent"]


# Results


def test_progress_shows_in_the_grid_the_csv_her_page_and_the_parents_page(school, desk):
    ada = named(paste(desk, "Ada").school, "Ada")
    work(ada, "compare", 0, 12, weeks_ago=9)
    work(ada, "compare", 1, 16)
    assert cell(turn_to(desk, "results"), "Ada", "compare")[0] == "0 → 10/10"
    assert (
        "Not started on screen: Increasing order" in text_of(desk.snapshot()["foot"])
        and len(rows_of(desk, "dense")[0]) == 2
    )
    [(_, _, at_first, lately)] = rows_of(open_pupil(desk, "Ada"))
    assert at_first.startswith("0 of 10") and lately.startswith("10 of 10")
    assert list(table(desk)[0].values())[-4:] == ["0", "10", "10", "10"]
    page = exported(desk, "parents_pages")
    assert "At first: 0 of 10" in page and "Lately: 10 of 10" in page and "16 of 28" not in page


def test_the_parents_are_told_when_the_later_score_was_with_smaller_numbers(school, desk):
    ada = named(paste(desk, "Ada").school, "Ada")
    work(ada, "difference", 0, 10, weeks_ago=9)
    school.office.edit([ada], up_to=30)
    work(ada, "difference", 1, 20)
    page = exported(desk, "parents_pages")
    assert "0 of 10 with numbers up to 104" in page and "10 of 10 with numbers up to 30" in page
    assert "Needs a hand with numbers up to 104" in page
    assert cell(turn_to(desk, "results"), "Ada", "difference")[1] == "Mastered up to 30, stuck up to 104"


def test_a_series_shows_each_question_by_its_wording(school, desk):
    ada = named(paste(desk, "Ada").school, "Ada")
    for key, wording, right in (("a", "How many heads has 55?", False), ("b", "And 11?", True)):
        answer = Answer("", 0, "1", 104, True, False, right, False, 0, "", "", question=key, wording=wording)
        ada.record.add("series:Monday", answer)
    press(turn_to(desk, "results"), "choose_section", section="1")
    assert rows_of(desk, "wordings") == [["No. 1", "How many heads has 55?"], ["No. 2", "And 11?"]]
    assert [cell(desk, "Ada", f"No. {n}")[1] for n in (1, 2)] == ["Not found", "Right at the first try"]
    assert table(desk)[-2]["Skill"] == "Monday, question 1 — How many heads has 55?"


def test_results_cover_one_group_or_all_and_files_are_named_after_it(school, desk):
    school.office.name_group("Foxes / 2", school.current.id)
    for name in ("Emma", "=Tom"):
        school.roll.add(name, school.current.id)
    add_group(school, "Owls", "Emma", "Ana")
    assert list(downloads(press(turn_to(desk, "export"), "export_results"))) == [f"Foxes-2-results-{date.today()}.csv"]
    press(turn_to(desk, "results"), "choose_scope", scope="1")
    assert {row[0] for row in rows_of(desk, "dense")} == {"Ana", "Emma (Foxes / 2)", "Emma (Owls)", "=Tom"}
    assert {(row["Name"], row["Group"]) for row in table(desk)} >= {("Ana", "Owls"), ("'=Tom", "Foxes / 2")}
    assert next(iter(downloads(desk))).startswith("The-whole-class-")
    assert exported(desk, "parents_pages").count("<section>") == 4


def test_the_tables_scores_say_whose_table_it_was_and_name_a_child_who_was_moved(reopen):
    school = reopen(on_hub=True)
    for name, group in (("Ada", "Owls"), ("Bob", "Owls"), ("Cy", "Foxes"), ("Di", "Foxes")):
        school.admit(name, name, group, "en")
        tablet(school, name)
    for group in ("Owls", "Foxes"):
        press(Dashboard(school, [group]), "show tables", "seat tables")
    school.admit("Ada", "Ada", "Foxes", "en")
    desk = press(turn_to(Dashboard(school, ["Owls", "Foxes"]), "export"), "choose_scope", scope="1")
    seats = {(row["Group"], row["Game table"], row["Player"]) for row in table(desk, "scores")}
    assert seats >= {("Owls", "1", "Ada"), ("Owls", "1", "Bob"), ("Foxes", "1", "Cy"), ("Foxes", "1", "Di")}


def test_homework_shows_who_has_handed_in_and_the_same_set_again_is_other_homework(school, desk):
    paste(desk, "Ada\nBob\nCy")
    ada, bob, cy = school.current.pupils
    work(bob, "heads", 1, 10, weeks_ago=9, homework=HEADS_AT_HOME)
    work(ada, "heads", 1, 4, weeks_ago=1, homework=HEADS_AT_HOME)
    work(ada, "heads", 0, 6, homework=HEADS_AT_HOME)
    work(cy, "heads", 1, 10)
    rows = rows_of(turn_to(desk, "handed_in"), "handed-in")
    assert [row[1:] for row in rows] == [["1 of 3", "Bob Cy", "Ada 4/10"], ["1 of 3", "Ada Cy", "Bob 10/10"]]
    assert "Not handed in: Bob Cy" in shown(turn_to(desk, "today"))


# A child's page


def test_her_name_opens_her_page_from_anywhere_and_closing_it_goes_back(school, desk):
    [hugo] = arrive(school, "Hugo")
    work(hugo.pupil, "smallest_gap", 1, 12, homework="homework:104:exercise:smallest_gap")
    for page in ("today", "results", "handed_in", "pupils"):
        before = turn_to(desk, page).snapshot()["title"]
        assert open_pupil(desk, "Hugo").snapshot()["title"] == "Hugo"
        assert press(desk, "show_again").snapshot()["title"] == before
    press(open_pupil(desk, "Hugo"), "put_in_bin", "agree")
    assert "Hugo" not in str(desk.snapshot()["main"]) and desk.snapshot()["title"] != "Hugo"


def test_the_line_for_the_parents_is_saved_as_it_is_typed_for_the_child_on_screen(school, desk, reopen):
    paste(desk, "Ada\nBob")
    ada, bob = school.current.pupils
    type_in(open_pupil(desk, "Ada"), {f"note {ada.id}": "<b>Well done"})
    [page] = downloads(press(desk, "print")).values()
    assert b"&lt;b&gt;Well done" in page and page.count(b"<section>") == 1
    press(desk, f"open_pupil {bob.id}", **{f"note {ada.id}": "<b>Well done"})
    school = reopen()
    assert [named(school, name).profile.note for name in ("Ada", "Bob")] == ["<b>Well done", ""]


# Paper scores


def paper(pupil, sheet="test:before"):
    return marks.mark(pupil.record, marks.sheet(sheet)).right


def test_each_paper_score_is_saved_at_its_key_and_one_refusal_loses_no_other(school, desk, reopen):
    turn_to(paste(desk, "Ada\nBob\nCy"), "paper")
    ada, bob, cy = (f"test:before {pupil.id}" for pupil in school.current.pupils)
    for typed in ({ada: "3"}, {bob: "1"}, {bob: "12"}, {cy: "5"}, {cy: "5/"}, {cy: " 5/6"}):
        type_in(desk, typed)
    assert "Bob: “12”" in said(desk) and "Bob: “12”" in said(turn_to(turn_to(desk, "today"), "paper"))
    press(desk, "choose_sheet", sheet="1", **{ada: "3", bob: "12", cy: " 5/6"})
    type_in(desk, {ada: "6"})  # from the sheet that was shown before
    school = reopen()
    pupils = [named(school, name) for name in ("Ada", "Bob", "Cy")]
    assert [paper(pupil) for pupil in pupils] == [3, None, 5]
    assert [paper(pupil, "compare") for pupil in pupils] == [None, None, None]


def test_a_paper_score_is_taken_back_and_a_box_left_alone_spares_another_windows(school, desk):
    turn_to(paste(desk, "Ada\nBob"), "paper").snapshot()
    ada, bob = school.current.pupils
    boxes = [f"test:before {pupil.id}" for pupil in (ada, bob)]
    type_in(turn_to(Dashboard(school), "paper"), {boxes[1]: "4"})
    type_in(desk, {boxes[0]: "2", boxes[1]: ""})
    assert (paper(ada), paper(bob)) == (2, 4)
    type_in(desk, {boxes[0]: "", boxes[1]: ""})
    press(turn_to(desk, "results"), "choose_section", section="1")
    assert [row[1] for row in rows_of(desk, "dense")] == ["–", "4/6"]
    assert "(4/6)" in exported(desk, "parents_pages")


def test_typing_counts_as_activity(monkeypatch):
    tab = paste(Tab().lead("pupils"), "Ada\nBob\nCy").go("paper")
    pupils = tab.session.school.current.pupils
    for number, pupil in enumerate(pupils, 1):
        monkeypatch.setattr("workshop.hosts.browser.session.time", lambda later=number * 600: time() + later)
        type_in(tab, {f"test:before {pupil.id}": str(number)})
    reloaded = Tab(tab.storage).session.school
    assert [paper(named(reloaded, pupil.name)) for pupil in pupils] == [1, 2, 3]


# The one file


@pytest.fixture
def forgotten(monkeypatch):
    """A device whose code was forgotten, and a function that shows it so many minutes later, after a reload."""
    tab = paste(Tab().lead("pupils"), "Ada\nBob")
    press(Tab(tab.storage, "results"), "forgot")

    def later(minutes):
        monkeypatch.setattr("workshop.screens.leader.lock.time", lambda: time() + minutes * 60)
        return Tab(tab.storage, "results")

    return later


def test_the_wait_for_a_forgotten_code_goes_on_while_the_device_sleeps(forgotten, monkeypatch):
    tab = forgotten(20)
    monkeypatch.setattr("workshop.hosts.browser.session.time", lambda: time() + 20 * 60)
    assert "40 min" in text_of(tab.ask().shown["main"])
    tab = forgotten(600)
    assert "multiplication" in said(press(tab, "choose_code", code="chouette", again="chouette"))
    assert offered(tab.lead("results"), "open_pupil") and offered(Tab(tab.storage, "results"), "try_code")


def test_a_childs_work_calls_the_wait_off_and_so_does_finding_the_code(forgotten):
    assert offered(press(forgotten(5), "stop_waiting"), "try_code")
    press(forgotten(0), "forgot").be("Ada").win()
    assert offered(forgotten(61), "try_code")


def test_the_desk_opens_on_work_that_only_the_browser_holds_and_one_tap_saves_it():
    tab = Tab().be("Ada").win()
    for address in ("leader", "five_lessons", "today"):
        assert "only in this browser" in notices(tab.lead(address))
    [name] = downloads(press(tab, "back_up"))
    assert name.endswith(".zip") and not notices(press(tab, "show teach"))
    answer_rightly(tab.be("Ada").go("exercise:heads"), tab.activity_screen)
    assert not downloads(press(tab.go("leader"), "back_up"))  # a child could have tapped it
    assert downloads(press(tab, "try_code", code=CODE))


def test_a_class_on_a_disk_is_not_asked_to_back_up(school, desk):
    [ada] = arrive(school, "Ada")
    answer_rightly(press(ada, "start exercise:heads"), ada.activity_screen)
    assert not notices(desk)
