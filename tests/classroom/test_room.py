"""The class server, from the far end of real WebSockets."""

import json
import re
import secrets
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
import websocket

from scripts.browsing import SQP, sqp
from tests.classroom.acting import downloads, drop, named, open_pupil
from tests.pressing import cards_on, move_on, offered, press, said, walk
from workshop import GameError, bots, dashboard, join
from workshop.school.host import with_tablets
from workshop.school.school import School
from workshop.storage.backup import opened
from workshop.storage.sqlite import SqliteStore

NO_CACHE = {"PYTHONDONTWRITEBYTECODE": "1"}  # one test limits the size of files, which would cut a .pyc short
NAMES = ["Ada", "Bob", "Cy", "Di"]


def until(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


class Client:
    """It has a screen's `snapshot` and `act`, and keeps every frame."""

    def __init__(self, server, query="", cookie=None, **options):
        self.cookie, self.frames = cookie or f"sqp-device={secrets.token_hex(16)}", []
        url = f"{server.origin.replace('http', 'ws')}/socket?{query}"
        self.socket = websocket.create_connection(url, cookie=self.cookie, timeout=30, **options)
        self.frames.append(self.socket.recv())

    def snapshot(self):
        """A ping comes back after every frame that was already on its way."""
        for _ in range(2):
            self.socket.ping()
            while (frame := self.socket.recv_data(control_frame=True))[0] != websocket.ABNF.OPCODE_PONG:
                assert frame[0] != websocket.ABNF.OPCODE_CLOSE
                self.frames += [frame[1].decode()] * (frame[0] == websocket.ABNF.OPCODE_TEXT)
        return json.loads(self.frames[-1])

    def act(self, action):
        self.socket.send(json.dumps(action))
        self.snapshot()

    def is_cut_off(self):
        try:
            while self.socket.recv():
                pass
        except websocket.WebSocketTimeoutException:
            return False
        except (OSError, websocket.WebSocketException):
            pass
        return True


@pytest.fixture
def start(tmp_path):
    (tmp_path / "class.txt").write_text("\n".join(NAMES))
    with ExitStack() as stack:

        def start(*arguments):
            server = stack.enter_context(sqp("class", *arguments, "--dir", tmp_path, "--lang", "en", **NO_CACHE))
            server.code, server.secret = re.search(r"code (\w+)", server.output)[1], server.url.rpartition("/")[2]
            server.leader = Client(server, "as=leader", f"sqp-device={'x' * 16}; sqp-leader={server.secret}")
            return server

        yield start


@pytest.fixture
def server(start, tmp_path):
    return start(tmp_path / "class.txt")


def enter(server, names=NAMES):
    return [press(Client(server, f"code={server.code.lower()}"), f"claim {name}") for name in names]


def seat(server, way="tables", *choices, **fields):
    press(press(server.leader, "show tables", "end_by rounds", *choices), f"seat {way}", **{"hand_size": "3"} | fields)


def hand(client):
    return {card["n"] for card in client.snapshot()["foot"][0]["cards"]}


def test_no_name_shows_before_the_code_and_a_name_has_one_device(server):
    stranger = Client(server, "code=WRONG")
    stranger.act({"at": stranger.snapshot()["at"], "do": "claim Ada"})
    assert "not the class code" in said(stranger)
    with urlopen(f"{server.origin}/leader/guess") as page:
        assert page.url == f"{server.origin}/" and "sqp-leader" not in str(page.headers)
    assert not any(secret in "".join(stranger.frames) for secret in ("Ada", server.code, server.secret))
    [ada] = enter(server, ["Ada"])
    assert set(offered(press(stranger, "try_code", code=server.code), "claim")) == {f"claim {n}" for n in NAMES[1:]}
    press(ada, "switch_language fr", "start lesson:low_card", "turn_page")
    assert said(Client(server, cookie=ada.cookie)) == said(ada) and "carte faible" in said(ada)
    press(server.leader, "show pupils", "choose Ada", "free")
    assert offered(press(stranger, "claim Ada"), "turn_back")
    assert not offered(ada, "turn_page")


def test_only_the_leader_opens_the_dashboard_and_only_from_our_own_pages(server):
    for options in ({"query": "as=leader"}, {"origin": "http://127.0.0.1:9"}, {"cookie": "sqp-device=short"}):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            Client(server, **options)
    assert server.secret not in "".join(server.leader.frames)


def test_wrong_codes_are_slowed_and_the_class_still_gets_in(server):
    guesser = Client(server)
    for _ in range(10):
        press(guesser, "try_code", code="NOPE")
    guesser.socket.send(json.dumps({"at": guesser.snapshot()["at"], "do": "try_code", "fields": {"code": server.code}}))
    guesser.socket.settimeout(1)
    with pytest.raises(websocket.WebSocketTimeoutException):
        guesser.socket.recv()
    assert "Hello, Ada" in str(enter(server, ["Ada"])[0].snapshot())


def test_no_frame_holds_anothers_hand_or_choice_or_the_seed(server, tmp_path):
    pupils = enter(server)
    seat(server, hand_size="10")
    hands = list(map(hand, pupils))
    projector = Client(server, "as=leader", server.leader.cookie)
    press(projector, "show projector", "visit 1")
    for pupil in pupils[:-1]:
        press(pupil, offered(pupil, "play ")[0])
    pupils[0].act({"at": pupils[0].snapshot()["at"], "do": offered(pupils[-1], "play ")[0], "name": "Di"})
    assert said(pupils[0]) == "We are waiting for Di."
    for client, own in [*zip(pupils, hands, strict=True), (projector, set())]:
        client.snapshot()
        shown = {part["n"] for frame in client.frames for part in walk(json.loads(frame)) if part.get("kind") == "card"}
        assert shown & set().union(*hands) == own
        spoken = {int(n) for frame in client.frames for n in re.findall(r"(?:plays?|Play|\") ?(\d+)(?:,|\")", frame)}
        assert not {n for n in spoken if n > 20} & (set().union(*hands) - own)
    server.process.kill(), server.process.wait()
    seed = (
        School(SqliteStore(tmp_path / ".six-qui-prend/class.db"), with_tablets("")).current.tables[0].game.dealer.seed
    )
    assert not any(str(hidden) in "".join(pupil.frames) for pupil in pupils for hidden in (seed, server.secret))


def test_a_killed_server_resumes_mid_turn_with_nothing_lost(start, tmp_path):
    server = start(tmp_path / "class.txt")
    pupils = enter(server)
    seat(server, "pairs")
    assert hand(pupils[0]) == hand(pupils[1]) != hand(pupils[2])
    press(pupils[0], offered(pupils[0], "play ")[0])
    before = [(said(pupil), cards_on(pupil)) for pupil in pupils]
    assert (
        "Another sqp class"
        in subprocess.run(
            [SQP, "class", "--dir", tmp_path, "--ip", "127.0.0.1", "--port", "0", "--lang", "en"],
            capture_output=True,
            text=True,
            timeout=60,
        ).stderr
    )
    server.process.kill(), server.process.wait()
    again = start()
    assert "Going on with the group Group 1. Pupils: 4." in again.output and offered(again.leader, "visit 1")
    pupils = [Client(again, cookie=pupil.cookie) for pupil in pupils]
    assert [(said(pupil), cards_on(pupil)) for pupil in pupils] == before
    while any([move_on(pupil) for pupil in pupils]):  # noqa: C419
        pass
    assert "fewest heads" in said(pupils[3])
    assert {path.stat().st_mode & 0o777 for path in (tmp_path / ".six-qui-prend").iterdir()} == {0o600}


def test_the_leader_pauses_undoes_puts_a_bot_in_and_plays_an_open_hand(server):
    ada, bob = enter(server, NAMES[:2])
    seat(server, "short_hands", "toggle_leader")
    leader = press(server.leader, "visit 1")
    cards = hand(leader)
    press(leader, offered(leader, "play ")[0])
    assert set(map(int, re.findall(r"\d+", ada.snapshot()["strip"][0]["text"]))) == cards
    assert not offered(ada, "undo")
    press(leader, "toggle_pause")
    assert "paused" in said(ada) and not offered(ada, "play ")
    press(leader, "toggle_pause", "undo")
    assert hand(leader) == cards
    press(leader, "toggle_bot 2")
    while any([move_on(ada), move_on(leader)]):
        pass
    press(leader, "look_back")
    until(lambda: offered(leader, "try_card"))  # the review is worked out on a thread, so a ping may overtake it
    while offered(bob, "forward"):
        move_on(bob)
    assert "fewest heads" in said(bob)


def test_a_clean_stop_leaves_one_whole_file_and_a_second_list_is_a_second_group(start, tmp_path):
    server = start(tmp_path / "class.txt")
    [ada] = enter(server, ["Ada"])
    server.process.terminate()
    assert server.process.wait(10) == 0
    assert [path.name for path in (tmp_path / ".six-qui-prend").glob("class*")] == ["class.db"]
    (tmp_path / "other.txt").write_text("Ada\nEve\nFay\nTotal: 3")
    again = start(tmp_path / "other.txt")
    assert "New group: Group 2. Pupils: 3." in again.output and "left out: 4." in again.output
    assert "The lesson of the group Group 1 goes on" in again.output
    assert "Hello, Ada" in said(Client(again, cookie=ada.cookie))
    again.process.terminate()
    again.process.wait(10)
    other = start("--group", "Group 2")
    assert len(offered(Client(other, f"code={other.code}", ada.cookie), "claim")) == 3


def test_a_page_of_another_edition_is_told_to_reload_and_gets_files_that_no_cache_has(server):
    with urlopen(server.origin) as page:
        [edition] = set(re.findall(r"/static/(\w+)/", page.read().decode()))
    with urlopen(f"{server.origin}/static/{edition}/screen.js") as script:
        assert script.headers["Content-Type"].startswith("text/javascript")
    assert "say" in json.loads(Client(server, f"beat=1&edition={edition}").frames[0])
    for query in ("beat=1", "beat=1&edition=older"):  # the first is all that the pages of 0832174 send
        assert json.loads(Client(server, query).frames[0]) == {"reload": True}


def test_a_notebook_whose_tab_is_closed_is_not_dealt_in_and_its_bot_stays_entered(server, monkeypatch):
    [bob, _] = enter(server, ["Bob", "Cy"])
    ada = join(f"{server.origin}/{server.code}", bots.greedy)
    until(lambda: offered(ada, "claim Ada"))
    press(ada, "claim Ada")
    until(lambda: "Your bot is entered" in said(ada))
    monkeypatch.setattr("workshop.hosts.notebook.remote.is_page_closed", lambda: True)
    until(lambda: "2 of 4" in str(server.leader.snapshot()))
    seat(server)
    assert offered(bob, "play ") and "Ada" not in str(bob.snapshot())
    page_10 = Client(server, cookie=ada.server.headers["Cookie"])
    assert "Your bot is entered" in said(page_10)
    ada.leave()


def test_a_list_of_two_megabytes_reaches_the_dashboard_and_a_kernel_reports_its_code(server):
    assert "the limit is 2" in str(drop(press(server.leader, "show pupils", "add_pupils"), b"x" * 2_000_001).snapshot())

    def post(client, topic="code:code_row", **headers):
        work = {"id": "a", "maker": "guest", "topic": topic, "entries": [["0", 1, True, "def row(): 1", 1]]}
        try:
            request = Request(
                f"{server.origin}/record", json.dumps(work).encode(), {"Cookie": client.cookie, **headers}
            )
            return urlopen(request).status
        except HTTPError as error:
            return error.code

    [ada] = enter(server, ["Ada"])
    refused = [post(Client(server)), post(ada, "paper:test:before"), post(ada, 7), post(ada, Origin=server.origin)]
    assert (refused, post(ada)) == ([409, 400, 400, 403], 200)
    assert "def row" in str(open_pupil(press(server.leader, "show results"), "Ada").snapshot())


def test_on_a_full_disk_ctrl_c_says_what_is_not_saved_and_waits_for_room(server, tmp_path):
    import resource

    [ada] = enter(server, ["Ada"])
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4000, limits[1]))
    press(ada, "start exercise:compare", "give <")
    server.process.send_signal(signal.SIGINT)
    until(lambda: "NOT saved" in server.output)
    [backup] = downloads(press(server.leader, "show data", "back_up")).values()
    assert len(list(opened(backup, "").work)) == 1
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
    assert server.process.wait(30) == 0
    school = School(SqliteStore(tmp_path / ".six-qui-prend/class.db"), with_tablets(""))
    assert named(school, "Ada").record.progress("compare").tries == 1


