"""The leader's code, on a device that children also use."""

import os
from math import ceil, prod
from random import randint
from time import time

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene, Timer
from workshop.school.ids import digest
from workshop.school.school import School
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import name_key
from workshop.teaching.entries import time_of

SHORTEST = 4
LONGEST = 20
WAIT = 60  # minutes, which is longer than a lesson
REDRAW_MS = 20_000


def was_used_by_a_child(school: School, since: float) -> bool:
    records = [pupil.record for pupil in (*school.roll.pupils(), school.roll.guest)]
    times = [game.at for record in records for game in record.games.values()]
    times += [time_of(stretch.entries[-1]) for record in records for stretch in record.stretches() if stretch.entries]
    return any(since < milliseconds / 1000 <= time() for milliseconds in times)


class Lock(Screen):
    """It keeps children out, and encrypts nothing: so a code that is forgotten loses nothing.

    The wait for a new code is stored, so it goes on while the device sleeps. A child's work calls it off.
    """

    def __init__(self, school: School, opened: Action, choosing: bool = False) -> None:
        super().__init__()
        self.school = school
        self.opened = opened
        self.choosing = choosing  # the leader is in already, and wants another code
        self.factors = (randint(13, 19), randint(13, 19))
        if school.settings.forgot_code_at and was_used_by_a_child(school, school.settings.forgot_code_at):
            self.stop_waiting()

    @property
    def asks_for_product(self) -> bool:
        """Where there are children, one of them must not be the one who chooses the code."""
        return bool(self.school.roll.pupils()) and not self.choosing

    def typed(self, name: str = "code") -> str:
        return name_key(self.fields.get(name, ""))

    def try_code(self) -> None:
        salt, _, known = self.school.settings.lock.partition(" ")
        if digest(salt + self.typed()) != known:
            raise GameError(t("web.lock.wrong"))
        self.opened()

    def choose_code(self) -> None:
        if self.asks_for_product and self.typed("product") != str(prod(self.factors)):
            raise GameError(t("web.lock.wrong_product"))
        if len(self.typed()) < SHORTEST or self.typed() != self.typed("again"):
            raise GameError(t("web.lock.bad", n=SHORTEST))
        salt = os.urandom(4).hex()
        self.school.save_settings(lock=f"{salt} {digest(salt + self.typed())}", forgot_code_at=0)
        self.opened()

    def forgot(self) -> None:
        self.school.save_settings(forgot_code_at=time())

    def stop_waiting(self) -> None:
        self.school.save_settings(forgot_code_at=0)

    def wait(self) -> None:
        """Redraws the minutes that are left."""

    def form(self, labels: dict[str, str], submit: Action, *more: Part) -> Part:
        """The code shows as it is typed: a browser would offer to remember a password, for the next child too."""
        fields = [parts.Field(name, labels[name], "", "wide", submit, LONGEST, eager=name == "code") for name in labels]
        buttons = parts.Group([*more, controls.primary(t("dashboard.ok"), submit, "check")])
        return parts.Group([*fields, buttons], "dialog")

    def choice_scene(self, *more: Part) -> Scene:
        say = t("web.lock.choose", n=SHORTEST)
        labels = {"code": t("web.lock.code"), "again": t("web.lock.again")}
        if self.asks_for_product:
            say += " " + t("web.lock.product")
            labels["product"] = "{} × {} =".format(*self.factors)
        return Scene(say, [self.form(labels, self.choose_code, *more)], title=t("desk.lock.title"))

    def scene(self) -> Scene:
        settings = self.school.settings
        if self.choosing or not settings.lock:
            return self.choice_scene()
        if not settings.forgot_code_at:
            forgot = controls.button(t("web.lock.forgot"), self.forgot)
            form = self.form({"code": t("web.lock.code")}, self.try_code, forgot)
            return Scene(t("web.lock.say"), [form], title=t("desk.lock.title"))
        found = controls.button(t("desk.lock.found"), self.stop_waiting)
        minutes_left = ceil(WAIT - (time() - settings.forgot_code_at) / 60)
        if minutes_left <= 0:
            return self.choice_scene(found)
        waiting = parts.Group([parts.Text(t("web.lock.minutes", n=minutes_left), "huge"), found], "dialog")
        say = t("desk.lock.waiting", n=WAIT)
        return Scene(say, [waiting], auto=Timer(self.wait, REDRAW_MS), title=t("desk.lock.title"))
