"""Tournaments with more bots than a table seats, and with players who answer from elsewhere."""

from collections import Counter, defaultdict
from itertools import combinations
from random import Random
from statistics import mean

import numpy as np
import pytest

from tests.strategy.remembering import planner
from workshop import GameError, bots, tournament
from workshop.strategy import results as results_module
from workshop.strategy.decisions import Decision
from workshop.strategy.engine import Tournament


def lowest(view):
    return view.hand[0]


def anything(view):
    return view.rng.choice(view.hand)


def tables_of(results):
    tables = defaultdict(list)
    for row in results.rows:
        tables[row["round"]].append(row["bot"])
    return list(tables.values())


@pytest.mark.parametrize(("count", "rounds", "table"), [(32, 200, None), (11, 7, None), (13, 1, 3), (3, 10, None)])
def test_each_bot_plays_the_rounds_asked_and_the_rows_give_its_mean(count, rounds, table):
    results = tournament(bots.greedy, *[bots.random] * (count - 1), rounds=rounds, table=table)
    assert Counter(row["bot"] for row in results.rows) == dict.fromkeys(results.names, rounds)
    means = [mean(row["heads"] for row in results.rows if row["bot"] == name) for name in results.names]
    assert list(results.mean_heads) == pytest.approx(means)
    assert results.ranking == sorted(results.names, key=lambda name: means[results.names.index(name)])
    assert {len(set(names)) for names in tables_of(results)[:-1]} == {table or min(count, 4)}


@pytest.mark.parametrize("count", [11, 32])
def test_all_pairs_meet_about_as_often_and_in_every_seat(count):
    results = tournament(*[bots.random] * count, rounds=200, seed=1)
    met = Counter(pair for names in tables_of(results) for pair in combinations(sorted(names), 2))
    assert len(met) == count * (count - 1) // 2
    assert max(abs(times - 600 / (count - 1)) for times in met.values()) < 4
    assert set(Counter((row["bot"], row["seat"]) for row in results.rows).values()) == {50}


@pytest.mark.parametrize("variant", ["classic", "known_cards", "draft"])
def test_every_bot_gets_the_same_cards(variant):
    def bot(view):
        return view.hand[0]

    bot.pick = lambda view: view.pool[-1]
    results = tournament(*[bot] * 7, table=3, rounds=6, hand_size=4, variant=variant, seed=1)
    assert len(set(results.mean_heads)) == 1 and results.mean_heads[0] > 0
    assert [line[0][:2] for line in results.table()[1:]] == ["1."] * 7


def test_a_function_scores_as_the_built_in_bot_that_it_calls():
    fast, slow = (
        tournament(bot, *[bots.random] * 11, rounds=10, seed=1) for bot in (bots.greedy, lambda view: bots.greedy(view))
    )
    assert fast.mean_heads == slow.mean_heads


def test_the_verdict_says_in_one_line_which_places_may_be_luck():
    results = tournament(*[bots.random] * 29, *[bots.greedy] * 3, rounds=2000, seed=1)
    assert results.verdict().startswith("In places 1 to 3 and 4 to 32, the order of neighbours may be luck.")
    assert [name[:6] for name in results.ranking[:4]] == ["greedy"] * 3 + ["random"]
    assert repr(results).splitlines()[2].startswith(f"1. {results.ranking[0]}")
    short = tournament(*[bots.random] * 28, *[bots.greedy] * 3, lambda view: view.hand[-1], rounds=400, seed=1)
    assert short.verdict().startswith("The best bot is probably among the first 3. In places 1 to 32")


def test_intervals_hold_the_truth_at_many_tables():
    trials = [tournament(*[bots.random] * 12, rounds=40, seed=seed) for seed in range(100)]
    assert 0.92 < np.mean([low < 12.13 < high for results in trials for low, high in results.intervals]) < 0.98
    assert np.mean([results.close_places() != [range(1, 13)] for results in trials]) < 0.05


def test_rows_past_their_limit_are_refused_and_not_kept(monkeypatch):
    monkeypatch.setattr(results_module, "MOST_ROWS", 40)
    assert len(tournament(lowest, lowest, rounds=20).rows) == 40
    results = tournament(lowest, lowest, rounds=21)
    with pytest.raises(GameError, match=r"up to 20\srounds"):
        _ = results.rows
    assert results.tables == ()


@pytest.mark.parametrize("variant", ["classic", "draft"])
@pytest.mark.parametrize("count", [3, 9])
def test_players_elsewhere_get_the_results_of_one_process(count, variant):
    options = {"rounds": 9, "seed": 1, "hand_size": 4, "variant": variant, "table": 3}
    here = tournament(bots.greedy, *[anything] * (count - 1), **options)
    run = Tournament(dict.fromkeys(here.names) | {"greedy": bots.greedy}, **options)
    for batch in run.batches(step=6):
        for decision in batch.values():
            far = Decision(decision.kind, decision.view, decision.card)
            far.ask(anything)
            decision.accept(far.answer)
    assert run.results.rows == here.rows


@pytest.mark.parametrize("count", [4, 13])
def test_players_elsewhere_meet_each_round_from_start_to_end(count):
    planners = {str(n): planner() for n in range(count)}
    run = Tournament(dict.fromkeys(planners), rounds=6, table=4, fresh_deals=True)
    for batch in run.batches(step=4):
        for name, decision in batch.items():
            decision.ask(planners[name])
    assert run.results.rounds == 6


@pytest.mark.parametrize("variant", ["classic", "known_cards", "draft"])
@pytest.mark.parametrize("count", [2, 13])
def test_a_bot_that_plans_its_hand_scores_as_one_that_needs_no_memory(count, variant):
    remembers, forgets = (
        tournament(bot, *[anything] * (count - 1), rounds=6, hand_size=5, variant=variant, seed=1)
        for bot in (planner(), lambda view: view.hand[-1])
    )
    assert remembers.mean_heads == forgets.mean_heads


def test_all_players_are_asked_together_and_silence_or_cheating_gets_a_stand_in():
    run = Tournament(dict.fromkeys(map(str, range(32))), rounds=20, fresh_deals=True)
    batches = run.batches(step=20)
    first = next(batches)
    assert len(first) >= 24 and all(decision.view.me == name for name, decision in first.items())
    decision = next(iter(first.values()))
    with pytest.raises(GameError, match="not in this hand"):
        decision.accept(decision.view.unseen[0])
    assert decision.answer is None and len(list(batches)) <= 600 and run.results.rounds == 20


@pytest.mark.parametrize("count", [2, 4, 13])
@pytest.mark.parametrize("fresh", [True, False])
def test_fresh_deals_are_never_seen_twice_and_views_do_not_give_them_away(count, fresh):
    run = Tournament(dict.fromkeys(map(str, range(count))), rounds=8, seed=1, fresh_deals=fresh)
    asked = [batch["0"].view for batch in run.batches(step=8) if "0" in batch]
    views = [view for view in asked if not view.history]
    assert (len({view.board for view in views}) == 8) == fresh
    secret = Random("1 tournament").getrandbits(64)
    assert (0 <= (views[0].salt >> 16) - secret < 100) != fresh


def test_pandas_reads_the_rows_back_from_the_file(language, tmp_path):
    import pandas

    def zoé(view):
        return view.hand[0]

    results = tournament(zoé, bots.random, rounds=4, seed=1)
    results.to_csv(tmp_path / "rows.csv")
    read = pandas.read_csv(tmp_path / "rows.csv", sep={"fr": ";", "en": ","}[language])
    assert read.to_dict("records") == results.rows
    for path in (3, "", tmp_path):
        with pytest.raises(GameError):
            results.to_csv(path)