def test_a_broken_or_deaf_client_holds_up_nobody(server):
    ada, deaf = enter(server, NAMES[:2])
    for junk in ("[]", '{"at": {}, "do": 1}', '{"fields": {"name": "\\ud800"}}', "null"):
        ada.socket.send(junk)
    assert "Hello, Ada" in str(ada.snapshot())
    for messages in (["{"], ["[" * 60_000], ["x" * 70_000], ["{}"] * 400):
        rude = Client(server, cookie=deaf.cookie)
        try:
            for message in messages:
                rude.socket.send(message)
        except OSError:
            pass
        assert rude.is_cut_off()
    for _ in range(20):  # `deaf` reads none of these large frames
        press(server.leader, "show activities", "send lesson:cards", "show activities", "send menu")
    assert offered(ada, "start lesson")
    assert "Traceback" not in server.output


def test_names_are_typed_when_there_is_no_list_within_limits(start):
    server = start()
    first, second = (Client(server, f"code={server.code}") for _ in range(2))
    assert "Hello, Zo" in str(press(first, "look_up", name=" Zoé ").snapshot())
    assert "already has the name ZOÉ" in said(press(second, "look_up", name="ZOÉ"))
    assert "1 to 40" in said(press(second, "retype", "look_up", name="z" * 41))
    assert "Only this machine" in server.output


