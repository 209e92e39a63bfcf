"""Sending screens somewhere, and asking the class a question."""

import secrets
from contextlib import suppress
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Select
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.board import ROWS
from workshop.game.cards import distinct
from workshop.school.records import Poll
from workshop.screens import controls, home
from workshop.screens.leader.pieces import KINDS, Tab, cancel, some
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.lessons import SHEET
from workshop.teaching.levels import RANGES

WITH_ROWS = ("smallest_gap", "low_card", "sixth_card", "safe_card")
EXAMPLES = {
    "compare": "17 71",
    "increasing_order": "71 102 17",
    "difference": "38 42",
    "low_card": "2",
    "heads": "55 10 7",
    "safe_card": "5 28 50",
}


class ActivitiesTab(Tab):
    def send(self, activity: str) -> None:
        if chosen := self.leader.chosen:
            self.room.send_some(chosen, activity)
            chosen.clear()
        else:
            self.room.send(activity)
        self.leader.show("pupils")

    def to_everyone(self) -> None:
        self.leader.chosen.clear()

    def put(self, poll: Poll) -> None:
        self.room.ask(poll)
        self.leader.show("projector")

    def ask(self, kind: str) -> None:
        """With numbers that suit everyone who is there."""
        up_to = min((pupil.up_to for pupil in self.room.present()), default=RANGES[-1])
        self.put(Poll(kind, secrets.randbits(48), up_to))

    def lay_out(self) -> None:
        self.open(OwnQuestion(self))

    def scene(self) -> Scene:
        chosen = self.leader.chosen
        places = [
            controls.button(t("dashboard.to_menu"), partial(self.send, "menu"), "home"),
            controls.button(
                t("dashboard.to_tables"), partial(self.send, "table") if self.room.tables else None, "play"
            ),
        ]
        menu = [*home.menu(self.send), parts.Group(places)]
        if chosen:
            everyone = controls.button(t("dashboard.to_everyone"), self.to_everyone)
            return Scene(t("dashboard.send_some", names=some(chosen)), menu, [everyone], tone="ask")
        asks = [controls.button(t(f"words.topics.{kind}"), partial(self.ask, kind)) for kind in KINDS]
        own = controls.button(t("dashboard.own.open"), self.lay_out, "plus")
        return Scene(t("dashboard.send_all"), menu, [parts.Group([*asks, own], "fills", t("dashboard.ask"))])


class OwnQuestion(Screen):
    """The leader lays out a position, and sees the question before the class does."""

    def __init__(self, tab: ActivitiesTab) -> None:
        super().__init__()
        self.tab, self.kind = tab, "smallest_gap"
        self.typed = {row: " ".join(map(str, SHEET[row])) for row in ROWS} | {"cards": "59"}
        self.poll = self.read()

    def keep_typing(self) -> None:
        self.typed |= {name: self.fields[name] for name in self.typed if name in self.fields}

    def read(self) -> Poll:
        numbers = {name: controls.whole_numbers(text) for name, text in self.typed.items()}
        rows = tuple(distinct(numbers[row]) for row in ROWS) if self.kind in WITH_ROWS else ()
        if not (cards := distinct(numbers["cards"])):
            raise GameError(t(f"dashboard.own.needs.{self.kind}"))
        try:
            return Poll(self.kind, rows=rows, cards=cards)
        except GameError as refusal:
            is_about_code = "exercise(" in str(refusal)
            raise GameError(t(f"dashboard.own.needs.{self.kind}") if is_about_code else str(refusal)) from None

    def choose_kind(self) -> None:
        self.kind = {str(index): kind for index, kind in enumerate(KINDS)}.get(self.fields.get("kind", ""), self.kind)
        self.typed["cards"] = EXAMPLES.get(self.kind, "59")
        with suppress(GameError):  # the example may not suit the leader's rows
            self.preview()

    def preview(self) -> None:
        self.poll = self.read()

    def ask_class(self) -> None:
        self.tab.put(self.read())

    def field(self, name: str, label: str) -> Part:
        return parts.Field(name, label, self.typed[name], "wide", self.preview, longest=40)

    def scene(self) -> Scene:
        question, topics = self.poll.question, [t(f"words.topics.{kind}") for kind in KINDS]
        main, foot = controls.position(question.parts())
        rows = [self.field(row, row) for row in ROWS if self.kind in WITH_ROWS]
        kind = Select("kind", t("dashboard.own.kind"), topics, KINDS.index(self.kind), self.choose_kind)
        return Scene(
            question.prompt() if self.poll.kind == self.kind else t(f"dashboard.own.needs.{self.kind}"),
            [parts.Group([*main, *foot], "preview")],
            [kind, parts.Group(rows, "pairs"), self.field("cards", t("dashboard.own.cards"))],
            buttons=[
                cancel(self.tab.close_child),
                controls.button(t("dashboard.own.preview"), self.preview),
                controls.primary(t("dashboard.own.ask"), self.ask_class, "next"),
            ],
        )
