import json
from random import Random

import pytest

from tests.pressing import press, said
from workshop import Board, api, exercise, series
from workshop.school.store import as_json
from workshop.support.locales import speaking
from workshop.support.records import decode
from workshop.teaching.entries import Answer, CodeTry, LevelChoice, Opening, PaperScore, as_entry, day_of
from workshop.teaching.levels import RECIPES
from workshop.teaching.question_data import QuestionData, SeriesData, wording
from workshop.teaching.series_work import answers_to, questions_in, state_of

ANSWER_ROW = ["0", 5, "twins", 104, True, False, True, True, 2, "swapped_digits", ""]
UNNAMED = {
    Answer: ANSWER_ROW,
    LevelChoice: ["0", 5, 2, 0],
    Opening: ["0", 5, 2, 104, 3, 4, "310", "", "{}"],
    CodeTry: ["0", 5, True, "def f(): 1", 1],
    PaperScore: ["0", 5, 7],
}


@pytest.mark.parametrize("kind", UNNAMED)
def test_a_row_that_names_no_kind_opens_whole_and_is_stored_with_its_kind(kind):
    entry = as_entry(UNNAMED[kind])
    stored = json.loads(as_json(entry))
    assert type(entry) is kind and stored[: len(UNNAMED[kind])] == UNNAMED[kind]
    assert type(as_entry(stored)) is kind and as_entry(stored) == entry
    assert as_entry([*UNNAMED[kind], entry.kind]) == entry


@pytest.mark.parametrize(
    "row",
    [[], "paper", ["paper"], ["0", 5, "7", 0, "paper"], ["0", 5, 7, -1, "paper"], ["0", 5, 7, 0, 0, "paper"], [[]]],
)
def test_any_other_row_is_refused(row):
    with pytest.raises(ValueError):
        as_entry(row)


def test_the_day_is_the_one_on_which_an_entry_was_made_whatever_its_order():
    noon = 1_800_014_400_000
    next_year = noon + 365 * 86_400_000
    assert day_of(PaperScore("0", next_year, 7, made_at=noon)) == day_of(PaperScore("0", noon, 7))


def states(title):
    entries = api._session().pupil.record.entries(f"series:{title}")
    return {question.wording: state_of(answers_to(question.key, entries)) for question in questions_in(entries)}


def test_a_question_keeps_its_answers_when_another_is_put_before_it():
    gap, sign = exercise("difference", cards=[38, 42]), exercise("compare", cards=[17, 71])
    press(press(series(gap, title="Monday"), "submit", answer="4"), "forward")
    press(series(sign, gap, title="Monday"), "give >", "give >")
    assert states("Monday") == {
        "What is the gap between 38 and 42?": "mastered",
        "Which sign goes between 17 and 71?": "stuck",
    }


def test_a_series_that_is_resumed_still_counts_its_earlier_questions():
    questions = [exercise("compare", cards=[17, card]) for card in (71, 72, 73)]
    press(series(*questions), "give <", "forward", "give >", "give <", "forward")
    resumed = series(*questions)
    resumed.resume(2)
    assert said(press(resumed, "give <", "forward")).endswith("2 of 3.") and resumed.finished == 3


def test_a_question_of_two_parts_is_right_first_time_only_if_both_are():
    right, wrong = Answer(*ANSWER_ROW), Answer(*ANSWER_ROW)._replace(right=False)
    assert state_of([right, wrong._replace(first=False), right._replace(first=False)]) == "working"
    assert state_of([right, right._replace(first=False), wrong]) == "mastered"


def test_a_lone_worded_question_is_recorded():
    press(exercise("question", text="Half of 14?", answer=7), "submit", answer="7")
    assert states("") == {"Half of 14?": "mastered"}


def test_the_wording_gives_the_position():
    question = exercise("best_card", board=Board(21, [33, 36], 60, 75), cards=[12, 47], others=[45, 46]).first
    assert wording(question).endswith("Rows: 21 / 33 36 / 60 / 75. Cards: 12 47. The others play: 45 46.")


def test_a_question_has_one_key_in_both_languages_and_whatever_its_hint():
    keys = set()
    for language, hint in (("fr", None), ("en", "Think")):
        with speaking(language):
            worded = exercise("question", text="1/2", answer=0.5, hint=hint)
            order = exercise("increasing_order", cards=[3, 1, 2])
            keys.add((QuestionData.of(worded.first).key, QuestionData.of(order.first).key))
    assert len(keys) == 1


def test_a_series_of_any_questions_travels_as_json():
    drawn = [recipe.draw(Random(1)) for recipes in RECIPES.values() for recipe in recipes]
    for question in [*drawn, exercise("question", text="?", answer="a", choices=["a", "b"], cards=[3]).first]:
        sent = as_json(SeriesData("Monday", (QuestionData.of(question),)))
        assert decode(SeriesData, json.loads(sent)).laid_out() == [question]


@pytest.mark.parametrize(
    "data", [QuestionData("nothing"), QuestionData("compare", cards=(3,)), QuestionData("row", cards=(3,), card=3)]
)
def test_data_that_makes_no_question_is_refused(data):
    with pytest.raises(ValueError):
        SeriesData("Monday", (data,)).laid_out()
