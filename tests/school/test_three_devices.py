"""Three devices with wrong clocks, worked at random through their screens. `SQP_SEEDS=2000` runs it long."""

import os
from itertools import count
from random import Random

import pytest

from tests.pressing import offered, press
from tests.school.teacher import Home, Laptop, answers_of

SEEDS = range(int(os.environ.get("SQP_SEEDS", "12")))
STEPS = 40
NAMES = ["Léa", "Tom", "Sam", "Zoé"]
CLOCK_ERRORS = [0, 3600, -3600, 400 * 86400]  # seconds
MOST_ROUNDS = 4


class World:
    def __init__(self, seed, monkeypatch):
        self.rng = rng = Random(seed)
        self.ticks = count()
        self.clock_error = 0
        monkeypatch.setattr("workshop.school.ids.time", lambda: 1.79e9 + next(self.ticks) + self.clock_error)
        monkeypatch.setattr("workshop.school.ids.urandom", Random(seed).randbytes)
        self.devices = [Laptop() for _ in range(3)]
        self.clock_errors = {device: rng.choice(CLOCK_ERRORS) for device in self.devices}
        self.homes = [Home(name) for name in ("Léa", "Léa", "tom")]
        self.files = []  # every one ever made, so most are stale
        self.added_by_drop = {}  # answers, by step of a history

    def pick(self, device, *starts):
        """Press one of the actions that start so, if there is one."""
        actions = [action for start in starts for action in offered(device, start)]
        if actions:
            press(device, self.rng.choice(actions))
        return bool(actions)

    def answer_dialogs(self, device):
        for _ in range(3):
            self.pick(device, "pick ", "agree")

    def open_a_pupil(self, device):
        self.pick(device.lead("groups"), "switch ")
        return self.pick(device.lead("pupils"), "open_pupil ")

    # What children do

    def work(self, device):
        if not self.pick(device.go("who"), "claim "):
            self.type_a_name(device)
        if device.session.screen.tablet.pupil:
            self.pick(device.go("exercise:compare"), "give ")

    def type_a_name(self, device):
        if offered(device.go("who"), "look_up"):
            press(device, "look_up", name=self.rng.choice(NAMES))
            self.pick(device, "add")

    def not_me(self, device):
        if self.rng.random() < 0.5 or not self.pick(device.go("who"), "claim "):
            self.type_a_name(device)
        if device.session.screen.tablet.pupil and self.pick(device.go(""), "who_is_here"):
            self.pick(device, "give_back")

    def homework(self, device):
        self.files.append(self.rng.choice(self.homes).homework(1))

    # What the teacher does

    def enrol(self, device):
        device.enrol(self.rng.sample(NAMES, self.rng.randint(1, 4)))

    def change_a_group(self, device):
        self.pick(device.lead("groups"), "make", "rename ", "put_in_bin ", "end_year")
        if offered(device, "give_name"):
            press(device, "give_name", name=self.rng.choice(["Group 2", "CE2"]))
        self.answer_dialogs(device)

    def change_a_pupil(self, device):
        if self.open_a_pupil(device):
            self.pick(device, "put_in_bin", "set_range 30", "rename", "change_group")
            if offered(device, "give_name"):
                press(device, "give_name", name=self.rng.choice(NAMES))
            self.answer_dialogs(device)

    def change_work(self, device):
        if self.open_a_pupil(device):
            self.pick(press(device, "look_at_work"), "tick ")
            self.pick(device, "give", "put_in_bin", "merge", "cut ", "relink ")
            self.answer_dialogs(device)

    def bring_back(self, device):
        self.pick(device.lead("bin"), "bring_back ")

    def back_up(self, device):
        self.files.append(device.backup())

    def drop(self, device):
        other = self.rng.choice(self.devices)
        self.clock_error = self.clock_errors[other]
        self.files.append(other.backup())
        self.clock_error = self.clock_errors[device]
        before = held(device)
        device.drop(*self.rng.sample(self.files, min(len(self.files), self.rng.randint(1, 3))))
        for line in range(len(device.selects())):
            if self.rng.random() < 0.2:
                device.correct(line, self.rng.choice(device.selects()[line]["options"]))
        step = latest_step(device.add())
        self.added_by_drop.setdefault(step, held(device) - before)

    # These alone may take answers away, and give those that they may

    def erase(self, device):
        in_bin = held(device) - counted(device)
        if self.pick(device.lead("bin"), "erase ", "empty"):
            press(device, "agree")
        return in_bin

    def undo(self, device):
        step = latest_step(device)
        if step:
            device.undo()
        return self.added_by_drop.get(step) if step and step.is_drop else None

    def step(self):
        device = self.rng.choice(self.devices)
        self.clock_error = self.clock_errors[device]
        action = self.rng.choice(
            [
                *(self.work, self.work, self.work, self.type_a_name, self.not_me, self.homework, self.enrol),
                *(self.change_a_group, self.change_a_pupil, self.change_work, self.change_work, self.bring_back),
                *(self.back_up, self.drop, self.drop, self.drop, self.erase, self.undo),
            ]
        )
        before, shown_before, step_before = held(device), shown(device), latest_step(device)
        may_go = action(device) or set()
        assert before - held(device) <= may_go, action.__name__
        is_a_change = latest_step(device) is not step_before and action not in (self.undo, self.erase)
        if is_a_change and self.rng.random() < 0.3:
            assert shown(device.undo()) == shown_before, action.__name__

    def exchange(self):
        for device in self.devices:
            files = [other.backup() for other in self.devices if other is not device]
            self.clock_error = self.clock_errors[device]
            before = held(device)
            for together in self.rng.choice([[files], [[file] for file in files]]):
                device.open(*together)
            assert before <= held(device)


def latest_step(device):
    return device.school.office.history.latest()


def counted(device):
    return set().union(*(answers_of(pupil) for pupil in (*device.roll.pupils(), device.roll.guest)))


def held(device):
    """The answers that a teacher can reach: in a child's record, or in the bin."""
    bin, logbook = device.school.bin, device.roll.logbook
    in_bin = (logbook.get(key) for item in bin.items() for key in bin.work_in(item))
    return counted(device) | {(work.id, entry.id) for work in in_bin for entry in work.entries}


def nobodies(devices):
    """Typed names with no work do not travel."""
    return {pupil.id for device in devices for pupil in device.roll.pupils() if device.roll.is_nobody(pupil.profile)}


def listed(device, left_out=()):
    """Less the groups that the kit made by itself and are empty."""
    roll = device.roll
    pupils = [pupil for pupil in roll.pupils() if pupil.id not in left_out]
    return (
        {(roll.groups[p.group].name, p.name): (p.profile.up_to, answers_of(p)) for p in pupils},
        {group.name for group in roll.groups.values() if not group.has_default_name},
        answers_of(roll.guest),
    )


def shown(device):
    return (
        listed(device),
        device.classes(),
        held(device),
        sorted(map(str, device.school.bin.items())),
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_no_answer_is_lost_undo_is_exact_and_devices_end_up_agreeing(seed, monkeypatch):
    world = World(seed, monkeypatch)
    for _ in range(STEPS):
        world.step()
    for _ in range(MOST_ROUNDS):
        world.exchange()
        one, two, three = (listed(device, nobodies(world.devices)) for device in world.devices)
        if one == two == three:
            break
    assert one == two == three
    for device in world.devices:
        assert shown(device.reloaded()) == shown(device) and not device.school.store.damaged
