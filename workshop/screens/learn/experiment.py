"""A question of strategy: predict, then move the sliders while the computer plays thousands of rounds."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Frame, Scene, Timer, Tone
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.support.drawing import Picture
from workshop.support.locales import t
from workshop.support.missing import needing

if TYPE_CHECKING:
    from workshop.strategy.experiments import Finding


class Setting(NamedTuple):
    values: Sequence[int | str]
    start: int | str


class Design(NamedTuple):
    predictions: Sequence[str]
    settings: dict[str, Setting]


PLAYERS = Setting(range(2, 11), 4)
LEVEL = Setting(("random", "greedy"), "random")
PLANS = {
    "costly_cards": Design(("1–20", "21–40", "41–60", "61–80", "81–104"), {"players": PLAYERS}),
    "low_cards": Design(("early", "any", "late"), {"players": PLAYERS, "others": LEVEL}),
    "cheapest_row": Design(("always", "often", "seldom"), {"players": Setting(range(2, 7), 4)}),
    "more_players": Design(("fewer", "same", "more"), {"cards": Setting(range(4, 11), 10), "everyone": LEVEL}),
    "luck": Design(("grows", "stays", "shrinks"), {"players": PLAYERS}),
}


class Experiment(Screen):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.plan = PLANS[name]
        self.settings = {key: setting.start for key, setting in self.plan.settings.items()}
        self.prediction: str | None = None
        self.trial = 0
        self.finding: Finding | None = None
        self.due = False  # the viewer is told to wait first, and the browser then asks for `run`

    def predict(self, choice: str) -> None:
        self.prediction = choice
        if not self.finding:
            self.due = True

    def deal_again(self) -> None:
        self.trial += 1
        self.due = True

    def slide(self) -> None:
        for key, setting in self.plan.settings.items():
            by_position = {str(position): value for position, value in enumerate(setting.values)}
            self.settings[key] = by_position.get(self.fields.get(key, ""), self.settings[key])
        self.due = True

    def run(self) -> None:
        with needing("numpy"):
            from workshop.strategy.experiments import RUN

        self.due = False
        self.finding = RUN[self.name](1000 * self.trial, **self.settings)

    def word(self, key: str, **values: object) -> str:
        return t(f"strategy.{self.name}.{key}", **values)

    def slider(self, key: str, values: Sequence[int | str]) -> Part:
        labels = [t(f"rivals.{value}.name") if isinstance(value, str) else str(value) for value in values]
        return parts.Slider(key, t(f"strategy.sliders.{key}"), labels, values.index(self.settings[key]), self.slide)

    def chart(self, found: "Finding") -> list[Part]:
        bars = [
            parts.Bar(self.word(f"bars.{key}"), n, self.word("value", value=n), on=key == found.answer)
            for key, n in found.values.items()
        ]
        return [parts.Bars(bars), parts.Text(self.word("axis"), "aside")]

    def verdict(self, found: "Finding") -> tuple[str, Tone]:
        if found.answer == "close":
            return t("strategy.panel.close"), "plain"
        if found.answer == self.prediction:
            return t("strategy.panel.right"), "good"
        return t("strategy.panel.wrong", answer=self.word(f"choices.{found.answer}")), "plain"

    def scene(self) -> Scene:
        found = self.finding
        question = self.word("question")
        choices = [
            controls.button(self.word(f"choices.{key}"), partial(self.predict, key), on=key == self.prediction)
            for key in self.plan.predictions
        ]
        side = [parts.Group(choices, "column")]
        if self.prediction is None:
            return Scene(t("strategy.panel.predict"), [parts.Poster(question)], side, tone="ask")
        main = [parts.Text(question, "aside"), *(self.chart(found) if found else [parts.Poster("…")])]
        sliders = [self.slider(key, values) for key, (values, _) in self.plan.settings.items()]
        again = [controls.button(t("strategy.panel.again"), self.deal_again, "again")]
        if self.due or not found:
            timer = Timer(self.run, 50) if self.due else None
            return Scene(t("strategy.panel.wait"), main, side, sliders, again, auto=timer)
        verdict, tone = self.verdict(found)
        return Scene(f"{verdict} {self.word('finding', **found.facts)}", main, side, sliders, again, tone)

    def frame(self) -> Frame:
        return Frame(title=self.word("title"))

    def picture(self) -> Picture:
        choices = "".join(f"\n• {self.word(f'choices.{key}')}" for key in self.plan.predictions)
        return [(f"{self.word('question')} {t('strategy.panel.predict')}{choices}", [])]

    def __repr__(self) -> str:
        return f"<Experiment {self.name} prediction={self.prediction!r} {self.settings}>"
