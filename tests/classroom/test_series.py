"""A teacher's series, from her notebook to the class's screens and back into the record."""

import json
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from tests.classroom.acting import arrive, named, say_who, tablet
from tests.classroom.test_room import Client, enter, server, start, until  # noqa: F401
from tests.pressing import offered, press, said
from workshop import GameError, api, exercise, join, series
from workshop.teaching.question_data import QuestionData, SeriesData

SECRETS = ("Quetzal", "Zanzibar")


def monday():
    questions = [exercise("question", text=f"Password {n}?", answer=word) for n, word in enumerate(SECRETS, 1)]
    return series(*questions, title="Monday")


def as_data(screen):
    return SeriesData(screen.title, tuple(map(QuestionData.of, screen.questions)))


def answer(screen, word):
    return press(press(screen, "submit", answer=word), "forward")


def test_it_reaches_the_class_with_no_answer_and_outlasts_a_killed_server(start, tmp_path, monkeypatch):  # noqa: F811
    first = start(tmp_path / "class.txt")
    [ada] = enter(first, ["Ada"])
    monkeypatch.setenv("SQP_DATA", str(tmp_path / ".six-qui-prend"))
    assert "on screen: 1 of 4" in monday().send()
    assert "Password 1?" in str(ada.snapshot())
    press(press(ada, "submit", answer="Parrot"), "hint")
    assert not any(secret in frame for secret in SECRETS for frame in ada.frames)
    answer(ada, "quetzal")
    assert "Password 2?" in str(ada.snapshot()) and not any("Zanzibar" in frame for frame in ada.frames)

    first.process.kill()
    first.process.wait()
    with pytest.raises(GameError, match="No class answers"):
        monday().send()
    again = start()
    ada = Client(again, cookie=ada.cookie)
    [bob] = enter(again, ["Bob"])
    assert "Password 2?" in str(ada.snapshot()) and "Password 1?" in str(bob.snapshot())
    assert "1 of 2" in said(answer(ada, "Zanzibar"))
    with pytest.raises(GameError, match="Choose Group 1"):
        monday().send("Group 2")


def test_a_pupil_cannot_send_one_and_a_broken_one_is_refused(server):  # noqa: F811
    with pytest.raises(GameError, match="No class answers"):
        monday().send()
    [bob] = enter(server, ["Bob"])
    screen = join(f"{server.origin}/{server.code}")
    until(lambda: offered(screen, "claim Ada"))
    with pytest.raises(GameError, match="Only the leader"):
        monday().send()
    screen.leave()
    api._session().remotes.clear()

    order = {"series": {"title": "Monday", "questions": [{"form": "compare"}]}, "group": None, "language": "en"}
    with pytest.raises(HTTPError, match="400"):
        urlopen(Request(f"{server.origin}/series", json.dumps(order).encode(), {"Cookie": server.leader.cookie}))
    assert "Hello, Bob" in said(bob)


def test_two_at_one_tablet_take_turns_and_each_has_their_own_results(school, reopen):
    [shared] = arrive(school, "Ada")
    say_who(press(shared, "who_is_here", "share"), "Bob")
    school.current.send_series(as_data(monday()))
    answer(press(shared, "take_turn Ada"), "Quetzal")
    answer(press(press(shared, "take_turn Bob"), "submit", answer="Parrot"), "Quetzal")
    school = reopen()
    assert "Password 2?" in str(press(tablet(school, "Ada"), "take_turn Ada").snapshot())
    results = [
        [entry.right for entry in named(school, name).record.entries("series:Monday")] for name in ("Ada", "Bob")
    ]
    assert results == [[True], [False, True]]


def test_the_home_screen_leads_back_to_it_until_it_is_done(school):
    [ada] = arrive(school, "Ada")
    school.current.send_series(as_data(monday()))
    school.new_lesson(school.current)
    press(say_who(ada, "Ada"), "start series")
    for secret in SECRETS:
        answer(ada, secret)
    assert not offered(press(ada, "start menu"), "start series")
