"""The leader lays out a position, and sees the question before the class does."""

from collections.abc import Callable

from sqp_widgets import parts
from sqp_widgets.class_parts import Select
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.game.board import ROWS
from workshop.game.cards import Cards, distinct
from workshop.school.poll import Poll, PollQuestion
from workshop.screens import controls
from workshop.screens.leader.pieces import cancel, picked
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.levels import KINDS


class OwnQuestion(Screen):
    def __init__(self, kind: str, ask: Callable[[Poll], None], leave: Action) -> None:
        super().__init__()
        self.ask = ask
        self.leave = leave
        self.start_from(kind)

    def start_from(self, kind: str) -> None:
        """Its example says which fields it has."""
        example = KINDS[kind].example
        self.kind = kind
        self.typed: dict[str, str] = {}
        if example.board:
            self.typed = {row: spaced(cards) for row, cards in zip(ROWS, example.board, strict=True)}
        self.typed["cards"] = spaced(example.cards)
        if example.others:
            self.typed["others"] = " / ".join(map(spaced, example.others))
        self.preview()

    def save_typing(self) -> None:
        self.typed |= {name: self.fields[name] for name in self.typed if name in self.fields}

    def read(self) -> Poll:
        rows = tuple(cards_in(self.typed[row]) for row in ROWS if row in self.typed)
        others = tuple(map(cards_in, self.typed["others"].split("/"))) if "others" in self.typed else ()
        if not (cards := cards_in(self.typed["cards"])):
            raise GameError(t(f"exercises.needs.{self.kind}"))
        return Poll(PollQuestion(self.kind, rows=rows, cards=cards, others=others))

    def choose_kind(self) -> None:
        self.start_from(list(KINDS)[picked(self.fields, "kind", KINDS)])

    def preview(self) -> None:
        self.poll = self.read()

    def ask_class(self) -> None:
        self.ask(self.read())

    def field(self, name: str) -> Part:
        label = name if name in ROWS else t(f"dashboard.own.{name}")
        return parts.Field(name, label, self.typed[name], "wide", self.preview, longest=60)

    def scene(self) -> Scene:
        question = self.poll.question
        topics = [t(f"words.topics.{kind}") for kind in KINDS]
        main, foot = controls.position(question.parts())
        kind = Select("kind", t("dashboard.own.kind"), topics, list(KINDS).index(self.kind), self.choose_kind)
        return Scene(
            question.prompt(),
            [parts.Group([*main, *foot], "preview")],
            [kind, parts.Group(list(map(self.field, self.typed)), "pairs")],
            buttons=[
                cancel(self.leave),
                controls.button(t("dashboard.own.preview"), self.preview),
                controls.primary(t("dashboard.own.ask"), self.ask_class, "next"),
            ],
            title=t("dashboard.own.open"),
        )


def spaced(cards: Cards) -> str:
    return " ".join(map(str, cards))


def cards_in(typed: str) -> Cards:
    return distinct(controls.whole_numbers(typed))
