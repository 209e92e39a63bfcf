"""The league, with the kernels' side of it on threads in place of sockets."""

import asyncio
import csv
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from itertools import count
from types import SimpleNamespace
from urllib.request import urlopen

import pytest

from tests.pressing import offered, press, said
from tests.strategy.remembering import planner
from workshop import Game, GameError
from workshop.hosts.notebook import own_bot
from workshop.school import bot_link
from workshop.school import league as rules
from workshop.school.bot_link import BotAnswer, BotLink, BotQuestion
from workshop.school.league import League
from workshop.school.league_record import LeagueRecord
from workshop.school.sent_view import SentView
from workshop.screens.league import LeagueBoard, MyBot
from workshop.strategy.bots import careful
from workshop.support import time_limit
from workshop.support.records import decode


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(rules, "ROUNDS", 40)
    monkeypatch.setattr(rules, "SECONDS_A_STEP", 0)
    monkeypatch.setattr("workshop.strategy.engine.as_seed", lambda _: 1)


def lowest(view):
    return view.hand[0]


def loops(view):
    while True:
        pass


def in_a_loop(coroutine):
    """On a thread: Playwright may have left its own loop running on this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def enter(league, name, bot, pupil_id=None):
    loop = asyncio.get_running_loop()
    thinker = ThreadPoolExecutor(1)

    def answer(frame):
        loop.call_soon_threadsafe(link.hear, own_bot.answer(bot, BotQuestion.read(json.loads(frame))))

    link = BotLink(SimpleNamespace(id=pupil_id or name, name=name), lambda frame: thinker.submit(answer, frame))
    league.enter(link)
    return link


def run(players, before=lambda league: None, save=lambda record: None, record=None):
    async def main():
        league = League(save)
        league.record = record or league.record
        links = {name: enter(league, name, bot) for name, bot in players.items()}
        before(league)
        board = press(LeagueBoard(league), "start")
        await league.task
        return league, board, links

    return in_a_loop(main())


def test_the_upper_half_is_shown_then_a_final_and_each_pupil_sees_their_own_result(language):
    players = {"Zoé": careful, "Tom": careful, "Léa": careful, "Noé": careful} | {f"Low {n}": lowest for n in range(4)}
    league, board, _ = run(players)
    assert league.final.names == ["Léa", "Noé", "Tom", "Zoé"]
    shown = [board.snapshot()]
    press(board, "watch_final")
    while offered(board, "forward"):
        shown.append(press(board, "forward").snapshot())
    assert len(shown) > 50 and "Low" not in str(shown)
    assert [seat["score"] for seat in shown[-2]["side"][0]["seats"]] == list(league.final.scores.values())
    assert league.final.winners[0] in shown[-1]["main"][0]["text"]
    for score in league.record.runs[0].scores:
        own = str(MyBot(league, score.pupil).snapshot())
        assert f"{score.mean:.2f}" in own.replace(",", ".") and ("Place" in own) == ("Low" not in score.name)


def stored(record):
    return decode(LeagueRecord, json.loads(json.dumps(asdict(record))))


def table_of(board):
    [link] = [part["url"] for part in board.snapshot()["side"] if "url" in part]
    return list(csv.DictReader(urlopen(link).read().decode("utf-8-sig").splitlines()))


def test_results_outlive_a_lesson_and_a_restart_but_not_an_erased_name():
    saved = []
    store = {"save": lambda record: saved.append(stored(record))}
    run({"Zoé": careful, "=Tom": lowest}, **store)
    league, board, _ = run({"Zoé": careful, "Noé": lowest, "Ali": lambda view: 1 / 0}, record=saved[0], **store)
    before = said(board)
    league.stop()
    assert said(board) == before and len(saved) == 2

    league = League(**store)
    league.record = saved[-1]
    board, best = LeagueBoard(league), league.record.runs[-1].ranked()[0]
    assert said(board) == before and "Zoé" in before and "Noé" not in str(board.snapshot())
    assert f"{best.mean:.2f}" in str(MyBot(league, "Zoé").snapshot())
    assert "heads a round" in str(MyBot(league, "=Tom").snapshot())
    lines = [(row["Run"], row["Pupil"], row["Place"], row["Rounds counted"]) for row in table_of(board)]
    assert lines[1:] == [
        ("1", "'=Tom", "2", "40"),
        ("2", "Zoé", "1", "40"),
        ("2", "Noé", "2", "40"),
        ("2", "Ali", "", "0"),
    ]
    assert float(table_of(board)[2]["Heads a round"]) == round(best.mean, 2)

    league.remove_name("Zoé")
    assert "Zoé" not in f"{saved[-1]} {board.snapshot()} {table_of(board)}" and "Noé" not in str(board.snapshot())


def test_a_pupil_who_is_erased_during_a_run_is_in_neither_its_final_nor_its_record():
    leagues = []

    def erased(view):
        leagues[0].remove_name("Zoé")
        return careful(view)

    league, board, _ = run({"Zoé": erased, "Tom": lowest}, leagues.append)
    assert league.final.people == ["Tom"] and "Zoé" not in f"{league.record} {board.snapshot()}"


def test_a_bot_is_given_no_score_for_what_its_stand_in_played():
    def fails_after(moves):
        calls = count()
        return lambda view: view.hand[0] if next(calls) < moves else None

    league, _, _ = run({"Never": fails_after(0), "Later": fails_after(250), "In the final": fails_after(400)})
    never, later, finalist = league.record.runs[0].scores
    assert (never.mean, never.rounds, later.rounds, later.place, finalist.place) == (None, 0, 20, 0, 1)
    assert "No score" in str(MyBot(league, "Never").snapshot()) and league.final is None
    assert "Over 20" in str(MyBot(league, "Later").snapshot())


def test_bots_that_fail_get_a_stand_in_and_their_authors_a_sentence(monkeypatch):
    monkeypatch.setattr(time_limit, "SECONDS", 1)
    monkeypatch.setattr(bot_link, "SECONDS_A_MOVE", 3)

    def others(league):
        def link(name, reply):
            made = BotLink(SimpleNamespace(id=name, name=name), lambda text: reply(made, json.loads(text)["number"]))
            league.enter(made)

        link("Silent", lambda *_: None)
        link("Gone", lambda made, _: league.withdraw(made))
        link("Forger", lambda made, number: made.hear(BotAnswer(number, 105)))
        link("Short", lambda made, number: made.hear(BotAnswer(number)))

    failing = {"Loop": loops, "Raise": lambda view: 1 / 0, "Exit": lambda view: sys.exit(), "Cheat": lambda view: 104}
    league, board, links = run({"Léa": lowest} | failing, others)
    assert {name: entrant.trouble for name, entrant in league.entrants.items()} == {
        **dict.fromkeys(["Raise", "Exit", "Cheat", "Forger", "Short"], "mistake"),
        **{"Léa": "", "Loop": "late", "Silent": "late", "Gone": "left"},
    }
    assert league.record.runs[0].rounds == 40 and league.final.people == ["Léa"] and "only pupil" in said(board)
    assert "never end?\nLine" in links["Loop"].complaint() and "1 / 0" in links["Raise"].complaint()
    assert "sys.exit()" in links["Exit"].complaint() and "not in this hand" in links["Cheat"].complaint()
    assert "too slow" in said(MyBot(league, "Loop")) and "mistake" in said(MyBot(league, "Exit"))
    assert not [name for name in failing if name in str(board.snapshot())]
    assert not [frame for frame in sys._current_frames().values() if frame.f_code is loops.__code__]


def test_no_view_holds_a_hidden_card_and_no_deal_comes_twice():
    views = []

    def spy(view):
        views.append(view)
        return view.hand[0]

    run(dict.fromkeys("ABCDE", spy))
    for view in views:
        played = {card for turn in view.history for card in turn.values()}
        assert len(set(view.seen) - played) == 4 and set(view.board.cards) <= set(view.seen)
        assert not view.picks and len(view.history) == 10 - len(view.hand)
    for name in "ABCDE":
        starts = [view.seen for view in views if view.me == name and not view.history]
        assert len(set(starts)) == len(starts) >= 40


@pytest.mark.parametrize("variant", ["classic", "known_cards", "draft"])
def test_a_view_arrives_as_it_left(variant):
    def check(view, card=None):
        assert SentView(**json.loads(json.dumps(vars(SentView.of(view))))).view() == view
        return "A" if card else (view.pool or view.hand)[0]

    check.take = check.pick = check
    assert Game(check, check, check, seed=1, rounds=1, variant=variant).over


def test_a_bot_that_remembers_plays_the_whole_league():
    league, _, _ = run({name: planner() for name in "ABCDE"})
    assert len(league.record.runs[0].ranked()) == 5 and league.final


def test_namesakes_stay_apart_and_a_better_bot_plays_the_next_run():
    async def main():
        league = League(lambda record: None)
        with pytest.raises(GameError, match="Nobody"):
            league.start()
        enter(league, "Léa", lowest, "1")
        enter(league, "Léa", lowest, "2")
        league.start()
        await league.task
        enter(league, "Léa", careful, "2")
        league.start()
        await league.task
        assert list(league.entrants) == ["Léa", "Léa 2"] and league.record.runs[-1].ranked()[0].pupil == "2"
        assert "Your run before" in str(MyBot(league, "2").snapshot())
        board = press(LeagueBoard(league), "start", "stop")
        assert "(2 entered)" in str(board.snapshot()) and len(league.record.runs) == 2

    in_a_loop(main())
