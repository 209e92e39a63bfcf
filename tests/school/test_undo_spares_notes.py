"""The line for the parents is no step of its own, so undoing the drop before it must not take it away."""

from tests.pressing import press
from tests.school.teacher import Laptop


def note_after_undoing(laptop, name):
    [pupil] = [pupil for pupil in laptop.roll.pupils() if pupil.name == name]
    laptop.school.office.edit([pupil], note="Well done")
    return laptop.undo().reloaded().roll.everyone[pupil.id].profile


def test_a_pupil_whom_the_drop_changed_keeps_her_line():
    laptop = Laptop().enrol(["Ana", "Bob"], "CE2")
    other = Laptop().open(laptop.backup())
    press(other.page_of("Ana"), "set_range 30")
    ana = note_after_undoing(laptop.open(other.backup()), "Ana")
    assert (ana.note, ana.up_to) == ("Well done", 104)


def test_a_pupil_whom_the_drop_brought_stays_with_her_line():
    laptop = Laptop().enrol(["Ana", "Bob"], "CE2").open(Laptop().enrol(["Cy", "Di"], "CM1").backup())
    assert note_after_undoing(laptop, "Cy").note == "Well done"
    assert laptop.classes()["CM1"] == {"Cy": 0}
