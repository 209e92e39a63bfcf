from collections import Counter
from random import Random

import pytest

from benchmarks.pupils import good, guesser, share_who_master, standings
from workshop.teaching import record
from workshop.teaching.levels import RECIPES, recipes
from workshop.teaching.progress import MOST_ANSWERS, Progress


@pytest.mark.parametrize("kind", RECIPES)
def test_a_guesser_is_hardly_ever_marked_as_mastering_and_a_good_pupil_soon_is(kind):
    assert share_who_master(kind, guesser, 100, 600 if kind == "compare" else 101) < 0.01
    assert share_who_master(kind, good, 30, 100) >= 0.9


@pytest.mark.parametrize("up_to", [30, 104])
@pytest.mark.parametrize("kind", RECIPES)
def test_a_single_wrong_rule_is_never_mastery_and_is_named_within_ten_questions_that_show_it(kind, up_to):
    for rule in {trap for recipe in recipes(kind, up_to=up_to) for trap in recipe.traps}:
        for seed in range(5):
            shown, named = Counter(), False

            def follower(_tapped, by_rule, _rng, rule=rule, shown=shown):
                right, mistake = by_rule.get(rule, (True, None))
                shown[rule] += mistake == rule
                return right, mistake

            for standing in standings(kind, follower, Random(seed), 100, up_to):
                named |= standing.mistake == rule or (rule, standing.mistake) == ("costly_row", "shortest_row")
                assert standing.state != "mastered" and (named or shown[rule] < 10), (rule, seed)


def test_mastery_is_lost_and_only_so_many_answers_are_kept():
    progress, rng = Progress(), Random(0)
    *_, learnt = standings("heads", lambda *_: (True, None), rng, 120, 60, progress)
    assert str(learnt) == "Mastered, up to 60" and (len(progress.answers), progress.tries) == (MOST_ANSWERS, 120)
    forgetting = standings("heads", lambda *_: (False, None), rng, 4, 60, progress)
    assert [standing.state for standing in forgetting] == ["mastered", "mastered", "working", "stuck"]


def test_the_spreadsheet_and_the_parents_page_say_the_same(language):
    progress = Progress()
    list(standings("difference", lambda *_: (False, "counts_both_ends"), Random(0), 3, 30, progress))
    children, standing = [("<Léa>", {"difference": progress}), ("Tom", {})], progress.standing("difference")
    [row] = [row for row in record.rows(children) if row[4] == 3]
    assert (row[0], row[2:6], row[-1]) == ("<Léa>", [str(standing), 0, 3, 30], standing.question_that_helps)
    lea, tom = record.parents_pages(children).split("<section>")[1:]
    assert "&lt;Léa&gt;" in lea and standing.question_that_helps in lea and "Léa" not in tom
