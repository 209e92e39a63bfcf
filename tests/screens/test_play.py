import pytest

from tests.pressing import cards_on, move_on, offered, press, said, walk
from workshop import Board, Game, GameError, Junior, bots, play, set_language
from workshop.screens.play.one_device import OneDevice
from workshop.screens.play.table import CardTable, Offers
from workshop.support.locales import t
from workshop.support.naming import Label


def two_people(**options):
    return Game("Ana", "Bo", board=Board(61, 27, 38, 22), hands=[[2, 65], [42, 70]], **options)


def test_a_cover_hides_each_hand_from_the_other():
    screen, table = play(two_people()), {61, 27, 38, 22}
    assert cards_on(screen) == set() and "Pass the screen to Ana" in said(screen)
    assert cards_on(press(screen, "uncover 0")) == table | {2, 65}
    assert cards_on(press(screen, "play 65")) == set()
    assert cards_on(press(screen, "uncover 1")) == table | {42, 70}
    assert cards_on(press(screen, "play 42")) == table | {42, 65}
    assert cards_on(press(screen, "undo")) == set()


def test_a_turn_is_told_card_by_card_and_heads_count_only_once_taken():
    screen = press(play(two_people()), "uncover 0", "play 2", "uncover 1", "play 42", "take D")
    told = []
    while offered(screen, "forward"):
        told.append((said(screen), [part["score"] for part in walk(screen.snapshot()) if "score" in part]))
        press(screen, "forward")
    assert told[:3] == [
        ("2 is lower than the end of every row. Ana takes row D: 5 heads.", [0, 0]),
        ("2 stays on the table. It starts row D again.", [5, 0]),
        ("42 goes after 38: 42 − 38 = 4 is the smallest gap.", [5, 0]),
    ]


def test_an_action_sent_twice_plays_once():
    game = Game("Ana", bots.greedy, seed=1)
    screen = play(game)
    stale = {"at": screen.snapshot()["at"], "do": f"play {game.hand()[-1]}"}
    screen.act(stale)
    screen.act(stale)
    assert len(game.hand()) == 9
    press(screen, "undo").act(stale)
    assert len(game.hand()) == 10


@pytest.mark.parametrize("action", [None, "play 2", {"do": "next_round"}, {"do": ["x"]}, {"do": "play 2"}])
def test_what_is_not_offered_is_ignored(action):
    screen = play(two_people())
    before = screen.snapshot()
    screen.act(action | {"at": before["at"]} if isinstance(action, dict) else action)
    assert screen.snapshot() == before


def test_a_move_from_a_cell_shows_at_once():
    game = Game("Ana", bots.greedy, board=Board(61, 27, 38, 22), hands=[[62, 65, 90], [42, 70, 80]])
    screen = press(play(game), "play 62")
    game.play(65)
    assert offered(screen, "play ") == [] and offered(screen, "forward")
    game.play(90)
    assert game.phase == "round_over"


def test_the_form_leads_to_a_game_and_back(language):
    form = press(play(), "add_person", "add_bot greedy", "end_by rounds")
    press(form, "start", name0="<b>Zoé</b>", hand_size="3", limit="2")
    assert form.child.game.names[0] == "<b>Zoé</b>"
    while move_on(form):
        assert "greedy" not in str(form.snapshot())
    assert len(form.child.game.rounds) == 2
    assert {"en": "fewest heads", "fr": "le moins de têtes"}[language] in said(form)
    assert "<b>Zoé</b>" in str(press(form, "close_child").snapshot())


@pytest.mark.parametrize(
    ("fields", "words"),
    [({"hand_size": "dix"}, "“dix”"), ({"limit": "0"}, "cannot be 0"), ({"name0": ""}, "name")],
)
def test_the_form_refuses_in_place_and_keeps_what_was_typed(fields, words):
    form = press(play(), "start", **fields)
    assert words in said(form) and form.child is None
    assert fields.items() <= {p["name"]: p["value"] for p in walk(form.snapshot()) if "value" in p}.items()


def test_play_wants_a_game():
    with pytest.raises(GameError, match="'Ana' is not a game"):
        play("Ana")


def test_long_names_that_start_alike_stay_distinct():
    names = [f"Marie-Christine {last}" for last in ("de La Tour", "Dupont", "A. de La Tour")]
    [seats] = play(Game(*names, seed=1)).snapshot()["side"]
    assert len({seat["short"] for seat in seats["seats"] if len(seat["short"]) <= 18}) == 3


def test_a_name_with_and_in_it_is_one_child_and_a_real_pair_is_plural():
    set_language("fr")
    game = Game("Tom et Jerry", Label.of(["Léa", "Hugo"]), seed=1)
    screen = press(play(game), "uncover 0")
    assert said(screen).startswith("À toi, Tom et Jerry !")
    assert said(press(move_on(screen), "uncover 1")).startswith("À vous, Léa et Hugo !")


def test_the_last_card_plays_itself_and_undo_goes_back_to_a_real_choice():
    game = two_people(rounds=1)
    screen = press(play(game), "uncover 0", "play 65", "uncover 1", "play 42")
    while offered(screen, "forward"):
        press(screen, "forward")
    assert game.phase == "take" and game.round.revealed == (2, 70)
    press(screen, "undo")
    assert game.waiting_for == ["Bo"] and game.hand("Bo") == (42, 70)


def test_four_people_with_six_cards_need_at_most_65_taps_at_a_stand():
    for seed in range(10):
        game, taps = Game(*"ABCD", hand_size=6, rounds=1, seed=seed), 0
        screen = CardTable(OneDevice(game, confirms=False), Offers(automatic=True))
        while not game.over or offered(screen, "forward"):
            shown = screen.snapshot()
            taps += 0 if "auto" in shown else 2 if any("confirm" in part for part in walk(shown)) else 1
            move_on(screen)
        assert 40 <= taps <= 65


def test_a_rival_shows_its_face_and_tells_its_rule(language):
    screen = play(Game("Ana", bots.careful, bots.careful, seed=1))
    seats = screen.snapshot()["side"][0]["seats"]
    assert ["face" in seat for seat in seats] == [False, True, True]
    assert seats[2]["name"] == {"fr": "Prudent 2", "en": "Careful 2"}[language]
    assert t("rivals.careful.rule") in press(screen, "ask_rival 2").snapshot()["say"]


@pytest.mark.parametrize(("mine", "theirs", "won"), [(71, 11, False), (11, 71, True)])
def test_the_last_screen_cheers_only_a_win_and_gives_a_child_no_file_or_chart(mine, theirs, won):
    board = Board([50, 55, 60, 66, 70], 10, 30, 95)
    screen = play(Game("Ana", bots.greedy, board=board, hands=[[mine], [theirs]], rounds=1))
    while move_on(screen):
        pass
    shown = screen.snapshot()
    assert (shown["tone"] == "good", "Well done" in str(shown), "You have 21" in said(screen)) == (won, won, not won)
    assert not {"download", "image"} & {part.get("kind") for part in walk(shown)} and offered(screen, "look_back")


def test_junior_cheers_only_a_win():
    outcomes = set()
    for seed in range(4):
        game = Junior("Ana", bots.greedy, seed=seed)
        while not game.over:
            game.place(game.allowed_rows[0])
        outcomes.add((play(game).snapshot()["tone"], "Ana" in game.winners))
    assert ("plain", False) in outcomes and outcomes <= {("plain", False), ("good", True)}
