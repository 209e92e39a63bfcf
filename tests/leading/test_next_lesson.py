"""The lesson that the desk proposes, through a group's year."""

from random import Random

import pytest

from tests.classroom.term import morning, practise, save
from tests.pressing import offered, press
from tests.web.tab import Tab
from workshop.screens.leader.proposal import proposal
from workshop.teaching.entries import PaperScore
from workshop.teaching.levels import RECIPES
from workshop.teaching.progress import Progress


@pytest.fixture
def tab():
    tab = Tab()
    school = tab.session.school
    for name in ("Ada", "Bob", "Cy", "Di"):
        school.roll.add(name, school.current.id)
    return tab


@pytest.fixture
def room(tab):
    return tab.session.school.current


def work(pupils, kinds, skill=1, questions=2):
    for pupil in pupils:
        for kind in kinds:
            answers = practise(pupil, Progress(kind), skill, Random(1), questions)
            save(pupil, f"exercise:{kind}", answers, morning(1))


def test_a_new_group_starts_at_the_first_lesson_and_a_refereed_game_leads_to_the_second(tab, room):
    assert proposal(room).address == "five_lessons/1"
    press(tab.go("referee"), "toggle_name Ada", "toggle_name Bob", "start")
    assert proposal(room).address == "five_lessons/2"
    assert press(tab.go("leader"), *offered(tab, "prepare")).shown["title"] == "2. Compare and order"


def test_a_lesson_is_behind_once_half_the_group_has_worked_on_it_on_screen_or_on_paper(room):
    ada, bob, *_ = room.pupils
    work([ada], ["compare"])
    assert proposal(room).address == "five_lessons/2"
    save(bob, "paper:increasing_order", [PaperScore("", 0, 4)], morning(1))
    assert proposal(room).address == "five_lessons/3"


def test_trouble_that_many_share_comes_before_a_new_lesson(room):
    work(room.pupils[:1], ["difference"], skill=0, questions=10)
    assert proposal(room).address == "five_lessons/2"
    work(room.pupils[1:2], ["difference"], skill=0, questions=10)
    assert proposal(room).address == "activities/exercise:difference/104"
    assert proposal(room).why == "Pupils who are stuck on it: 2 of 4."


def test_in_week_six_it_is_the_first_skill_that_most_have_not_mastered(tab, room):
    work(room.pupils[:3], ["compare"], questions=25)
    work(room.pupils, ["increasing_order", "difference", "heads", "best_card"])
    assert proposal(room).title == "Go over “Increasing order”"
    assert "send" not in str(offered(press(tab.go("leader"), *offered(tab, "prepare"))))
    assert offered(tab, "project exercise:increasing_order")


@pytest.mark.slow
def test_a_group_that_has_mastered_everything_is_sent_to_the_puzzle(room):
    work(room.pupils[:3], RECIPES, questions=30)
    assert proposal(room).address == "activities/puzzle"
