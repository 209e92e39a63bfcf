import csv
import errno
import re
import shutil
from base64 import b64decode
from pathlib import Path

import pytest

from tests.pressing import move_on, offered, press, said, walk
from workshop import Game, Junior, bots, exercise, play, referee


def resumed(form):
    return press(form, offered(form, "resume")[0])


def table(screen):
    return screen.snapshot()["main"], screen.snapshot()["foot"]


@pytest.mark.parametrize("variant", ["classic", "known_cards", "draft", "junior"])
def test_each_game_of_the_form_resumes_at_every_move_and_plays_to_its_end(variant, language):
    screen = press(press(play(), "end_by rounds", f"choose_variant {variant}"), "start", hand_size="3")
    while move_on(screen):
        while offered(screen, "forward"):
            move_on(screen)
        before, screen = table(screen), resumed(play())
        assert table(screen) == before and len(offered(play(), "resume")) == 1
    assert screen.child.game.winners


def test_every_game_is_listed_with_how_far_it_got_and_none_is_replayed_for_that(monkeypatch):
    finished = press(press(play(), "end_by rounds", "choose_variant known_cards"), "start", hand_size="1")
    while move_on(finished):
        pass
    for _ in range(8):
        press(play(), "start")
    monkeypatch.delattr("workshop.game.saved.replay")
    screen = press(play(), "list_games")
    assert str(screen.snapshot()).count("Blue:\\xa00\\xa0heads") == 6
    older = [part["text"] for part in walk(press(screen, "start_at 6").snapshot()) if part.get("look") == "first"]
    assert [text.endswith("Known cards · round 1, turn 1 of 1") for text in older] == [True, True, False]
    assert older[-1].endswith(" won")


@pytest.mark.parametrize("variant", ["known_cards", "draft", "junior"])
def test_a_variants_own_game_resumes_is_dealt_afresh_and_stays_off_the_list(variant):
    screen = move_on(play(variant))
    first = screen.child.game
    screen = play(variant)
    assert repr(screen.child.game) == repr(first)
    while move_on(screen):
        pass
    screen = press(play(variant), "deal")
    assert not screen.child.game.over and not offered(play(), "resume")
    seeds = [getattr(game, "dealer", game).seed for game in (first, screen.child.game)]
    assert seeds[0] != seeds[1]


def test_no_refusal_on_a_screen_speaks_of_code(language):
    refused = [
        *(press(play(), "start", **fields) for fields in ({"name0": " "}, {"limit": ""}, {"hand_size": "six"})),
        press(press(referee(), "start"), "place", card0="x"),
        press(exercise("heads", card=5), "submit", answer="a+"),
    ]
    for screen in refused:
        assert screen.snapshot()["tone"] == "oops" and not re.search(r"""['"\[\]]|quotes|guillemets""", said(screen))


def test_a_game_keeps_its_id_when_it_is_resumed_and_can_be_put_away():
    move_on(press(play(), "start"))
    before = offered(play(), "resume")
    move_on(resumed(play()))
    form = play()
    assert offered(form, "resume") == before
    assert not offered(press(form, *offered(form, "put_away")), "resume")


def test_the_games_of_earlier_releases_are_offered_and_a_damaged_one_is_named(tmp_path):
    (tmp_path / "data/games").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples/game-v1.json", tmp_path / "data/games/game-20261225-1.json")
    assert resumed(play()).child.game.rounds
    [path] = (tmp_path / "data").glob("school-*/game/*/*")
    path.write_text(content := path.read_text().replace('"hand_size"', '"hand"'))
    assert "by hand or damaged" in str(play().snapshot()) and path.read_text() == content


@pytest.mark.parametrize(("code", "words"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "not allowed")])
def test_a_failing_disk_gives_one_warning_and_play_goes_on(monkeypatch, tmp_path, code, words):
    def fail(_):
        raise OSError(code, "")

    screen, warnings = press(play(), "start"), set()
    [path] = (tmp_path / "data").glob("school-*/game/*/*")
    content = path.read_bytes()
    monkeypatch.setattr("os.fsync", fail)
    for _ in range(12):
        warnings.add(move_on(screen).snapshot()["warning"])
    assert len(warnings) == 1 and words in warnings.pop()
    assert [(file, file.read_bytes()) for file in path.parent.iterdir()] == [(path, content)]


def test_the_sheet_exports_for_the_users_spreadsheet_and_names_stay_text(language):
    game = Game('=1+"1";', "Zoé", "<b>", bots.greedy, hand_size=1, rounds=2)
    screen = play(game)
    while move_on(screen):
        pass
    chart, export = (b64decode(part["url"].partition(",")[2]) for part in walk(screen.snapshot()) if "url" in part)
    assert export.startswith(b"\xef\xbb\xbf") and b"&lt;b&gt;" in chart
    rows = list(csv.reader(export.decode("utf-8-sig").splitlines(), delimiter={"fr": ";", "en": ","}[language]))
    assert [row[0] for row in rows[1:4]] == ['\'=1+"1";', "Zoé", "<b>"]
    assert [int(row[3]) for row in rows[1:]] == list(game.scores.values())


def test_the_grid_tells_gone_mine_and_theirs_apart():
    game = Game("Ana", bots.greedy, bots.greedy, variant="known_cards", seed=1)
    cards = press(play(game), "toggle_tracker").snapshot()["main"][0]["cards"]
    gone, mine = (tuple(card["n"] for card in cards if key in card) for key in ("highlight", "sign"))
    assert (gone, mine) == (tuple(sorted(game.board.cards)), game.hand())
    assert len(cards) - len(gone + mine) == 20  # the bots' face-down cards are still among them


def test_junior_offers_only_the_allowed_stables():
    game = Junior("Ana", "Bo", seed=1)
    screen = play(game)
    while len(game.allowed_rows) == 4:
        game.place("A")
    assert offered(screen, "place") == [f"place {row}" for row in game.allowed_rows]


def test_a_timed_game_does_not_count_the_time_that_its_tab_was_closed(monkeypatch):
    now = [0]
    monkeypatch.setattr("workshop.support.clock.monotonic", lambda: now[0])
    screen = press(press(play(), "end_by minutes"), "start")
    now[0] = 40
    move_on(screen)
    now[0] = 5000
    screen.reopened()
    assert screen.child.game.seconds == 40
