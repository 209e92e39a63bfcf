import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pressing import cards_on, move_on, offered, press, said, walk
from workshop import Board, Game, bots, play, review, set_language
from workshop.game.board import cheapest_row
from workshop.game.refereed import Refereed
from workshop.strategy.coach import advise
from workshop.strategy.expert import expected_heads
from workshop.strategy.moments import moments_of
from workshop.strategy.review import PastChoice, WhatIf
from workshop.teaching.from_position import own_question

FULL = Board([50, 55, 60, 66, 70], 10, 30, 95)


def one_turn(mine, theirs, board=FULL):
    game = Game("Ana", "Bo", board=board, hands=[mine, theirs])
    game.play(mine[0], "Ana"), game.play(theirs[0], "Bo")
    return PastChoice(game.round, 0, 0)


def test_a_bad_choice_is_told_from_bad_luck():
    rash = one_turn([71, 31, 11, 12], [96, 97, 98, 99])
    assert (rash.taken, WhatIf(rash, 31).taken, rash.verdict, rash.wisest != 71) == (21, 0, "bad_choice", True)
    unlucky = one_turn([28, 94, 12], [27, 97, 98], Board([50, 55, 60, 66, 92], [8, 9, 10], [21, 23, 24, 26], 95))
    assert (unlucky.taken, unlucky.verdict) == (5, "bad_luck")
    saved_by_another = one_turn([73, 31, 11, 12], [71, 97, 98, 99])
    assert (saved_by_another.taken, saved_by_another.verdict) == (0, "got_away")


def test_what_was_wise_does_not_depend_on_what_the_others_held_or_played():
    assert one_turn([73, 31], [71, 97]).expected == one_turn([73, 31], [96, 5]).expected


def test_what_if_replays_the_turn_with_the_other_card(language):
    game = Game("Ana", bots.greedy, board=FULL, hands=[[71, 31, 32], [96, 97, 98]])
    game.play(71)
    screen = press(press(play(game), "look_back"), "try_card 31")
    assert 71 not in cards_on(screen) and 97 not in cards_on(screen)
    while offered(screen, "forward"):
        press(screen, "forward")
    assert {"en": "would have taken 0 heads", "fr": "aurait ramassé 0 tête"}[language] in said(screen)
    assert offered(press(screen, "close_child"), "play ") == ["play 31", "play 32"]


def test_during_a_round_no_hidden_card_shows_and_afterwards_all_do():
    game = Game("Ana", "Bo", bots.greedy, seed=1, hand_size=4)
    table, screen = play(game), review(game)
    assert "Play a turn first" in said(screen)
    while len(game.round.turns) < 2:
        move_on(table)
    for seat in range(3):
        assert cards_on(press(screen, f"follow {seat}")) <= set(game.round.seen)
        assert offered(screen, "try_typed") and not offered(screen, "open_puzzles")
    while game.phase != "round_over":
        move_on(table)
    assert len(offered(screen, "try_card")) == 4
    while game.past:
        game.undo()
    assert "Play a turn first" in said(screen)


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.sampled_from(["classic", "known_cards"]))
def test_bad_luck_is_never_what_the_coach_or_a_full_row_had_shown(seed, variant):
    views = []

    def me(view):
        views.append(view)
        return bots.random(view)

    game = Game(me, bots.greedy, bots.greedy, variant=variant, rounds=1, seed=seed)
    for turn, view in enumerate(views):
        decision = PastChoice(game.round, turn, 0)
        vars(decision)["expected"] = dict.fromkeys(view.hand, 0)  # so that no other card is clearly wiser
        advice, row = advise(view, decision.card).verdict, view.board.row_for(decision.card)
        if decision.verdict == "bad_luck":
            assert advice == "risky" and len(view.board[row]) < 5
        if advice == "safe":
            assert decision.verdict in ("good", "no_choice")
        if advice == "takes":
            assert decision.verdict in ("lowest_price", "fair_price", "no_choice")


@pytest.mark.parametrize(
    ("hand", "words"),
    [([2, 31], "31 took fewer heads in this turn"), ([2, 3], "no other card of this hand")],
)
def test_it_says_that_heads_had_to_be_taken_only_if_every_card_took_some(hand, words):
    game = Game("Ana", bots.greedy, board=Board(61, 12, 29, 93), hands=[hand, [97, 98]])
    game.play(2)
    game.take("A")
    screen = review(game)
    vars(screen.choice)["expected"] = dict.fromkeys(hand, 0)  # so that no other card is clearly wiser
    assert words in screen.wisdom()


