from pathlib import Path

import pytest

from tests.leading.games import new_games
from tests.pressing import offered, press, said, walk
from workshop.screens.play.form import Form
from workshop.storage.last_form import FORMAT
from workshop.strategy.bots import BUILT_IN


@pytest.fixture
def games():
    return new_games()


def typed(screen):
    return [part["value"] for part in walk(screen.snapshot()) if part.get("kind") == "field"]


def test_the_referee_offers_the_children_and_starts_at_six_cards(games):
    form = Form(games, {}, real_cards=True, names=["Léa", "Hugo", "Tom"])
    press(form, "toggle_name Tom", "toggle_name Hugo", "toggle_name Léa", "toggle_name Hugo", "start")
    assert form.child.game.names == ["Tom", "Léa"] and form.child.game.round.size == 6


def test_the_form_starts_as_the_last_game_did(games):
    form = press(Form(games, BUILT_IN), "remove 1", "add_person", "end_by rounds", "choose_variant known_cards")
    press(form, "start", name0="Léa", name2="Hugo", hand_size="7", limit="2")
    assert "cannot be 0" in said(press(Form(games, BUILT_IN), "start", hand_size="0"))
    again = Form(games, BUILT_IN)
    assert typed(again) == ["Léa", "Hugo", "2", "7"]
    game = press(again, "start").child.game
    assert (game.names, game.dealer.variant) == (form.child.game.names, "known_cards")
    assert typed(Form(games, BUILT_IN, player="Tom"))[:2] == ["Tom", "Hugo"]
    assert typed(Form(games, BUILT_IN, player="Hugo"))[:2] == ["Hugo", "Léa"]
    assert typed(Form(games, {}, real_cards=True))[0] == "Blue"


def test_stored_settings_open(games):
    games.save_note("last-form", FORMAT, FORMAT.read(Path(__file__).parents[1] / "samples/form-v1.json"))
    assert typed(Form(games, BUILT_IN)) == ["Léa", "2", "7"]
    assert offered(Form(games, {}), "remove") == ["remove 0"]  # a bot that is not on offer has no seat


def test_juniors_form_speaks_of_stables_and_seats_five(games):
    form = press(Form(games, BUILT_IN), "choose_variant junior", "add_person", "add_person")
    assert "stables" in said(form) and "heads" not in str(form.snapshot())
    assert not offered(form, "add_")
    assert "fewest bull heads" in said(press(form, "choose_variant draft"))
