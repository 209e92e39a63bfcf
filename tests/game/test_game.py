import random

import pytest

from workshop import Board, Game, GameError, IllegalMove, InvalidCard, bots


def set_game(*players, hands=((2, 65), (42, 70)), **options):
    return Game(*(players or ("Ana", "Bo")), board=Board(61, 27, 38, 22), hands=hands, **options)


def finish_round(game):
    while game.phase in ("draft", "choose", "take"):
        name = game.waiting_for[0]
        if game.phase == "draft":
            game.pick(game.pool[0])
        elif game.phase == "take":
            game.take("A")
        else:
            game.play(game.hand(name)[0], name)


def state(game):
    return game.rounds, game.phase, game.scores, len(game.past)


def test_the_deal_of_a_seed_is_frozen():
    game = Game("Ana", "Bo", seed=1, hand_size=4)
    assert (game.hand("Ana"), game.hand("Bo"), game.board.rows) == (
        (7, 23, 25, 48),
        (27, 75, 88, 100),
        ((67,), (8,), (44,), (32,)),
    )
    finish_round(game)
    game.next_round()
    assert game.hand("Ana") == (5, 66, 73, 99)


def test_a_turn_waits_for_everyone_then_for_the_low_card():
    game = set_game()
    game.play(42, "Bo")
    assert (game.phase, game.waiting_for, game.board) == ("choose", ["Ana"], Board(61, 27, 38, 22))
    game.play(2, "Ana")
    assert (game.phase, game.waiting_for) == ("take", ["Ana"])
    game.take("d")
    assert [move.reason for move in game.last_turn] == ["low_card", "fits"]
    assert (game.scores, game.hand("Ana"), game.winners) == ({"Ana": 5, "Bo": 0}, (65,), [])
    assert game.phase == "choose"  # the last card is played too


@pytest.mark.parametrize(("until", "phase"), [(4, "game_over"), (5, "game_over"), (6, "round_over")])
def test_a_total_reached_or_passed_ends_the_game_after_the_round(until, phase):
    game = set_game(until=until)
    game.play(2, "Ana"), game.play(42, "Bo"), game.take("D")
    assert game.phase == "choose"
    finish_round(game)
    assert (game.phase, game.winners) == (phase, ["Bo"] if phase == "game_over" else [])


def test_ties_share_the_win():
    game = set_game(hands=[[62], [40]], rounds=1)
    finish_round(game)
    assert game.winners == ["Ana", "Bo"]


@pytest.mark.parametrize("late", ["in the round", "between rounds"])
def test_a_timed_game_finishes_its_round_and_starts_no_other(late):
    game = Game("Ana", "Bo", minutes=5, hand_size=2)
    game.clock.began -= 301 if late == "in the round" else 0
    assert game.phase == "choose"
    finish_round(game)
    if late == "between rounds":
        assert game.phase == "round_over"
        game.clock.began -= 301
        game.next_round()
    assert (game.phase, len(game.rounds)) == ("game_over", 1)


def test_bots_play_by_themselves_and_are_numbered():
    game = Game(bots.greedy, bots.greedy, lambda view: view.hand[0], rounds=2, seed=4)
    assert (list(game.scores), game.phase) == (["greedy", "greedy 2", "bot"], "round_over")
    game.next_round()
    assert game.phase == "game_over"


def test_greedy_avoids_heads_then_takes_the_smallest_gap():
    board = Board([1, 2, 3, 4, 5], 27, 38, 60)
    game = Game(bots.greedy, "Bo", board=board, hands=[[6, 35, 41], [70, 71, 72]])
    game.play(70)
    assert game.last_turn[0].card == 41


def test_a_bot_sees_its_own_view_and_may_choose_its_row():
    views = []

    def spy(view):
        views.append(view)
        view.scores.clear()
        return view.hand[0]

    spy.take = lambda view, card: "d"
    game = set_game(spy, "Bo")
    game.play(42)
    assert game.scores == {"spy": 5, "Bo": 0}
    view = views[-1]
    assert (view.me, view.hand, view.history) == ("spy", (65,), ({"spy": 2, "Bo": 42},))
    assert view.seen == (2, 22, 27, 38, 42, 61)
    assert len(view.unseen) == 97 and 70 in view.unseen


