from benchmarks.ladder import a_little_ahead
from workshop import bots
from workshop.teaching import ladder
from workshop.teaching.ladder import Duel, duel


def test_careful_beats_greedy_on_any_deals_although_the_first_may_be_close():
    seeds = range(1, 500, 50)
    assert {duel(bots.careful, bots.greedy, 3000, seed).outcome for seed in seeds} == {"won"}
    assert "close" in {duel(bots.careful, bots.greedy, ladder.STEP, seed).outcome for seed in seeds}


def test_half_a_head_is_not_enough():
    assert duel(a_little_ahead, *ladder.RUNGS["greedy"]).outcome == "close"


def test_the_verdict_agrees_with_the_figures_that_are_shown():
    assert Duel(8.54, 9.46, margin=0.4).outcome == "won"
    assert Duel(8.46, 9.44, margin=0.4).outcome == "close"
