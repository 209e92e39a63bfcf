import copy
import random
from dataclasses import replace
from itertools import count
from unittest.mock import Mock
from urllib.request import urlopen
from xml.etree import ElementTree

import numpy as np
import pytest

from sqp_widgets.jupyter import progress_bar as progress
from workshop import Board, Game, GameError, bots, tournament
from workshop.strategy import engine
from workshop.strategy.results import Results, student
from workshop.support.locales import speaking


def lowest(view):
    return min(view.hand)


def anything(view):
    return view.rng.choice(view.hand)


def test_greedy_takes_the_known_figure_from_three_random_bots():
    results = tournament(bots.greedy, *[bots.random] * 3, rounds=50_001, seed=1)
    assert results.rounds == 50_001 and results.mean_heads[0] == pytest.approx(7.8, abs=0.1)
    assert sum(results.win_rates) == pytest.approx(1) and results.win_rates[0] > 0.35
    assert len(set(results.mean_heads)) == 4
    assert "greedy takes the fewest heads" in repr(results)


@pytest.mark.parametrize("variant", ["classic", "known_cards"])
def test_a_function_scores_as_the_built_in_bot_that_it_calls(variant):
    fast, slow = (
        tournament(bot, bots.greedy, bots.random, rounds=50, seed=1, variant=variant)
        for bot in (bots.careful, lambda view: bots.careful(view))
    )
    assert (fast.mean_heads, fast.win_rates, fast.intervals) == (slow.mean_heads, slow.win_rates, slow.intervals)


@pytest.mark.parametrize("built_in", [bots.greedy, bots.careful])
def test_beside_a_function_a_built_in_bot_plays_as_it_does_in_a_game(built_in):
    fast, slow = (tournament(lowest, bot, bot, rounds=60, seed=1) for bot in (built_in, lambda view: built_in(view)))
    assert [row["heads"] for row in fast.rows] == [row["heads"] for row in slow.rows]


def test_a_view_that_is_first_read_after_its_round_is_still_that_of_its_turn():
    early, late = [], []

    def spy(view):
        early.append(replace(copy.copy(view)))
        late.append(view)
        return view.hand[0]

    tournament(spy, bots.greedy, rounds=2, seed=1)
    assert late == early and [len(view.history) for view in late] == [*range(10)] * 2


def test_every_bot_gets_the_same_cards():
    results = tournament(lowest, lowest, lowest, rounds=30)
    assert len(set(results.mean_heads)) == 1 and "may be luck" in repr(results)


@pytest.mark.parametrize("variant", ["classic", "draft"])
def test_a_seed_repeats_it_on_a_machine_of_any_speed(monkeypatch, variant):
    def means(seed):
        return tournament(anything, bots.random, rounds=41, seed=seed, variant=variant).mean_heads

    first = means(1)
    monkeypatch.setattr(engine, "STEP", 0)
    assert first == means(1) != means(2)


@pytest.mark.parametrize("seed", range(5))
def test_a_bot_sees_what_it_would_see_in_a_game(seed):
    views = []

    def spy(view):
        views.append(copy.deepcopy(view))
        for turn in view.history:
            turn.clear()
        return max(view.hand)

    spy.take = lambda view, card: views.append(copy.deepcopy(view)) or "ABCD"[card % 4]
    results = tournament(spy, spy, spy, rounds=1, seed=seed)
    seen, views = views, []
    game = Game(spy, spy, spy, rounds=1, board=seen[0].board, hands=[view.hand for view in seen[:3]])
    assert [len(view.boards) for view in seen] == [len(view.history) for view in seen]
    assert seen[-1].boards[:9] == tuple(turn[0].before for turn in game.round.turns)[:9]
    assert seen == views and len({view.salt for view in seen}) == len(seen)
    assert results.mean_heads == tuple(game.scores.values())


def test_a_draft_deals_what_was_picked():
    def check(view):
        assert set(view.hand) <= set(view.picks[view.me]) and min(view.hand) > 80
        assert len(view.history) or not set(view.board.cards) & set(sum(view.picks.values(), ()))
        return view.hand[0]

    check.pick = lambda view: max(view.pool)
    assert tournament(check, check, rounds=20, variant="draft").rounds == 20


def test_intervals_hold_the_truth_19_times_in_20_and_luck_is_seldom_called_skill():
    trials = [tournament(*[bots.random] * 4, rounds=42, seed=seed) for seed in range(400)]
    assert 0.92 < np.mean([low < 12.13 < high for results in trials for low, high in results.intervals]) < 0.98
    assert np.mean([any(r.beats(a, b) for a in range(4) for b in range(4) if a != b) for r in trials[:200]]) < 0.08
    assert [student(0.05, freedom) for freedom in (4, 30, 1000)] == pytest.approx([2.776, 2.042, 1.962], rel=0.01)


def test_one_deal_proves_nothing():
    results = Results.empty(("a", "b"), 2, 2).plus(np.array([[0, 3], [30, 3]], np.uint8), np.array([[0, 0], [1, 1]]))
    assert (results.mean_heads, results.win_rates) == ((1.5, 16.5), (0.75, 0.25))
    assert results.intervals == ((0, 171), (0, 171)) and not results.beats(0, 1)


def test_an_interrupt_keeps_what_was_played():
    calls = count()

    def tired(view):
        if next(calls) >= 500:
            raise KeyboardInterrupt
        return lowest(view)

    results = tournament(tired, bots.greedy, seed=1)
    assert 0 < results.rounds <= 50 and f"stopped after {results.rounds}" in repr(results)
    assert "raise KeyboardInterrupt" in repr(results) and "More rounds" not in repr(results)
    with pytest.raises(KeyboardInterrupt) as caught:
        tournament(tired, bots.greedy)
    [shown] = caught.value._render_traceback_()
    assert "tired was choosing" in shown and "raise KeyboardInterrupt" in shown and "Traceback" not in shown


