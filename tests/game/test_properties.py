from functools import partial

from hypothesis import given
from hypothesis import strategies as st

from workshop import Board, Game, bots, heads, play


@st.composite
def games(draw):
    robots = draw(st.lists(st.sampled_from([bots.random, bots.greedy]), min_size=1, max_size=6))
    players = draw(st.permutations([*["Ana", "Bo"][: draw(st.integers(1, 2))], *robots]))
    variant = draw(st.sampled_from(["classic", "known_cards", "draft"]))
    return Game(
        *players,
        seed=draw(st.integers(0, 10**9)),
        hand_size=draw(st.integers(1, 10)),
        rounds=1,
        variant=variant,
    )


def some_move(game, rng):
    name = rng.choice(game.waiting_for)
    if game.phase == "draft":
        return partial(game.pick, rng.choice(game.pool))
    if game.phase == "take":
        return partial(game.take, rng.choice("ABCD"))
    return partial(game.play, rng.choice(game.hand(name)), name)


@given(games(), st.randoms(use_true_random=False))
def test_cards_and_heads_are_conserved_and_rows_rise(game, rng):
    while game.waiting_for:
        some_move(game, rng)()
        if game.board is None:
            continue
        current = game.round
        dealt = [*current.start.cards, *sum(current.hands, ())]
        in_play = [*game.board.cards, *filter(None, current.chosen), *sum(map(game.hand, game.names), ())]
        assert sorted([*in_play, *sum(map(current.pile, current.seats), ())]) == sorted(set(dealt))
        assert heads(in_play) + sum(game.scores.values()) == heads(dealt)
        assert all(list(row) == sorted(row) and 1 <= len(row) <= 5 for row in game.board.rows)
    assert game.phase == "game_over"


@given(games(), st.randoms(use_true_random=False))
def test_undo_restores_and_bots_then_choose_as_they_did(game, rng):
    decisions = set()
    while game.waiting_for:
        move, before = some_move(game, rng), (game.rounds, game.scores, game.phase)
        decisions.add(game.decision)
        move()
        after = (game.rounds, game.scores, game.phase)
        game.undo()
        assert (game.rounds, game.scores, game.phase) == before
        assert game.decision not in decisions
        move()
        assert (game.rounds, game.scores, game.phase) == after


@given(st.permutations(range(1, 105)), st.integers(0, 4))
def test_a_snapshot_does_not_change_when_hidden_cards_are_swapped(deck, turns):
    def snapshot(hidden, seed):
        script = [*deck[10 : 10 + turns], *hidden[turns:]]  # what was played, then what nobody has seen

        def other(view):
            return script[len(view.history)]

        game = Game("Ana", other, board=Board(*deck[:4]), hands=[deck[4:10], script], seed=seed)
        for card in deck[4 : 4 + turns]:
            game.play(card)
            if game.phase == "take":
                game.take("A")
        return play(game).snapshot()

    assert snapshot(deck[20:26], seed=1) == snapshot(deck[30:36], seed=2)
