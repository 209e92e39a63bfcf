"""Choosing an activity: first a topic, then what to do with it."""

import secrets
from collections.abc import Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Section
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school.poll import Poll, PollQuestion
from workshop.screens import controls
from workshop.screens.leader import addresses
from workshop.screens.leader.own_question import OwnQuestion
from workshop.screens.leader.pieces import Leader, Tab, link, some
from workshop.screens.leader.ranges import OWN_OR_FIXED, picked_range, range_select
from workshop.screens.pupil import activities
from workshop.support.locales import t
from workshop.teaching.activity import MENU, PUZZLE, TABLE, Activity
from workshop.teaching.levels import RANGES

TOPICS = (Activity("lesson", "cards"), *activities.of_kind("exercise"), PUZZLE)  # as on the children's path


def name_of(topic: Activity) -> str:
    return activities.topic_name(topic) or activities.title(topic)


class ActivitiesTab(Tab):
    def __init__(self, leader: Leader) -> None:
        super().__init__(leader)
        self.topic = TOPICS[0]
        self.up_to: int | None = None

    @property
    def address(self) -> str:
        return addresses.of_page(addresses.CHOOSER, self.topic, self.up_to)

    def choose_from(self, choices: str) -> None:
        """They are the end of its address."""
        self.topic = addresses.chosen_activity(choices.split("/"), TOPICS)
        self.up_to = addresses.chosen_range(choices.split("/"))

    def choose_topic(self, topic: Activity) -> None:
        self.topic = topic

    def ranges(self) -> Sequence[int | None]:
        return OWN_OR_FIXED if self.host.devices.are_live else RANGES

    def shown_range(self) -> int | None:
        return self.up_to if self.up_to in self.ranges() else RANGES[-1]

    def choose_range(self) -> None:
        self.up_to = picked_range(self.fields, self.ranges(), self.shown_range())

    # What she does with a topic

    def project(self, activity: Activity) -> None:
        self.leader.visit(addresses.of_projected(activity, way_back=self.address))

    def prepare(self, page: str) -> None:
        self.leader.visit(addresses.of_page(page, self.topic, self.up_to))

    def send(self, activity: Activity) -> None:
        if chosen := self.leader.chosen:
            self.room.send_some(chosen, activity)
            chosen.clear()
        else:
            self.room.send_all(activity)
        self.leader.show("today")

    def to_everyone(self) -> None:
        self.leader.chosen.clear()

    def put(self, poll: Poll) -> None:
        self.room.ask(poll)
        self.leader.show("projector")

    def ask(self, kind: str) -> None:
        """Unless she chose a range, with numbers that suit everyone who is there."""
        smallest = min((pupil.profile.up_to for pupil in self.room.present()), default=RANGES[-1])
        self.put(Poll(PollQuestion(kind, secrets.randbits(48), self.up_to or smallest)))

    def lay_out(self) -> None:
        self.open(OwnQuestion(self.topic.topic, self.put, self.close_child))

    # What she sees

    def on_screens(self, use: str, activity: Activity) -> Part:
        title = t(f"teach.choose.uses.{use}.title")
        button = controls.button if use == "rule" else controls.primary
        project = partial(self.project, activity)
        if not self.host.devices.are_live:
            return Section(title, [button(t(f"teach.choose.uses.{use}.open"), project, "play")])
        send = button(t(f"teach.choose.uses.{use}.send"), partial(self.send, activity))
        return Section(title, [parts.Group([send, link(t("teach.choose.project"), project)])])

    def uses_of_exercise(self) -> list[Part]:
        uses: list[Part] = [range_select(self.ranges(), self.shown_range(), self.choose_range)]
        if rule := activities.RULE_OF.get(self.topic):
            uses.append(self.on_screens("rule", rule))
        exercise = self.topic.at_range(self.up_to) if self.up_to else self.topic
        uses.append(self.on_screens("practice", exercise))
        if self.host.devices.are_live and not self.leader.chosen:
            ask = controls.button(t("teach.choose.ask"), partial(self.ask, self.topic.topic))
            own = link(t("dashboard.own.open"), self.lay_out)
            uses.append(Section(t("teach.choose.question"), [parts.Group([ask, own])]))
        printing = link(t("teach.print.title"), partial(self.prepare, addresses.PRINTING))
        homework = link(t("teach.homework.title"), partial(self.prepare, addresses.HOMEWORK))
        uses.append(Section(t("teach.choose.later"), [parts.Group([printing, homework])]))
        return uses

    def uses(self) -> Part:
        if self.topic.kind == "exercise":
            items = self.uses_of_exercise()
        else:
            items = [self.on_screens(self.topic.kind, self.topic)]
        return Section(name_of(self.topic), items, look="panel uses")

    def other_places(self) -> list[Part]:
        places = [link(t("teach.choose.to_menu"), partial(self.send, MENU))]
        if self.room.tables:
            places.append(link(t("teach.choose.to_tables"), partial(self.send, TABLE)))
        if self.leader.chosen:
            places.append(link(t("teach.choose.to_everyone"), self.to_everyone))
        return places

    def scene(self) -> Scene:
        stops = [
            parts.Stop(name_of(one), activities.emblem(one), do=partial(self.choose_topic, one), on=one == self.topic)
            for one in TOPICS
        ]
        main = [parts.Group(stops, "topics")]
        if not self.host.devices.are_live:
            return Scene(t("teach.choose.say"), main, [self.uses()])
        if chosen := self.leader.chosen:
            say = t("teach.choose.for_some", names=some(chosen))
            return Scene(say, main, [self.uses()], self.other_places(), tone="ask")
        return Scene(t("teach.choose.for_all"), main, [self.uses()], self.other_places())
