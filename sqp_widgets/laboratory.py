"""An experiment in stock widgets: buttons to predict, then sliders and a chart."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from typing import Any, NamedTuple

from anywidget import AnyWidget
from ipywidgets import HTML, Button, HBox, SelectionSlider, VBox

from sqp_widgets.art import read
from sqp_widgets.pictures.plots import Plot

WRAP = {"flex_flow": "row wrap", "align_items": "center", "grid_gap": "4px 12px"}
LARGE = {"width": "auto", "min_width": "7em", "height": "44px", "padding": "0 16px"}


class Slider(NamedTuple):
    label: str
    options: Mapping[str, object]
    start: object


class SliderNames(AnyWidget):
    _esm = read("screen/sliders.js")


class Outcome(NamedTuple):
    verdict: str
    finding: str
    plot: Plot
    description: str  # the plot in words, for a screen reader


def paragraph(text: str, strong: str = "") -> str:
    style = "font-size: 18px; line-height: 1.35; margin: 4px 0"
    return f'<p style="{style}"><b>{escape(strong)}</b> {escape(text)}</p>'


def button(label: str, press: Callable[[], None]) -> Any:
    made = Button(description=label, layout=LARGE, style={"font_size": "17px"})
    made.on_click(lambda _: press())
    return made


class Panel:
    """`run(prediction, trial, settings)` is called only once a prediction is made. It refuses with a ValueError."""

    def __init__(
        self,
        name: str,
        words: Mapping[str, Any],
        sliders: Mapping[str, Slider],
        run: Callable[[str, int, Mapping[str, object]], Outcome],
    ) -> None:
        self.name, self.words, self.run = name, words, run
        self.prediction: str | None = None
        self.trial = 0
        self.choices = {key: button(label, partial(self.predict, key)) for key, label in words["choices"].items()}
        self.sliders = {key: self._slider(slider) for key, slider in sliders.items()}
        self.again = button(words["again"], self.deal_again)
        self.controls = HBox([*self.sliders.values(), self.again, SliderNames()], layout=WRAP | {"display": "none"})
        self.sentence, self.chart = HTML(), HTML()
        self.question = paragraph(words["predict"], words["question"])
        choices = HBox(list(self.choices.values()), layout=WRAP)
        self.box = VBox([HTML(self.question), choices, self.controls, self.sentence, self.chart])
        self.box.add_class("sqp-experiment")

    def _slider(self, slider: Slider) -> Any:
        made = SelectionSlider(
            description=slider.label,
            options=list(slider.options.items()),
            value=slider.start,
            continuous_update=False,
            layout={"width": "400px", "max_width": "100%", "height": "44px", "align_items": "center"},
            style={"description_width": "initial"},
        )
        made.observe(lambda _: self.refresh(), "value")
        return made

    @property
    def settings(self) -> dict[str, object]:
        return {key: slider.value for key, slider in self.sliders.items()}

    def predict(self, choice: str) -> None:
        self.prediction = choice
        for key, made in self.choices.items():
            made.button_style, made.icon = ("primary", "hand-o-right") if key == choice else ("", "")
        self.refresh()

    def deal_again(self) -> None:
        self.trial += 1
        self.refresh()

    def refresh(self) -> None:
        if self.prediction is None:
            return
        self.sentence.value = paragraph(self.words["wait"])
        try:
            outcome = self.run(self.prediction, self.trial, self.settings)
        except ValueError as refusal:  # Jupyter would swallow it
            self.sentence.value, self.chart.value = paragraph(str(refusal)), ""
        else:
            source = f"data:image/png;base64,{b64encode(outcome.plot._repr_png_()).decode()}"
            self.chart.value = f'<img src="{source}" alt="{escape(outcome.description)}" style="max-width: 100%">'
            self.sentence.value = paragraph(outcome.finding, outcome.verdict)
        self.controls.layout.display = "flex"

    def __repr__(self) -> str:
        return f"<Experiment {self.name} prediction={self.prediction!r} {self.settings}>"

    def _repr_mimebundle_(self, **options: object) -> dict[str, Any]:
        choices = "".join(f"<li>{escape(label)}</li>" for label in self.words["choices"].values())
        still = f'<div class="sqp-picture">{self.question}<ul>{choices}</ul></div>'
        return {**self.box._repr_mimebundle_(**options), "text/plain": repr(self), "text/html": still}
