import pytest

from workshop import Board, Game, bots, tournament
from workshop.strategy import habits
from workshop.strategy.expert import expected_heads, expected_heads_by_row

FULL = Board([10, 20, 30, 40, 55], 70, 80, 90)


@pytest.mark.parametrize("variant", ["classic", "known_cards", "draft"])
@pytest.mark.parametrize(("seats", "size"), [(2, 1), (2, 30), (4, 10), (50, 2), (100, 1)])
def test_it_plays_any_table(variant, seats, size):
    game = Game(bots.expert, *[bots.random] * (seats - 1), hand_size=size, variant=variant, rounds=1, seed=1)
    assert game.phase == "game_over"


def test_it_counts_the_heads_that_are_sure():
    view = Game("A", "B", board=FULL, hands=[[56], [91]]).view("A")
    assert expected_heads(view) == {56: 19}


def test_the_same_view_gives_the_same_figures_whatever_the_others_hold():
    one, other = (Game("A", "B", seed=1, board=FULL, hands=[[3, 60, 99], hand]) for hand in ([1, 2, 4], [57, 58, 59]))
    view = one.view("A")
    assert expected_heads(view, True) == expected_heads(view, True) == expected_heads(other.view("A"), True)


def test_after_a_draft_it_knows_who_will_take_the_full_row():
    view = Game("A", "B", board=FULL, hands=[[60], [58]]).view("A")
    assert expected_heads(view)[60] > 15
    view.picks = {"A": (60,), "B": (58,)}
    assert expected_heads(view) == {60: 0}


def test_it_takes_a_dearer_row_to_escape_a_sixth_card():
    game = Game("A", "B", seed=1, board=Board([21, 23, 24, 26], 70, [81, 82, 83], 90), hands=[[2, 28], [27, 99]])
    game.play(2, "A")
    game.play(27, "B")
    assert expected_heads_by_row(game.view("A"), 2)["B"] == 3 + 5  # 27 fills row A, and our 28 is its sixth card
    assert bots.expert.take(game.view("A"), 2) == "A"


def test_it_beats_greedy(monkeypatch):
    monkeypatch.setattr("workshop.strategy.expert.MOST_DEALS", 200)
    assert tournament(bots.expert, bots.greedy, rounds=100, seed=1).beats(0, 1)


def test_picking_with_care_beats_picking_at_random():
    def any_pick(view):
        return bots.greedy(view)

    assert bots.expert.pick is bots.greedy.pick
    assert tournament(bots.greedy, any_pick, rounds=1200, variant="draft", seed=1).beats(0, 1)


def position(rival, seed, variant="classic"):
    """Our view after six turns, against two such rivals."""
    views = []
    Game(lambda view: views.append(view) or bots.random(view), rival, rival, seed=seed, rounds=1, variant=variant)
    return views[6]


@pytest.mark.parametrize("variant", ["classic", "draft"])
@pytest.mark.parametrize(
    ("habit", "rival"),
    list(enumerate([bots.greedy, bots.careful, lambda v: v.hand[0], lambda v: v.hand[-1]], habits.RULED[0])),
)
def test_it_tells_a_habit_from_the_cards_played(habit, rival, variant):
    views = [position(rival, seed, variant) for seed in range(5)]
    believed = sum(habits.beliefs(view, list(view.scores)[1:]).sum(axis=0) for view in views)
    assert (believed / habits.AT_FIRST).argmax() == habit and believed[habit] > 3


def test_learning_saves_heads_against_a_plain_habit(monkeypatch):
    def unlearning(view):
        expected = expected_heads(view)
        return min(expected, key=expected.get)

    monkeypatch.setattr("workshop.strategy.expert.MOST_DEALS", 100)
    options = {"rounds": 60, "hand_size": 6, "variant": "draft", "seed": 1}
    unlearning.pick = bots.expert.pick
    learnt, unlearnt = (tournament(bot, bots.greedy, bots.greedy, **options) for bot in (bots.expert, unlearning))
    assert learnt.mean_heads[0] < unlearnt.mean_heads[0] - 0.5
