import pytest

from workshop import GameError, experiment, set_language
from workshop.strategy import experiments
from workshop.teaching.laboratory import SLIDERS


@pytest.mark.parametrize("name", SLIDERS)
def test_a_prediction_opens_the_experiment(name, language, monkeypatch):
    monkeypatch.setattr(experiments, "CHOICES", 10)
    panel = experiment(name)
    still = panel._repr_mimebundle_()["text/html"]
    assert "sqp-picture" in still and not panel.chart.value and panel.controls.layout.display == "none"
    next(iter(panel.choices.values())).click()
    assert "<img" in panel.chart.value and panel.controls.layout.display == "flex"
    assert panel._repr_mimebundle_()["text/html"] == still and repr(panel.prediction) in repr(panel)


def test_the_verdict_follows_the_prediction_and_the_figures_follow_the_sliders():
    panel = experiment("more_players")
    set_language("fr")  # a panel keeps the language that it opened in
    panel.choices["fewer"].click()
    assert "Surprise! The answer here: “More heads”" in panel.sentence.value
    panel.choices["more"].click()
    assert "Well predicted" in panel.sentence.value and "8.2 heads" in panel.sentence.value
    panel.sliders["cards"].value = 5
    assert "Well predicted" in panel.sentence.value and "8.2 heads" not in panel.sentence.value


def test_new_cards_give_new_figures():
    panel = experiment("luck")
    panel.choices["shrinks"].click()
    before = panel.chart.value
    panel.again.click()
    assert panel.chart.value != before


def test_luck_fades_as_the_square_root_of_the_rounds():
    gaps = experiments.luck(1, players=4).values
    assert gaps["10"] / gaps["1000"] == pytest.approx(10, rel=0.3)


def test_the_costs_of_the_cards_add_up_to_a_round():
    costs = experiments.costly_cards(1, players=4).values.values()
    assert 10 * sum(cost * n for cost, n in zip(costs, [20, 20, 20, 20, 24], strict=True)) / 104 == pytest.approx(
        12.13, abs=0.1
    )


def test_a_refusal_shows_in_the_panel(monkeypatch):
    def refuse(seed, players):
        raise GameError("<no>")

    monkeypatch.setitem(experiments.RUN, "luck", refuse)
    panel = experiment("luck")
    panel.choices["grows"].click()
    assert "&lt;no&gt;" in panel.sentence.value


def test_an_unknown_name_lists_the_others():
    with pytest.raises(GameError, match="'luck'"):
        experiment(["chance"])