@pytest.mark.parametrize(
    ("last_card", "words"),
    [
        (lambda view: 1 / 0, r"divides by zero.\nLine \d+"),
        (lambda view: 1, "1 is not in"),
        (lambda view: None, "return"),
    ],
)
def test_a_failing_bot_leaves_the_game_as_it_was(last_card, words):
    game = set_game("Ana", lambda view: 42 if len(view.hand) == 2 else last_card(view))
    before = state(game)
    with pytest.raises(IllegalMove, match=words):
        game.play(65)
    assert state(game) == before


@pytest.mark.parametrize(
    ("move", "kind", "words"),
    [
        (lambda game: game.play(105, "Ana"), InvalidCard, "105"),
        (lambda game: game.play(3, "Ana"), IllegalMove, "3 is not in this hand. Choose 2 or 65"),
        (lambda game: game.play(70, "Bo"), IllegalMove, "Bo has already chosen"),
        (lambda game: game.play(2), IllegalMove, "Ana or Bo"),
        (lambda game: game.play(2, "Cy"), IllegalMove, "'Cy'"),
        (lambda game: game.take("A"), IllegalMove, "Ana must choose a card"),
        (lambda game: game.pick(9), IllegalMove, "Ana must choose a card"),
        (lambda game: game.next_round(), IllegalMove, "Not now"),
    ],
)
def test_a_refused_move_changes_nothing(move, kind, words):
    game = set_game()
    game.play(42, "Bo")
    before = state(game)
    with pytest.raises(kind, match=words):
        move(game)
    assert state(game) == before


@pytest.mark.parametrize(
    ("players", "options", "words"),
    [
        ("abcdefghijk", {}, r"11.players with 10.cards each. Deal 9.cards each, play in pairs.*at most 10"),
        ("a", {}, "not 1"),
        (["Zoé", "ZOE\N{COMBINING ACUTE ACCENT} "], {}, "Two players are called"),
        (["a", " "], {}, "cannot be a name"),
        (["a", "b" * 41], {}, "cannot be a name"),
        (["a", 3], {}, "3 is not a player"),
        ("ab", {"until": 66, "rounds": 2}, "until=66 and rounds=2"),
        ("ab", {"rounds": 0}, "rounds cannot be 0"),
        ("ab", {"minutes": float("nan")}, "minutes cannot be nan"),
        ("ab", {"hand_size": 51}, "at most 50"),
        ("ab", {"seed": "x"}, "'x' cannot be a seed"),
        ("ab", {"variant": "junior"}, "no variant 'junior'"),
        ("ab", {"hands": [[1], [2, 3]]}, "2 hands of 1"),
        ("ab", {"hands": [[1], [1]]}, "1 is there twice"),
        ("ab", {"board": [1, 2, 3, 4]}, "not a board"),
    ],
)
def test_a_bad_set_up_names_its_cause(players, options, words):
    with pytest.raises(GameError, match=words):
        Game(*players, **options)


def test_undo_crosses_rounds_and_the_end():
    game = set_game(rounds=2, seed=1)
    with pytest.raises(IllegalMove, match="nothing to undo"):
        game.undo()
    finish_round(game)
    game.next_round()
    game.undo()
    assert (len(game.rounds), game.hand("Bo")) == (1, (70,))
    finish_round(game), game.next_round(), finish_round(game)
    assert game.winners
    game.undo()
    assert game.winners == [] and game.waiting_for


def test_a_seed_repeats_a_bot_that_draws_from_random_and_leaves_the_generator_alone():
    state = random.getstate()
    rounds = [Game(lambda view: random.choice(view.hand), bots.greedy, seed=1, rounds=1).round for _ in range(2)]
    assert rounds[0] == rounds[1] and random.getstate() == state
