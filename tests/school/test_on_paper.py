"""A class that works on paper is helped, and advised, by its paper scores."""

from tests.classroom.acting import shown
from tests.school.teacher import Laptop
from workshop.school.next_lesson import Revision, next_lesson, skill_to_practise
from workshop.teaching.entries import PaperScore
from workshop.teaching.levels import RECIPES


def test_poor_scores_ask_for_help_and_a_revision_until_a_better_one_is_noted():
    laptop = Laptop().enrol(["Ana", "Bob"])
    pupils = laptop.roll.pupils()
    for pupil in pupils:
        pupil.record.add("paper:compare", PaperScore("", 0, 5))
        pupil.record.add("paper:smallest_gap", PaperScore("", 0, 1))
    assert next_lesson(pupils, has_played=True) == Revision("smallest_gap", "stuck", 2, 104)
    assert "On paper: a third right, or fewer" in shown(laptop.lead("today"))
    for pupil in pupils:
        pupil.record.add("paper:smallest_gap", PaperScore("", 0, 4))
    assert "On paper" not in shown(laptop.lead("today"))


def test_a_child_who_does_well_on_every_sheet_practises_the_last_skill():
    [ana] = Laptop().enrol(["Ana"]).roll.pupils()
    for kind in RECIPES:
        ana.record.add(f"paper:{kind}", PaperScore("", 0, 6))
    assert skill_to_practise(ana) == list(RECIPES)[-1]
