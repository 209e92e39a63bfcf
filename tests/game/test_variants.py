from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workshop import Game, GameError, IllegalMove, Junior, bots
from workshop.game.junior import PILE, JuniorView


@pytest.mark.parametrize(("seats", "size", "top"), [(3, 10, 34), (4, 10, 44), (12, 8, 100)])
def test_with_known_cards_the_unseen_cards_are_the_others_hands(seats, size, top):
    game = Game(*map(str, range(seats)), variant="known_cards", hand_size=size)
    assert sorted(sum(map(game.hand, game.names), game.board.cards)) == list(range(1, top + 1))
    assert game.view("0").unseen == tuple(sorted(sum(map(game.hand, game.names[1:]), ())))


def test_a_draft_goes_in_turn_in_public_and_the_first_picker_moves_on():
    game = Game("Ana", "Bo", variant="draft", hand_size=1, seed=1)
    assert (game.phase, game.board, len(game.pool), game.waiting_for) == ("draft", None, 104, ["Ana"])
    game.pick(104)
    with pytest.raises(IllegalMove, match="104 has already been picked"):
        game.pick(104)
    with pytest.raises(IllegalMove, match="Bo must pick"):
        game.pick(5, "Ana")
    game.pick(103)
    assert (game.pool, game.view("Bo").picks) == ((), {"Ana": (104,), "Bo": (103,)})
    game.play(104, "Ana"), game.play(103, "Bo"), game.next_round()
    assert game.waiting_for == ["Bo"]


def test_the_junior_pile_spreads_its_six_animals_evenly():
    assert Counter(map(len, PILE)) == {1: 42, 2: 6, 3: 4}
    assert list(Counter(sum(PILE, ())).values()) == [11] * 6


def test_a_card_goes_where_it_adds_an_animal_or_anywhere_if_it_adds_none():
    cat, pig = ("cat",), ("pig",)
    assert JuniorView(cat, ((cat,), (pig,), (), (cat, pig))).allowed_rows == ("B", "C")
    assert JuniorView(cat, ((cat,),) * 4).allowed_rows == ("A", "B", "C", "D")


@given(st.integers(0, 10**6), st.randoms(use_true_random=False))
def test_a_junior_game_keeps_its_52_cards_and_the_most_wins(seed, rng):
    by_rows, by_cards = (Junior("Ana", bots.greedy, "Bo", seed=seed, count=count) for count in ("rows", "cards"))
    while by_rows.player:
        before, row = by_rows.rows, rng.choice(by_rows.allowed_rows)
        for forbidden in set("ABCD") - set(by_rows.allowed_rows):
            with pytest.raises(IllegalMove, match="adds no animal"):
                by_rows.place(forbidden)
        by_rows.place(row), by_rows.undo()
        assert by_rows.rows == before
        by_rows.place(row.lower()), by_cards.place(row)
        assert all(len(set(sum(stable, ()))) < 6 for stable in by_rows.rows)
    assert sum(by_cards.scores.values()) + sum(map(len, by_cards.rows)) == 52
    assert sum(by_rows.scores.values()) == sum(bool(move.taken) for move in by_rows.moves) > 0
    assert {by_rows.scores[name] for name in by_rows.winners} == {max(by_rows.scores.values())}


@pytest.mark.parametrize(("players", "options"), [("abcdef", {}), ("a", {}), ("ab", {"count": "heads"})])
def test_a_bad_junior_game_is_refused(players, options):
    with pytest.raises(GameError, match=r"2 to 5 players|'heads'"):
        Junior(*players, **options)
