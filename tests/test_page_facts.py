"""Each figure that a page states is found by running that page's own cells."""

import random
import re
from statistics import fmean

import pytest

from scripts import notebooks
from workshop import Game, bots, exercise, heads, paint_deck
from workshop.game.board import cheapest_row
from workshop.game.cards import DECK
from workshop.teaching.challenges import FEWEST_ROWS, RISKY_BOARD


class Page:
    def __init__(self, name):
        cells = notebooks.source_cells(name)
        self.sources = [cell.source for cell in cells if notebooks.is_pupils_code(cell)]
        self.text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        self.names = {}
        exec("from workshop import *", self.names)

    def run(self, words):
        """The value of the last line of the first cell that holds these words."""
        source = next(source for source in self.sources if words in source)
        *statements, last_line = source.splitlines()
        exec("\n".join(statements), self.names)
        return eval(last_line, self.names)

    def says(self, *sentences):
        return all(sentence in self.text for sentence in sentences)


@pytest.fixture(autouse=True)
def same_draws():
    random.seed(1)


def test_55_is_alone_on_a_diagonal_of_nine():
    page = Page("cards")
    assert repr(page.run("% 11")) == "<Deck True: 9, False: 95>"
    assert [card for card in DECK if card % 11 == 0 and heads(card) != 5] == [55]
    assert page.says("8 cards have 5 heads", "a diagonal, of 9 cards")


def test_four_cards_come_in_order_once_in_24():
    page = Page("increasing_order")
    page.run("import sample")
    assert fmean(page.run("deals =") for _ in range(10)) == pytest.approx(42, abs=5)
    assert page.says("once in 24, or about 42 times in 1,000")


def test_each_row_gets_its_slice():
    page = Page("smallest_gap")
    page.run("Board(")
    assert repr(page.run("paint_deck")) == "<Deck A: 43, B: 10, C: 22, D: 4, None: 21, refused: 4>"
    assert page.says("only 4 cards", "B gets 10 and row C gets 22", "it gets 43", "The 21 cards")


def test_a_card_is_low_once_in_5_whatever_the_deck():
    page = Page("low_card")
    assert page.run("low = 0") == pytest.approx(200, abs=35)
    page.sources = [source.replace("105", "11") for source in page.sources]
    assert page.run("low = 0") == pytest.approx(200, abs=35)
    assert page.says("once in 5, or about 200 times in 1,000")


def test_no_round_has_fewer_than_5_takes():
    page = Page("sixth_card")
    for _ in range(30):
        assert len(page.run("takes = 0").cards) <= 20
        assert page.names["takes"] >= 5
    assert page.says("at least 5 takes")


def test_the_first_try_at_the_rule_is_wrong_on_a_column_and_a_diagonal():
    page = Page("heads")
    page.run("def first_try")
    assert repr(page.run("paint_deck(first_try)")) == "<Deck 1: 84, 2: 20>"
    assert repr(page.run("!=")) == f"<Deck True: {10 + 9}, False: 85>"
    assert page.says("column of 10 mistakes", "holds 9 more")


def test_three_quarters_of_the_heads_fall_in_the_last_five_turns():
    early = late = 0
    for seed in range(60):
        game = Game(bots.greedy, bots.greedy, bots.careful, rounds=1, seed=seed)
        by_turn = [sum(move.heads for move in turn) for turn in game.round.turns]
        early += sum(by_turn[:5])
        late += sum(by_turn[5:])
    assert late / (early + late) == pytest.approx(0.75, abs=0.05)
    assert Page("game").says("about three quarters")


def test_the_chart_has_a_point_for_each_turn_and_follows_an_undo():
    page = Page("game")
    exec(next(source for source in page.sources if "def draw_scores" in source), page.names)
    page.run("HBox(")
    game, scores, chart = (page.names[name] for name in ("game", "scores", "chart"))
    first_picture = chart.value
    game.play(13)
    game.take(cheapest_row(game.board))
    assert scores == [[0, 0, 0], [1, 0, 0]] and chart.value != first_picture
    game.undo()
    game.undo()
    assert scores == [[0, 0, 0]] and chart.value == first_picture


def test_the_simulator_gives_the_figures_of_its_page_and_of_its_challenge():
    page = Page("variants")
    page.run("def one_round")

    def average(**rules):
        return fmean(page.names["one_round"](**rules) for _ in range(400))

    averages = [average(length=length) for length in (3, 4, 5, 6, 100)]
    assert averages == pytest.approx([14, 13, 12, 11, 6], abs=0.6)
    assert average(rows=FEWEST_ROWS - 1) > 8 > average(rows=FEWEST_ROWS)
    assert page.says("about 14, 13, 12 and 11 heads", "about 6 heads remain")


def test_19_cards_save_the_20_and_3_sink_the_75():
    page = Page("course")
    assert page.run("def takes") == RISKY_BOARD
    takes = page.names["takes"]
    assert "False: 19," in repr(paint_deck(lambda rival: takes(20, rival)))
    assert "True: 3," in repr(paint_deck(lambda rival: takes(75, rival)))
    assert page.run("def risk") == 59 and page.names["risk"](82) == 10
    assert page.says("19 cards save you", "Only 3 cards, 72, 73 and 74")


@pytest.mark.parametrize(
    ("law", "correct"),
    [
        (lambda sigma, n: sigma / n, False),
        (lambda sigma, n: sigma // n**0.5, False),
        (lambda sigma, n: 6 / n**0.5, False),
        (lambda sigma, n: (sigma**2 / n) ** 0.5, True),
    ],
)
def test_the_law_of_sampling_is_told_from_its_neighbours(law, correct):
    page = Page("sampling")
    page.names |= {"spread_of_means": law, "exercise": exercise}
    assert page.run(".check(").correct == correct


def test_the_twelve_calls_run_and_give_what_their_page_says(language):
    page = Page("calls")
    first_table = page.text.partition("##")[0]
    rows = re.findall(r"\| `([^`]+)` \|(.*)\|$", first_table, re.MULTILINE)
    assert len(rows) == 12
    for call, gives in rows:
        if "`" in gives:
            assert f"`{eval(call, page.names)!r}`" == gives.strip()
        else:
            exec(call, page.names)
