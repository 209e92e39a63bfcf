"""Sending screens somewhere, and asking the class a question."""

import secrets
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Select
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.board import ROWS
from workshop.game.cards import Cards, distinct
from workshop.school.poll import Poll, PollQuestion
from workshop.screens import controls
from workshop.screens.leader.pieces import Tab, cancel, picked, some
from workshop.screens.pupil.activities import TOPICS
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.levels import KINDS, RANGES


class ActivitiesTab(Tab):
    address = "activities"

    def choose_from(self, choices: str) -> None:
        """They are the end of its address."""

    def send(self, activity: str) -> None:
        if chosen := self.leader.chosen:
            self.room.send_some(chosen, activity)
            chosen.clear()
        else:
            self.room.send_all(activity)
        self.leader.show("pupils")

    def to_everyone(self) -> None:
        self.leader.chosen.clear()

    def put(self, poll: Poll) -> None:
        self.room.ask(poll)
        self.leader.show("projector")

    def ask(self, kind: str) -> None:
        """With numbers that suit everyone who is there."""
        up_to = min((pupil.profile.up_to for pupil in self.room.present()), default=RANGES[-1])
        self.put(Poll(PollQuestion(kind, secrets.randbits(48), up_to)))

    def lay_out(self) -> None:
        self.open(OwnQuestion(self))

    def topics(self, kind: str) -> Part:
        buttons = [
            controls.button(t(f"words.topics.{one}"), partial(self.send, f"{kind}:{one}")) for one in TOPICS[kind]
        ]
        return parts.Group(buttons, "box", t(f"room.{kind}s"))

    def scene(self) -> Scene:
        chosen = self.leader.chosen
        places = [
            controls.button(t("dashboard.to_menu"), partial(self.send, "menu"), "home"),
            controls.button(
                t("dashboard.to_tables"), partial(self.send, "table") if self.room.tables else None, "play"
            ),
        ]
        places.append(controls.button(t("home.puzzle"), partial(self.send, "puzzle"), "hint"))
        menu = [*map(self.topics, TOPICS), parts.Group(places)]
        if chosen:
            everyone = controls.button(t("dashboard.to_everyone"), self.to_everyone)
            return Scene(
                t("dashboard.send_some", names=some(chosen)),
                menu,
                [everyone],
                tone="ask",
            )
        asks = [controls.button(t(f"words.topics.{kind}"), partial(self.ask, kind)) for kind in KINDS]
        own = controls.button(t("dashboard.own.open"), self.lay_out, "plus")
        return Scene(
            t("dashboard.send_all"), menu, [parts.Group(asks, "fills scrolls", t("dashboard.ask"))], buttons=[own]
        )


class OwnQuestion(Screen):
    """The leader lays out a position, and sees the question before the class does."""

    def __init__(self, tab: ActivitiesTab) -> None:
        super().__init__()
        self.tab = tab
        self.start_from("smallest_gap")

    def start_from(self, kind: str) -> None:
        """Its example says which fields it has."""
        example = KINDS[kind].example
        rows = dict(zip(ROWS, example.board, strict=True)) if example.board else {}
        self.kind, self.typed = kind, {name: spaced(cards) for name, cards in (rows | {"cards": example.cards}).items()}
        self.typed |= {"others": " / ".join(map(spaced, example.others))} if example.others else {}
        self.preview()

    def keep_typing(self) -> None:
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
        self.tab.put(self.read())

    def field(self, name: str) -> Part:
        label = name if name in ROWS else t(f"dashboard.own.{name}")
        return parts.Field(name, label, self.typed[name], "wide", self.preview, longest=60)

    def scene(self) -> Scene:
        question, topics = self.poll.question, [t(f"words.topics.{kind}") for kind in KINDS]
        main, foot = controls.position(question.parts())
        kind = Select("kind", t("dashboard.own.kind"), topics, list(KINDS).index(self.kind), self.choose_kind)
        return Scene(
            question.prompt(),
            [parts.Group([*main, *foot], "preview")],
            [kind, parts.Group(list(map(self.field, self.typed)), "pairs")],
            buttons=[
                cancel(self.tab.close_child),
                controls.button(t("dashboard.own.preview"), self.preview),
                controls.primary(t("dashboard.own.ask"), self.ask_class, "next"),
            ],
        )


def spaced(cards: Cards) -> str:
    return " ".join(map(str, cards))


def cards_in(typed: str) -> Cards:
    return distinct(controls.whole_numbers(typed))
