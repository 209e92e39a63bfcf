"""The roll of a group: who is there, who is stuck, and what the leader sets for each."""

from collections.abc import Callable, Iterator
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Tile, Tiles
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school.pupil import Pupil
from workshop.school.roll import by_name
from workshop.screens import controls
from workshop.screens.leader.advice import Advising, stuck_on
from workshop.screens.leader.enrolling import Enrolling
from workshop.screens.leader.live import invitation
from workshop.screens.leader.pieces import Leader, some
from workshop.screens.leader.pupil_work import PupilWork
from workshop.screens.pupil import activities
from workshop.support.locales import t
from workshop.teaching.levels import RANGES

MORE_ADVICE = 3


class PupilsTab(Advising):
    def __init__(self, leader: Leader) -> None:
        super().__init__(leader)
        self.chosen = leader.chosen

    def add_pupils(self) -> None:
        self.open(Enrolling(self.leader, self.close_child))

    def new_lesson(self) -> None:
        question = t("dashboard.new_lesson_on_hub" if self.host.on_hub else "dashboard.new_lesson_frees")
        self.ask_first(question, t("dashboard.new_lesson"), partial(self.school.new_lesson, self.room))

    # The pupils who are chosen

    def choose_all(self) -> None:
        self.chosen[:] = [] if self.chosen else self.room.pupils

    def set_range(self, up_to: int) -> None:
        self.roll.edit(self.chosen, up_to=up_to)

    def set_aloud(self, aloud: bool) -> None:
        self.roll.edit(self.chosen, aloud=aloud)

    def rename(self, pupil: Pupil) -> None:
        self.ask_name(t("dashboard.renaming", name=pupil), pupil.name, partial(self.roll.rename, pupil))

    def look_at_work(self, pupil: Pupil) -> None:
        self.open(PupilWork(self.leader, pupil, self.close_child))

    def warn_first(self, question: str, yes: str, do: Callable[[list[Pupil]], None]) -> None:
        """It names those who would lose their seat. Another window may change who is chosen meanwhile."""
        seated = [pupil for pupil in self.chosen if (table := self.room.table_of(pupil)) and not table.game.over]
        warning = f" {t('dashboard.lose_seats', names=some(seated))}" if seated else ""
        self.ask_first(question + warning, yes, lambda: do(list(self.chosen)))

    def erase(self) -> None:
        self.warn_first(t("dashboard.erasing", names=some(self.chosen)), t("dashboard.erase"), self.roll.erase)

    def move_to(self, group: str) -> None:
        self.roll.check_move(self.chosen, group)
        question = t("dashboard.moving_to", names=some(self.chosen), group=self.roll.groups[group].name)
        self.warn_first(question, t("dashboard.move"), partial(self.roll.move, group=group))

    def move_to_new(self) -> None:
        self.move_to(self.roll.name_group(self.roll.free_group_name()))

    def change_group(self) -> None:
        groups = {room.name: partial(self.move_to, room.id) for room in self.leader.rooms() if room is not self.room}
        new = {t("dashboard.list.new_group", name=self.roll.free_group_name()): self.move_to_new}
        self.ask_which(t("dashboard.moving", names=some(self.chosen)), {**groups, **new})

    def free(self) -> None:
        self.school.devices.release(self.chosen)

    def changes(self) -> Iterator[Part]:
        chosen = self.chosen
        if len(chosen) == 1:
            if chosen[0] in self.room.unseated():
                yield controls.button(t("dashboard.find_seat"), partial(self.find_seat, chosen[0]), "plus")
            yield controls.button(t("dashboard.work.open"), partial(self.look_at_work, chosen[0]))
            yield controls.button(t("dashboard.rename"), partial(self.rename, chosen[0]))
        if self.host.address and any(pupil.device for pupil in chosen):
            yield controls.button(t("dashboard.free"), self.free)
        if not self.host.on_hub:
            yield controls.button(t("dashboard.move"), self.change_group)
        yield controls.button(t("dashboard.erase"), self.erase)

    def about_the_chosen(self, tiles: Part) -> Scene:
        chosen, profiles = self.chosen, [pupil.profile for pupil in self.chosen]
        ranges = [
            controls.button(str(n), partial(self.set_range, n), on=all(profile.up_to == n for profile in profiles))
            for n in RANGES
        ]
        aloud = all(profile.aloud for profile in profiles)
        reading = controls.button(t("dashboard.aloud"), partial(self.set_aloud, not aloud), on=aloud)
        help = stuck_on(chosen[0]) if len(chosen) == 1 else None
        send = controls.primary(t("dashboard.send_activity"), partial(self.leader.show, "activities"))
        nobody = parts.Button("", "close", "icon-only", do=self.choose_all, label=t("dashboard.choose_none"))
        return Scene(
            help.advice if help else t("dashboard.chosen", names=some(chosen)),
            [tiles],
            [parts.Group([*ranges, reading], "fills", t("dashboard.up_to")), parts.Group([*self.changes()], "fills")],
            buttons=[nobody, send] if self.host.shared else [controls.primary(t("dashboard.done"), self.choose_all)],
        )

    # At a glance

    def whereabouts(self, pupil: Pupil) -> tuple[str, str]:
        if not self.host.shared:
            state = "not_started" if pupil.record.is_empty else "working"
            return state, t(f"record.states.{state}")
        if self.school.devices.is_here(pupil):
            return "here", activities.title(pupil.place.activity)
        state = "away" if pupil.device and not self.host.on_hub else "absent"
        return state, t(f"dashboard.states.{'elsewhere' if self.host.on_hub else state}")

    def tile(self, pupil: Pupil, unseated: bool) -> Tile:
        state, text = self.whereabouts(pupil)
        if unseated:
            state, text = "unseated", t("dashboard.states.unseated")
        elif help := self.help_for(pupil):
            state, text = "stuck", t("dashboard.states.stuck", topic=help.topic)
        if mates := [mate for mate in self.school.devices.mates(pupil) if mate is not pupil]:
            text = t("dashboard.with", text=text, name=mates[0])
        up_to = pupil.profile.up_to
        title = pupil.name if up_to == RANGES[-1] else t("dashboard.small_numbers", name=pupil, n=up_to)
        return Tile(title, text, state, do=partial(self.choose, pupil), on=pupil in self.chosen, repeats=True)

    def scene(self) -> Scene:
        unseated = set(self.room.unseated())
        pupils = [self.tile(pupil, pupil in unseated) for pupil in by_name(self.room.pupils)]
        tiles = Tiles(pupils, t("dashboard.tabs.pupils"))
        if self.chosen:
            return self.about_the_chosen(tiles)
        advice, *others = self.advice()
        others = others[:-1][:MORE_ADVICE]
        add = controls.button(t("dashboard.add_pupils"), self.add_pupils, "plus")
        if not (pupils or self.host.shared or self.school.store.damaged):
            return Scene(
                t("dashboard.no_pupils"), [parts.Group([controls.primary(add.text, add.do, "plus")], "dialog")]
            )
        more = [
            *[add] * (not self.host.on_hub),
            controls.button(t("dashboard.choose_all"), self.choose_all, "check"),
            *[controls.button(t("dashboard.new_lesson"), self.new_lesson, "again")] * self.host.shared,
        ]
        invited = invitation(self.school, "large") if self.host.shared else []
        side = [*(controls.button(other.button, other.do) for other in others), *(invited[-1:] if others else invited)]
        return Scene(
            advice.say, [tiles, parts.Group(more, "fills")], side, buttons=[controls.primary(advice.button, advice.do)]
        )
