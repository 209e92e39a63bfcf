import re
from xml.etree import ElementTree

import numpy as np
import pytest

from sqp_widgets import art
from workshop import Board, GameError, heads, paint_deck

SVG = "{http://www.w3.org/2000/svg}"
BOARD = Board(61, 27, 38, 22)


def tiles(function):
    """By card: its place, its paper, its ink and its label, as they are drawn."""
    found = {}
    for group in ElementTree.fromstring(paint_deck(function).svg()).iter(f"{SVG}g"):
        if (paper := group.find(f"{SVG}use")) is not None:
            number, label = (text.text for text in group.iter(f"{SVG}text"))
            x, y = map(int, re.findall(r"\d+", group.get("transform")))
            found[int(number)] = {"x": x, "y": y, "paper": paper.get("fill"), "ink": group.get("fill"), "label": label}
    return found


def luminance(colour):
    channels = [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    linear = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_the_cards_lie_ten_to_a_line_in_the_colours_of_their_families():
    drawn = tiles(heads)
    assert sorted(drawn, key=lambda card: (drawn[card]["y"], drawn[card]["x"])) == list(range(1, 105))
    assert drawn[1]["x"] == drawn[11]["x"] == drawn[101]["x"] and drawn[1]["y"] == drawn[10]["y"]
    for card, tile in drawn.items():
        assert (tile["label"], tile["paper"]) == (str(heads(card)), art.FAMILIES[heads(card)][0])


def test_a_refused_card_is_greyed_and_a_reader_is_told_of_every_card(language):
    drawn = tiles(BOARD.row_for)
    assert [drawn[card]["label"] for card in (21, 22, 23, 61, 62)] == ["None", "–", "D", "–", "A"]
    assert len({tile["paper"] for tile in drawn.values()}) == 6
    assert re.search(r"D → 4\xa0(cards|cartes) \(23, 24, 25, 26\)", paint_deck(BOARD.row_for)._repr_html_())


@pytest.mark.parametrize(
    ("function", "key"),
    [
        (lambda card: np.int64(card) > 100, "True: 4, False: 100"),
        (lambda card: 10 if card > 4 else -2, "-2: 4, 10: 100"),
        (lambda card: True if card > 4 else 1, "1: 4, True: 100"),
        (lambda card: [card % 2], "[0]: 52, [1]: 52"),
        (lambda card: None, "None: 104"),
        (lambda card: float("nan"), "nan: 104"),
        (lambda card: 10**5000, "…: 104"),
        (lambda card: card / 2, "0.5 … 5: 10, 5.5 … 10: 10"),
        (str, "others: 93"),
    ],
)
def test_any_value_is_counted(function, key):
    assert key in repr(paint_deck(function))
    assert len(tiles(function)) == 104


@pytest.mark.parametrize("function", [str, BOARD.row_for, *(lambda card, n=n: card % n for n in range(2, 13))])
def test_every_label_can_be_read_on_its_colour(function):
    for tile in tiles(function).values():
        dark, light = sorted([luminance(tile["ink"]), luminance(tile["paper"])])
        assert (light + 0.05) / (dark + 0.05) >= 4.5, tile


def test_text_stays_text():
    def markup(card):
        return '<b a="\x00">'

    assert tiles(markup)[1]["label"] == '<b a="…'
    assert "<b" not in paint_deck(markup)._repr_html_()


@pytest.mark.parametrize(
    ("function", "words"),
    [(7, "7 is not one"), (lambda board, card: 1, "is given one card"), (lambda card: BOARD.place(card, "E"), "'E'")],
)
def test_what_cannot_be_painted_gets_a_sentence(function, words):
    with pytest.raises(GameError, match=words):
        paint_deck(function)


def test_a_slip_in_the_function_is_not_taken_for_a_refusal():
    with pytest.raises(ZeroDivisionError):
        paint_deck(lambda card: 1 / (card - 50))
