"""A notebook on a Hub and the class service share one record, over real HTTP."""

import asyncio
import threading
from contextlib import closing

import pytest
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from tests.classroom.acting import answer_rightly, answer_wrongly, cell, downloads, tablet, turn_to
from tests.classroom.test_room import until
from tests.pressing import press, said
from workshop import api, exercise, join, lesson, series
from workshop.classroom.server.routes import application
from workshop.classroom.server.server import Caller, Server
from workshop.school.host import on_hub
from workshop.school.school import School
from workshop.screens.leader.dashboard import Dashboard
from workshop.storage.sqlite import SqliteStore


class Service:
    """The class server in a thread, with a Hub that knows one pupil. `do` runs in that thread, as SQLite asks."""

    def __init__(self, path):
        self.is_up, self.loop, [self.socket] = True, asyncio.new_event_loop(), bind_sockets(0, "127.0.0.1")
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.school = self.do(lambda: School(SqliteStore(path), on_hub()))
        self.http = self.do(lambda: HTTPServer(application(Server(self.school, self.identify))))
        self.do(lambda: self.http.add_socket(self.socket))
        self.ada = self.do(lambda: self.school.admit("ada", "Ada", "", "en"))

    async def identify(self, _request):
        return Caller("ada", name="Ada", groups=("",)) if self.is_up else None

    def do(self, work):
        async def run():
            return work()

        return asyncio.run_coroutine_threadsafe(run(), self.loop).result(30)

    def progress(self, kind):
        return self.do(lambda: self.ada.record.progress(kind))

    def close(self):
        self.do(self.http.stop), self.do(self.school.store.close)
        self.loop.call_soon_threadsafe(self.loop.stop)


@pytest.fixture
def service(tmp_path, monkeypatch):
    with closing(Service(tmp_path / "class.db")) as service:
        monkeypatch.setenv("SQP_CLASS_URL", f"http://127.0.0.1:{service.socket.getsockname()[1]}/")
        monkeypatch.setenv("JUPYTERHUB_API_TOKEN", "token")
        monkeypatch.setattr("workshop.hosts.notebook.class_link.RETRY", 0.02)
        yield service


def practise(kind, times):
    screen = exercise(kind)
    return answer_rightly(screen, screen, times)


def test_four_wrong_with_the_class_then_right_in_a_notebook_is_mastery_and_one_record(service):
    def with_the_class():
        device = press(tablet(service.school, "ada"), "start exercise:difference")
        answer_wrongly(device, device.activity_screen, 4)

    service.do(with_the_class)
    screen = exercise("difference")
    while screen.child:
        answer_rightly(screen, screen)
    until(lambda: service.progress("difference").tries == screen.progress.tries)
    assert service.progress("difference").standing.state == "mastered"
    assert screen.progress.tries - screen.progress.right == 4


def test_answers_given_while_the_service_is_down_arrive_by_themselves(service):
    service.is_up = False
    practise("compare", 3)
    service.is_up = True
    until(lambda: service.progress("compare").right == 3)


def test_the_next_kernel_sends_what_the_last_could_not_and_doubles_nothing(service, monkeypatch):
    with monkeypatch.context() as alone:
        alone.delenv("SQP_CLASS_URL")
        practise("compare", 3)
    for total in (4, 5):
        api._session_in.cache_clear()
        practise("compare", 1)
        until(lambda total=total: service.progress("compare").tries == total and not api._session().link.waiting)


def test_join_sends_the_work_that_is_owed(service, monkeypatch):
    with monkeypatch.context() as alone:
        alone.delenv("SQP_CLASS_URL")
        practise("compare", 2)
    api._session_in.cache_clear()
    screen = join()
    until(lambda: service.progress("compare").tries == 2)
    screen.leave()


def delivered(service, kind, times):
    screen = practise(kind, times)
    until(lambda: not api._session().link.is_sending)
    return screen, service.do(service.ada.record.stretches)


def put_in_bin(service, work):
    service.do(lambda: service.school.office.put_work_in_bin([stretch.id for stretch in work], "Ada"))


def bring_back(service):
    school = service.school
    service.do(lambda: school.bin.bring_back(*school.bin.items(), school.current.id))


def test_work_in_the_bin_stops_counting_in_the_notebook_until_it_is_brought_back(service):
    _, work = delivered(service, "compare", 2)
    put_in_bin(service, work)
    assert exercise("compare").progress.tries == 0
    service.is_up = False
    api._session_in.cache_clear()
    assert exercise("compare").progress.tries == 0
    service.is_up = True
    until(lambda: not api._session().link.is_sending)
    bring_back(service)
    assert exercise("compare").progress.tries == service.progress("compare").tries == 2


@pytest.mark.parametrize("fate", ["erased", "given"])
def test_work_that_is_erased_or_given_away_is_neither_counted_nor_sent_again(service, fate):
    school = service.school
    bob = service.do(lambda: school.admit("bob", "Bob", "", "en"))
    _, work = delivered(service, "compare", 2)
    if fate == "erased":
        put_in_bin(service, work)
        service.do(lambda: school.erase(school.bin.items()))
    else:
        service.do(lambda: school.office.give(work, bob))
    screen, _ = delivered(service, "compare", 1)
    assert screen.progress.tries == service.progress("compare").tries == 1
    assert service.do(lambda: bob.record.progress("compare").tries) == (2 if fate == "given" else 0)


def test_an_answer_on_a_screen_that_stayed_open_does_not_follow_the_others_to_the_bin(service):
    screen, work = delivered(service, "compare", 2)
    put_in_bin(service, work)
    answer_rightly(screen, screen)
    until(lambda: screen.progress.tries == service.progress("compare").tries == 1)
    bring_back(service)
    assert exercise("compare").progress.tries == service.progress("compare").tries == 3


def test_a_pupil_who_is_brought_back_from_the_bin_is_let_in_again(service, monkeypatch):
    monkeypatch.setattr("workshop.hosts.notebook.remote.RETRY_SECONDS", 0.02)
    service.do(lambda: service.school.office.put_in_bin([service.ada]))
    screen = join()
    until(lambda: "not let you in" in said(screen))
    practise("compare", 1)
    bring_back(service)
    until(lambda: "Hello, Ada" in said(screen) and service.progress("compare").tries == 1)
    screen.leave()


def test_the_range_and_reading_aloud_hold_in_a_pupils_own_cells(service):
    service.do(lambda: service.school.office.edit([service.ada], up_to=30, aloud=True))
    assert max(exercise("heads").cards) <= 30 and lesson("low_card").snapshot()["aloud"]
    service.is_up = False
    api._session_in.cache_clear()
    assert exercise("compare").up_to == 30


def test_a_series_reaches_the_results_under_its_title_question_by_question(service):
    screen = series(exercise("compare", cards=[17, 71]), exercise("difference", cards=[38, 42]), title="Monday")
    press(press(screen, "give >", "give <", "forward"), "submit", answer="4")
    until(lambda: not api._session().link.waiting)

    def results():
        desk = press(press(Dashboard(service.school), "show results"), "choose_section", section="1")
        cells = [cell(desk, "Ada", f"No. {n}")[1] for n in (1, 2)]
        return cells, downloads(press(turn_to(desk, "export"), "export_results"))

    cells, files = service.do(results)
    [table] = files.values()
    assert cells == ["Right with help, or at another try", "Right at the first try"]
    assert b"Monday" in table and b"Right at the first try" in table