@pytest.mark.parametrize(
    ("expected", "verdict", "comparison"),
    [
        (3.5, "d’habitude, il évite environ 2 têtes.", "environ 2 têtes de moins que le 62."),
        (4.2, "Un bon choix.", "à peu près autant que le 62."),
        (8.4, "Un bon choix.", "environ 3 têtes de plus que le 62."),
    ],
)
def test_what_was_wise_is_told_in_whole_heads(expected, verdict, comparison):
    set_language("fr")
    game = Game("Ana", bots.greedy, board=Board(61, 12, 29, 93), hands=[[62, 31], [97, 98]])
    game.play(62)
    screen = review(game)
    vars(screen.choice)["expected"] = {62: 5.0, 31: expected}
    assert screen.wisdom().replace("\xa0", " ").endswith(verdict)
    assert press(screen, "try_card 31").wisdom().replace("\xa0", " ").endswith(comparison)


def test_a_card_that_was_sure_to_take_is_not_bad_luck():
    game = Game("Blue", bots.greedy, bots.greedy, variant="known_cards", rounds=1, seed=4)
    for card in (18, 14, 10, 26, 30, 32):
        game.play(card)
        if game.phase == "take":
            game.take(cheapest_row(game.board))
    assert advise(game.view("Blue"), 27).verdict == "takes"
    game.play(27)
    assert PastChoice(game.round, 6, 0).verdict in ("lowest_price", "fair_price", "bad_choice")


def told(screen):
    while offered(screen, "forward"):
        press(screen, "forward")
    return said(screen)


def test_one_tap_at_the_referee_shows_the_take_from_its_start_and_any_card_can_be_tried():
    game = Refereed("Ana", "Bo", "Cy", board=FULL, hand_size=5)
    game.enter([11, 71, 96])
    screen = press(play(game), "look_back")
    assert said(screen).startswith("Bo played 71 and took 21 heads")
    assert cards_on(screen) == {*FULL.cards, 11, 71, 96}
    assert "would have taken 0 heads" in told(press(screen, "try_typed", card="31"))
    for card in ("96", "55"):
        assert "could not have been in this hand" in said(press(screen, "try_typed", card=card))
    assert "not a card" in said(press(screen, "try_typed", card="x"))
    assert game.totals == [0, 21, 0]


def test_a_turn_that_is_still_being_told_can_be_looked_at_and_a_finished_round_opens_on_its_dearest():
    game = Game("Ana", "Bo", board=FULL, hands=[[11, 12], [71, 96]], rounds=1)
    screen = press(play(game), "uncover 0", "play 11", "uncover 1", "play 71")
    assert said(press(screen, "look_back")).startswith("Bo played 71")
    told(press(screen, "close_child"))
    assert game.over and said(press(screen, "look_back")).startswith("Bo played 71")


def test_a_what_if_says_when_the_gain_comes_from_the_row():
    game = Game("Ana", bots.greedy, board=FULL, hands=[[2, 3, 31], [96, 97, 98]])
    game.play(2), game.take("A")
    screen = review(game)
    assert "The gain comes from row D, not from the card. With that row, 2 cost 2 heads" in told(
        press(screen, "try_card 3")
    )
    assert "gain" not in told(press(screen, "try_card 31")) and not offered(screen, "try_row")
    told(press(screen, "try_card 2"))
    assert "Had 2 taken row B, Ana would have taken 3 heads in this turn. In fact, it was 21" in told(
        press(screen, "try_row B")
    )


@pytest.mark.parametrize(("seats", "size"), [(2, 10), (4, 6), (14, 7)])
def test_a_round_leaves_puzzles_from_its_own_turns_with_one_best_first_card(seats, size):
    for seed in range(5):
        played = Game(*[bots.random] * seats, hand_size=size, rounds=1, seed=seed).round
        moments = moments_of(played)
        assert 1 <= len(moments) <= 3
        for moment in moments:
            [turn] = [n for n, moves in enumerate(played.turns) if moves[0].before.rows == moment.rows]
            assert any(set(moment.cards) <= set(PastChoice(played, turn, seat).hand) for seat in played.seats)
            question = own_question(moment.kind, Board(*moment.rows), None, moment.cards, moment.others)
            if moment.kind == "best_card":
                assert sum(question.check(card).correct for card in moment.cards) == 1


def test_puzzles_are_projected_with_no_names(language):
    game = Game("Anatole", "Bérénice", bots.random, bots.random, seed=1, rounds=1)
    screen = play(game)
    while not game.over:
        assert not offered(screen, "open_puzzles")
        move_on(screen)
    told(screen)
    for action in offered(press(screen, "open_puzzles"), "show_puzzle"):
        shown = str(list(walk(press(screen, action).snapshot())))
        assert "Anatole" not in shown and "Bérénice" not in shown and not offered(screen, "send_puzzle")


@pytest.mark.parametrize(("seed", "turn", "learning"), [(3, 4, True), (1, 7, False)])
def test_a_card_is_not_unwise_for_missing_a_bots_habit_nor_for_counting_on_it(seed, turn, learning):
    choice = PastChoice(Game(bots.random, bots.greedy, bots.greedy, seed=seed, rounds=1).round, turn, 0)
    harsher = expected_heads(choice._view(choice.before), learning)
    assert harsher[choice.card] - min(harsher.values()) >= 1.5 and choice.verdict == "good"