def test_a_print_in_a_bot_is_cut_short(capsys):
    tournament(lambda view: print(view.hand) or view.hand[0], bots.greedy, rounds=100)
    lines = capsys.readouterr().out.strip().splitlines()
    assert len(lines) == 22 and "not shown" in lines[-1]
    tournament(lambda view: print("x" * 999, end="") or view.hand[0], bots.greedy, rounds=100)
    assert len(capsys.readouterr().out) < 4200


@pytest.mark.parametrize("module", [random, np.random])
def test_a_seed_repeats_a_bots_own_luck_and_leaves_the_pupils_generator_alone(module):
    def gambler(view):
        return module.choice(view.hand)

    def means(seed):
        return tournament(gambler, bots.greedy, rounds=20, seed=seed).mean_heads

    module.seed(5)
    first, after = means(1), module.random()
    assert means(1) == first != means(2)
    module.seed(5)
    assert module.random() == after


def test_the_seeds_of_the_release_give_its_results():
    def means(*players, **options):
        return tournament(*players, seed=1, **options).mean_heads

    assert means(bots.greedy, bots.random, bots.random, rounds=20_000) == (7.42975, 12.93665, 12.93635)

    def wild(view):
        return anything(view)

    wild.take = lambda view, card: view.rng.choice("ABCD")
    assert means(lowest, wild, bots.random, bots.greedy, rounds=203)[:2] == (2815 / 203, 3718 / 203)
    assert means(wild, bots.greedy, bots.random, rounds=25, variant="draft", hand_size=4) == (3.72, 0.92, 2.36)


@pytest.mark.parametrize(("bot", "cause"), [(lambda view: 1 / 0, "divides by zero"), (lambda view: 105, "not a card")])
def test_a_failing_bot_is_reported_with_its_position(monkeypatch, bot, cause):
    drawn = []
    monkeypatch.setattr(progress, "show", drawn.append)
    with pytest.raises(GameError, match=cause) as caught:
        tournament(bots.greedy, bot)
    [view] = drawn
    assert isinstance(view.board, Board) and repr(view) in str(caught.value) and "<img" in view._repr_html_()


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        ([lowest], {}, "not 1"),
        ([lowest, "Blue"], {}, "'Blue' is not a bot"),
        ([lowest] * 11, {"table": 11}, "not enough cards"),
        ([lowest] * 3, {"table": 4}, "from 2 to 3"),
        ([lowest] * 3, {"table": "2"}, "table cannot be '2'"),
        ([lowest] * 100_000, {}, "2 to 200 bots"),
        ([lowest] * 2, {"rounds": 0}, "rounds cannot be 0"),
        ([lowest] * 2, {"rounds": 10**9}, "1 to 10000000"),
        ([lowest] * 2, {"hand_size": 2.5}, "cannot be 2.5"),
        ([lowest] * 2, {"variant": "junior"}, "no variant"),
        ([lowest] * 2, {"seed": "x"}, "seed"),
    ],
)
def test_refusals(players, options, cause):
    with pytest.raises(GameError, match=cause):
        tournament(*players, **options)


def test_built_in_bots_are_shown_in_french_and_keep_their_names_for_programs():
    def glouton(view):
        return lowest(view)

    with speaking("fr"):
        results = tournament(bots.greedy, bots.random, glouton, rounds=300, seed=1)
        assert {line[0][3:] for line in results.table()[1:]} == {"glouton 2", "hasard", "glouton"}
        assert results.verdict().startswith("glouton 2 ramasse") and results.ranking[0] == "greedy"


def test_names_stay_text(language):
    name = r"<b>$\oops{$"
    results = replace(tournament(lowest, bots.greedy, rounds=20, seed=1), labels=(name, "greedy"))
    assert "&lt;b&gt;$" in results._repr_html_() and "<b>$" not in results._repr_html_()
    plot = results.plot()
    assert plot._repr_png_().startswith(b"\x89PNG")
    assert "&lt;b&gt;$" in plot._repr_html_() and "<b>$" not in plot._repr_html_()
    assert ElementTree.fromstring(urlopen(plot.url()).read()).tag.endswith("svg")
    assert [bar.get_width() for bar in plot.figure.axes[0].patches] == sorted(results.mean_heads)
    assert "image/png" in plot._repr_html_()


def test_progress_shows_on_a_long_run_and_then_goes(monkeypatch, capsys):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr(progress, "PATIENCE", 0)
    tournament(lowest, lowest, rounds=10)
    first, *_, last, _ = capsys.readouterr().err.split("\r")
    assert first == "2\xa0rounds out of 10" and last.isspace()


@pytest.mark.parametrize("watched", [True, False])
def test_a_notebook_shows_a_bar_only_to_a_person_and_empties_it(monkeypatch, watched):
    display = Mock()
    monkeypatch.setattr("IPython.display.display", display)
    monkeypatch.setattr("IPython.get_ipython", lambda: Mock(parent_header={"content": {"allow_stdin": watched}}))
    monkeypatch.setattr(progress, "PATIENCE", 0)
    tournament(lowest, lowest, rounds=10)
    updates = [call.args[0] for call in display.return_value.update.call_args_list]
    assert display.call_count == watched
    assert not watched or ("<progress" in updates[0]["text/html"] and updates[-1] == {})
