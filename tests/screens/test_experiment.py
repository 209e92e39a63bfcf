import pytest

from tests.pressing import offered, press, said, walk
from workshop import GameError, experiment, set_language
from workshop.screens.learn.experiment import PLANS
from workshop.strategy import experiments


def chart(screen):
    return [bar for part in walk(screen.snapshot()) for bar in part.get("bars", ())]


@pytest.mark.parametrize("name", PLANS)
def test_a_prediction_opens_the_experiment(name, language, monkeypatch):
    monkeypatch.setattr(experiments, "CHOICES", 10)
    screen = experiment(name)
    still = screen._repr_html_()
    assert "sqp-picture" in still and not chart(screen) and not offered(screen, "slide")
    press(screen, offered(screen, "predict")[0], "run")
    assert len(chart(screen)) >= 2 and offered(screen, "slide")
    assert screen._repr_html_() == still and repr(screen.prediction) in repr(screen)


def test_the_verdict_follows_the_prediction_and_the_figures_follow_the_sliders():
    screen = experiment("more_players")
    set_language("fr")  # a screen keeps the language that it opened in
    assert "Surprise! The answer here: “More heads”" in said(press(screen, "predict fewer", "run"))
    assert "Well predicted" in said(press(screen, "predict more")) and "8.2 heads" in said(screen)
    press(screen, "slide", "run", cards="1", everyone="no such option")
    assert "Well predicted" in said(screen) and "8.2 heads" not in said(screen)
    assert screen.settings == {"cards": 5, "everyone": "random"}


def test_new_cards_give_new_figures():
    screen = press(experiment("luck"), "predict shrinks", "run")
    assert chart(screen) != chart(press(screen, "deal_again", "run"))


def test_luck_fades_as_the_square_root_of_the_rounds():
    gaps = experiments.luck(1, players=4).values
    assert gaps["10"] / gaps["1000"] == pytest.approx(10, rel=0.3)


def test_the_costs_of_the_cards_add_up_to_a_round():
    costs = experiments.costly_cards(1, players=4).values.values()
    assert 10 * sum(cost * n for cost, n in zip(costs, [20, 20, 20, 20, 24], strict=True)) / 104 == pytest.approx(
        12.13, abs=0.1
    )


def test_a_refusal_shows_on_the_screen(monkeypatch):
    def refuse(seed, players):
        raise GameError("<no>")

    monkeypatch.setitem(experiments.RUN, "luck", refuse)
    assert said(press(experiment("luck"), "predict grows", "run")) == "<no>"


def test_an_unknown_name_lists_the_others():
    with pytest.raises(GameError, match="'luck'"):
        experiment(["chance"])
