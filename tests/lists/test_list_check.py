from tests.lists.scenes import SCHOOL, check
from tests.pressing import offered, press, said


def test_only_names_are_shown_until_the_teacher_asks_for_the_table():
    accepted = []
    screen = check(SCHOOL, accepted.append)
    assert "CE1 and CE2" in said(screen) and not offered(screen, "agree")
    assert "Asthme" not in str(screen.snapshot())
    press(screen, "toggle classes CE2", "toggle classes CE1", "agree", "correct")
    assert (accepted[0].names, accepted[0].class_name) == (["Tom", "Eva"], "CE1 + CE2")
    assert "rue Haute" not in str(screen.snapshot())
    press(screen, "tick 2 False", "agree")
    assert accepted[1].pupils == {"Eva": accepted[0].pupils["Eva"]}


def test_the_teacher_points_at_the_columns():
    screen = check("Nom\tPrénom\t\t\nVIDAL\tTom\tROUX\tTom\nLI\tEva\t\t")
    assert "which column" in said(screen) and not offered(screen, "agree")
    press(screen, "toggle first 3", "toggle first 1")
    assert "same name" in said(screen) and not offered(screen, "agree")
    assert press(screen, "toggle family 0", "toggle family 2").reading.names == ["Tom V.", "Tom R.", "Eva"]


def test_a_line_in_doubt_is_left_out_until_it_is_ticked():
    screen = check("Prénom;Note\nTom;12\nMoyenne;12\nMin;9\nMax;12")
    assert "“Min”" in said(screen) and screen.reading.names == ["Tom"]
    assert press(screen, "tick 5 True").reading.names == ["Tom", "Max"]
    assert not offered(press(screen, "tick 5 False", "tick 2 False"), "agree")


def test_the_teacher_says_which_word_is_the_first_name():
    screen = check("Tom Vidal\nTom Roux")
    assert not offered(screen, "agree")
    assert press(screen, "pick_word", word="1").reading.names == ["Tom V.", "Tom R."]


def test_a_file_that_cannot_be_opened_is_refused_on_the_screen():
    screen = check(b"%PDF-1.4")
    assert "not a list" in str(screen.snapshot()) and offered(screen) == ["list"]
