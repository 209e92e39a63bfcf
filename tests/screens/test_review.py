from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pressing import cards_on, move_on, offered, press, said
from workshop import Board, Game, bots, play, review
from workshop.game.board import cheapest_row
from workshop.strategy.coach import advise
from workshop.strategy.review import Decision, that_mattered

FULL = Board([50, 55, 60, 66, 70], 10, 30, 95)


def one_turn(mine, theirs, board=FULL):
    game = Game("Ana", "Bo", board=board, hands=[mine, theirs])
    game.play(mine[0], "Ana"), game.play(theirs[0], "Bo")
    return Decision(game.round, 0, 0, ("Ana", "Bo"))


def test_a_bad_choice_is_told_from_bad_luck():
    rash = one_turn([71, 31, 11, 12], [96, 97, 98, 99])
    assert (rash.cost(71), rash.cost(31), rash.verdict, rash.wisest != 71) == (21, 0, "bad_choice", True)
    unlucky = one_turn([28, 94, 12], [27, 97, 98], Board([50, 55, 60, 66, 92], [8, 9, 10], [21, 23, 24, 26], 95))
    assert (unlucky.cost(28), unlucky.verdict) == (5, "bad_luck")
    saved_by_another = one_turn([73, 31, 11, 12], [71, 97, 98, 99])
    assert (saved_by_another.cost(73), saved_by_another.verdict) == (0, "got_away")
    assert that_mattered([one_turn([31, 32], [96, 97]), rash]) == [rash]


def test_what_was_wise_does_not_depend_on_what_the_others_held_or_played():
    assert one_turn([73, 31], [71, 97]).expected == one_turn([73, 31], [96, 5]).expected


def test_what_if_replays_the_turn_with_the_other_card(language):
    game = Game("Ana", bots.greedy, board=FULL, hands=[[71, 31], [96, 97]])
    game.play(71)
    screen = press(press(play(game), "look_back"), "try_card 31")
    assert 71 not in cards_on(screen) and 97 not in cards_on(screen)
    while offered(screen, "forward"):
        press(screen, "forward")
    assert {"en": "would have taken 0 heads", "fr": "aurait ramassé 0 tête"}[language] in said(screen)
    assert offered(press(screen, "close_child"), "play ") == ["play 31"]


def test_during_a_round_no_hidden_card_shows_and_afterwards_all_do():
    game = Game("Ana", "Bo", bots.greedy, seed=1, hand_size=4)
    table, screen = play(game), review(game)
    assert "Play a turn first" in said(screen)
    while len(game.round.turns) < 2:
        move_on(table)
    for _ in game.names:
        assert cards_on(press(screen, "next_player")) <= set(game.round.seen)
        assert "stays hidden" in str(screen.snapshot())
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
        decision = Decision(game.round, turn, 0, tuple(game.names))
        vars(decision)["expected"] = dict.fromkeys(view.hand, 0)  # so that no other card is clearly wiser
        advice, row = advise(view, decision.card).verdict, view.board.row_for(decision.card)
        if decision.verdict == "bad_luck":
            assert advice == "risky" and len(view.board[row]) < 5
        assert decision.verdict in {"safe": ("good", "no_choice"), "takes": ("small_price", "no_choice")}.get(
            advice, decision.verdict
        )


def test_a_card_that_was_sure_to_take_is_not_bad_luck():
    game = Game("Blue", bots.greedy, bots.greedy, variant="known_cards", rounds=1, seed=4)
    for card in (18, 14, 10, 26, 30, 32):
        game.play(card)
        if game.phase == "take":
            game.take(cheapest_row(game.board))
    assert advise(game.view("Blue"), 27).verdict == "takes"
    game.play(27)
    assert Decision(game.round, 6, 0, tuple(game.names)).verdict in ("small_price", "bad_choice")
