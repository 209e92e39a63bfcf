"""What the record says of a child must be true."""

from collections import Counter
from random import Random

import pytest

from benchmarks.pupils import good, guesser, is_mastery, names_a_rule, share, standings
from workshop.teaching.levels import RECIPES, recipes
from workshop.teaching.progress import Progress


def knows(choices, _rng):
    return choices.right


def fails(choices, _rng):
    return choices.every[-1]


def after(progress, learner, questions, up_to=104):
    return list(standings(progress, learner, Random(0), questions, up_to))[-1]


@pytest.mark.parametrize("kind", RECIPES)
def test_a_guesser_is_said_neither_to_master_nor_to_follow_a_rule_and_a_good_pupil_soon_masters(kind):
    assert share(kind, guesser, 100, 300 if kind == "compare" else 20, is_mastery) <= 0.01
    assert share(kind, guesser, 20, 100, names_a_rule) < 0.05
    assert share(kind, guesser, 20, 30, lambda standing: standing.guesses) > 0.8
    assert share(kind, good, 30, 50, is_mastery) >= 0.9


@pytest.mark.parametrize("up_to", [30, 104])
@pytest.mark.parametrize("kind", RECIPES)
def test_a_single_wrong_rule_is_never_mastery_and_is_named_within_ten_questions_that_show_it(kind, up_to):
    for rule in {trap for recipe in recipes(kind, up_to=up_to) for trap in recipe.traps}:
        is_any_wrong_answer = rule == "costly_row"  # three rows in four: a guesser does that too
        for seed in range(2):
            shown, named = Counter(), is_any_wrong_answer

            def follower(choices, rng, rule=rule, shown=shown):
                shown[rule] += rule in choices.by_rule
                return rng.choice(choices.by_rule.get(rule, [choices.right]))

            for standing in standings(Progress(kind), follower, Random(seed), 60, up_to):
                named |= standing.mistake == rule
                assert standing.state != "mastered" and (named or shown[rule] < 10), (rule, seed, standing)


def test_each_range_is_judged_by_itself_and_the_highest_is_shown():
    large, small = Progress("compare"), Progress("compare")
    after(large, knows, 14), after(small, knows, 14, 30)
    assert str(after(large, knows, 1, 30)) == "Mastered, up to 104"
    assert str(after(small, knows, 1, 104)) == "Mastered, up to 30"
    struggling = after(small, fails, 6, 104)
    assert (str(struggling), struggling.stuck_at) == ("Mastered, up to 30", 104)


def test_a_bad_start_is_forgotten_and_so_is_mastery():
    progress = Progress("compare")
    assert after(progress, fails, 18).state == "stuck" and after(progress, knows, 16).state == "mastered"
    after(progress, knows, 5)
    forgetting = standings(progress, fails, Random(0), 4)
    assert [standing.state for standing in forgetting] == ["mastered", "mastered", "working", "stuck"]


@pytest.mark.parametrize("kind", RECIPES)
def test_the_way_to_mastery_is_never_longer_than_it_says_by_more_than_a_question(kind):
    progress = Progress(kind)
    after(progress, knows, 9)
    assert after(progress, knows, progress.gauges[104].steps_left + 1).state == "mastered"


def follows(rule):
    return lambda choices, rng: rng.choice(choices.by_rule.get(rule, [choices.right]))


@pytest.mark.parametrize(("learner", "questions"), [(fails, 1), (knows, 1), (knows, 70)])
def test_work_with_smaller_numbers_does_not_hide_a_named_mistake(learner, questions):
    progress = Progress("smallest_gap")
    assert after(progress, follows("nearest_number"), 12).mistake == "nearest_number"
    standing = after(progress, learner, questions, up_to=30)
    assert (standing.stuck_at, standing.mistake) == (104, "nearest_number")
    assert standing.state == ("mastered" if questions == 70 else "stuck")


@pytest.mark.parametrize("kind", ["compare", "difference", "smallest_gap"])
def test_trouble_ends_only_on_a_run_of_right_answers(kind):
    def learning(choices, rng):
        answers.append(choices.right if rng.random() < 0.55 else rng.choice(choices.every[1:]))
        return answers[-1]

    answers, recoveries, was_stuck = [], 0, False
    for standing in standings(Progress(kind), learning, Random(1), 300):
        if was_stuck and not standing.stuck_at:
            assert all(answer.right for answer in answers[-4:])
            recoveries += 1
        was_stuck = standing.stuck_at
    assert recoveries


def test_success_with_larger_numbers_ends_trouble_with_smaller_ones():
    progress = Progress("difference")
    assert after(progress, fails, 8, up_to=30).stuck_at == 30
    assert after(progress, knows, 1, up_to=104).stuck_at == 30
    assert after(progress, knows, 10, up_to=104).stuck_at is None


def test_the_first_answers_are_compared_with_the_latest_once_there_are_ten():
    progress = Progress("compare")
    after(progress, fails, 9)
    assert progress.trend is None
    after(progress, fails, 3)
    after(progress, knows, 16, up_to=60)
    at_first, lately = progress.trend.at_first, progress.trend.lately
    assert (at_first.right, at_first.tries, at_first.up_to) == (0, 10, 104)
    assert (lately.right, lately.tries, lately.up_to) == (10, 10, 60)


def test_a_child_who_nearly_always_turns_the_sign_round_is_not_said_to_guess():
    progress = Progress("compare")
    after(progress, knows, 1)
    assert after(progress, follows("turns_sign_round"), 8).state == "stuck" and not progress.standing.guesses