def test_a_notebook_joins_with_its_own_bot_and_opens_the_dashboard(server, tmp_path, monkeypatch):
    [bob] = enter(server, ["Bob"])
    first = join(f"{server.origin.removeprefix('http://')}/{server.code}")
    until(lambda: offered(first, "claim Ada"))
    press(first, "claim Ada")
    until(lambda: "Hello, Ada" in str(first.snapshot()))
    seat(server, "tables", "choose_variant draft")
    clumsy = join(bot=lambda view: 0)
    assert "ran last" in said(first)
    until(lambda: offered(clumsy, "let_bot_play"))
    assert not clumsy.snapshot()["warning"]
    press(clumsy, "let_bot_play")
    until(lambda: not (offered(bob, "pick") and move_on(bob)) and clumsy.snapshot()["warning"])
    assert "0 is not a card" in clumsy.snapshot()["warning"]
    until(lambda: "Stand-in (Ada)" in str(bob.snapshot()) and "own bot" not in str(bob.snapshot()))
    ada = join(bot=bots.expert)
    until(lambda: offered(ada, "take_back") and not ada.snapshot()["warning"])
    press(ada, "take_back")
    until(lambda: offered(ada, "let_bot_play"))
    press(ada, "let_bot_play")
    until(lambda: not move_on(bob) and "fewest heads" in said(bob))
    ada.leave()

    monkeypatch.setenv("SQP_DATA", str(tmp_path / ".six-qui-prend"))
    board = dashboard()
    until(lambda: offered(board, "open_pupil"))
    refused = dashboard(f"{server.origin}/leader/guess")
    until(lambda: "Only the leader" in said(refused))
    with pytest.raises(GameError, match="not the address"):
        join("ftp://a b")


def test_a_released_key_file_still_says_who_we_are(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples/key-v1.json", tmp_path / "data/device.json")
    assert join().server_at("127.0.0.1:8800/CODE").headers == {"Cookie": "sqp-device=sample-of-a-device-key"}
