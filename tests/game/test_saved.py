import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.game.test_properties import games, some_move
from workshop import Game, GameError, Junior, bots
from workshop.game import saved
from workshop.storage.games import load
from workshop.support.records import decode

SAMPLES = Path(__file__).parents[1] / "samples"
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 110) | st.floats() | st.sampled_from(["A", "draft", "junior", ""]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["cards", "until"]), inner),
    max_leaves=5,
)


def to_data(game):
    return json.loads(json.dumps(saved.record_of(game, bots.BUILT_IN), default=vars))


def from_data(data, source):
    return saved.replay(decode(saved.Record, data), bots.BUILT_IN, source)


@pytest.mark.parametrize(
    ("name", "position"),
    [
        (
            "game",
            "<Game choose Board([79], [2, 5, 13, 30, 41], [11], [88]) {'Zoé': 0, 'greedy': 0, 'Léo': 9, 'mine': 20}>",
        ),
        ("draft", "<Game draft None {'Zoé': 0, 'random': 0}>"),
        ("refereed", "<Game choose Board([61, 65], [27], [38], [2]) {'A': 5, 'B': 0}>"),
        ("junior", "<Junior Zoé ('pig', 'frog') {'Zoé': 6, 'greedy': 0}>"),
    ],
)
def test_each_released_format_opens_whole(name, position):
    path = SAMPLES / f"{name}-v1.json"
    game = (Junior if name == "junior" else Game).load(path)
    assert repr(game) == position
    stored = json.loads(path.read_bytes())
    again = to_data(game)
    assert all(again[key] == stored[key] for key in again.keys() - {"seconds", "check"})


@given(games(), st.randoms(use_true_random=False), st.integers(0, 30))
def test_a_loaded_game_is_at_the_same_decision_and_goes_on_alike(game, rng, moves):
    for _ in range(moves):
        if game.waiting_for:
            some_move(game, rng)()
    twin = from_data(to_data(game), "test")
    assert (twin.rounds, twin.phase, twin.players, len(twin.past)) == (
        game.rounds,
        game.phase,
        game.players,
        len(game.past),
    )
    if game.waiting_for:
        move = some_move(game, rng)
        move(), getattr(twin, move.func.__name__)(*move.args)
        assert twin.rounds == game.rounds


def test_a_file_outlives_a_change_to_the_bots(tmp_path, monkeypatch):
    game = Game(bots.greedy, bots.random, seed=1, rounds=1)
    game.save(tmp_path / "g.json")
    monkeypatch.setitem(bots.BUILT_IN, "greedy", lambda view: 1 / 0)
    assert Game.load(str(tmp_path / "g.json")).winners == game.winners


def test_a_pupils_own_bot_is_replaced_and_that_is_said(capsys):
    assert Game.load(SAMPLES / "game-v1.json").players["mine"] is bots.greedy
    assert "bots.greedy now plays for mine" in capsys.readouterr().out


def test_the_clock_stops_while_a_game_is_closed(tmp_path, monkeypatch):
    game = Game("Ana", "Bo", minutes=5)
    game.set_clock(100)
    game.save(tmp_path / "g.json")
    monkeypatch.setattr("workshop.support.clock.monotonic", lambda: 10**8)
    assert Game.load(tmp_path / "g.json").seconds == pytest.approx(100, abs=20)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda text: text[:200], "incomplete"),
        (lambda text: "", "incomplete"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer version"),
        (lambda text: text.replace("Zoé", "Zoa"), "changed by hand"),
        (lambda text: text.replace('"hand_size":4', '"hand_size":5'), "breaks a rule: This deal needs"),
        (lambda text: '{"cells": []}', "not a saved game"),
        (lambda text: "Léa;Noé", "not a saved game"),
        (lambda text: "[" * 100_000, "not a saved game"),
        (lambda text: text + " " * 1_000_000, "limit is 1 MB"),
        (lambda text: (SAMPLES / "junior-v1.json").read_text("utf-8"), "Junior.load"),
    ],
)
def test_a_bad_file_gets_its_cause_and_is_left_alone(tmp_path, change, words):
    path = tmp_path / "g.json"
    path.write_bytes(content := change((SAMPLES / "game-v1.json").read_text("utf-8")).encode())
    with pytest.raises(GameError, match=words):
        Game.load(path)
    assert path.read_bytes() == content


def test_bad_paths(tmp_path):
    for path, words in ((tmp_path / "none", "does not exist"), (tmp_path, "is a folder"), (3, "not a file name")):
        with pytest.raises(GameError, match=words):
            Game.load(path)
    with pytest.raises(GameError, match="is a folder"):
        Game("Ana", "Bo").save(tmp_path)
    assert not list(tmp_path.parent.glob(".*.tmp"))


@given(st.sampled_from([SAMPLES / f"{name}-v1.json" for name in ("game", "draft", "refereed", "junior")]), st.data())
def test_a_forged_file_is_refused_clearly_or_is_a_real_game(path, data):
    stored = place = json.loads(path.read_bytes())
    while True:
        key = data.draw(st.sampled_from(sorted(place) if isinstance(place, dict) else range(len(place))))
        if not (isinstance(place[key], dict | list) and place[key] and data.draw(st.integers(0, 3))):
            break
        place = place[key]
    place[key] = data.draw(JSON)
    content = {key: value for key, value in stored.items() if key not in ("format", "version")}
    stored["check"] = saved.digest(SimpleNamespace(**content))
    Path("forged").write_text(json.dumps(stored))
    try:
        game = load("forged")
    except GameError as refusal:
        assert "forged" in str(refusal)
    else:
        assert from_data(to_data(game), "again").scores == game.scores


def test_a_stored_game_opens_with_names_that_are_now_refused():
    game = Game("a", "b", "c", seed=1)
    for player, name in zip(game.seated, ["Léa", "Lé\u200ba", "\u200b"], strict=True):
        player.name = name
    assert saved.replay(saved.record_of(game, bots.BUILT_IN), bots.BUILT_IN, "").names == ["Léa", "Lé\u200ba 2", "?"]
