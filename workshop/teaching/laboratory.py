"""The experiments of the Strategy page: a question, a prediction, then sliders."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from workshop.support.errors import GameError, shown
from workshop.support.locales import catalogue, language, speaking, t

if TYPE_CHECKING:
    from sqp_widgets.laboratory import Outcome, Panel

PLAYERS, LEVELS = (range(2, 11), 4), (("random", "greedy"), "random")
SLIDERS: dict[str, dict[str, tuple[Sequence[object], object]]] = {  # its values, and the one it starts on
    "costly_cards": {"players": PLAYERS},
    "low_cards": {"players": PLAYERS, "others": LEVELS},
    "cheapest_row": {"players": (range(2, 7), 4)},
    "more_players": {"cards": (range(4, 11), 10), "everyone": LEVELS},
    "luck": {"players": PLAYERS},
}


def experiment(name: str) -> "Panel":
    """A question of strategy: predict, then let the computer play thousands of rounds."""
    if not isinstance(name, str) or name not in SLIDERS:
        raise GameError(t("strategy.unknown", value=shown(name), known=map(repr, SLIDERS)))

    from sqp_widgets.laboratory import Panel, Slider

    sliders = {
        key: Slider(t(f"strategy.sliders.{key}"), {_label(value): value for value in values}, start)
        for key, (values, start) in SLIDERS[name].items()
    }
    words = catalogue(language(), "strategy")
    return Panel(name, words["panel"] | words[name], sliders, partial(_outcome, language(), name))


def _label(value: object) -> str:
    return t(f"screens.bots.{value}") if isinstance(value, str) else str(value)


def _outcome(code: str, name: str, prediction: str, trial: int, settings: Mapping[str, object]) -> "Outcome":
    from sqp_widgets.laboratory import Outcome
    from sqp_widgets.pictures.plots import Bar, ranking
    from workshop.strategy.experiments import RUN

    found = RUN[name](1000 * trial, **settings)
    with speaking(code):
        words = catalogue(code, "strategy")[name]
        bars = [
            Bar(words["bars"][key], value, t(f"strategy.{name}.value", value=value), marked=key == found.answer)
            for key, value in found.values.items()
        ]
        verdict = "close" if found.answer == "close" else "right" if prediction == found.answer else "wrong"
        return Outcome(
            t(f"strategy.panel.{verdict}", answer=words["choices"].get(found.answer)),
            t(f"strategy.{name}.finding", **found.facts),
            ranking(bars, words["title"], words["axis"]),
            "; ".join(f"{bar.name} → {bar.label}" for bar in bars),
        )
