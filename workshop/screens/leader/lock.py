"""The leader's code, on a device that children also use."""

import os
from math import prod
from random import randint
from time import time

from sqp_widgets import parts
from sqp_widgets.parts import Action
from sqp_widgets.scene import Scene, Timer
from workshop.school.ids import digest
from workshop.school.school import School
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import name_key

SHORTEST, LONGEST = 4, 20
WAIT, THEN = 60, 30  # minutes: a wait that is longer than a lesson, then the time in which to choose another code


class Lock(Screen):
    """It keeps children out, and encrypts nothing: so a code that is forgotten loses nothing."""

    def __init__(self, school: School, opened: Action, choosing: bool = False) -> None:
        super().__init__()
        self.school, self.opened, self.choosing = school, opened, choosing
        self.forgot_at: float | None = None
        # Where children came before any code was chosen, one of them must not be the first to choose it.
        is_exposed = school.roll.pupils() and not school.settings.lock
        self.factors = (randint(13, 19), randint(13, 19)) if is_exposed else None

    def typed(self, name: str = "code") -> str:
        return name_key(self.fields.get(name, ""))

    def try_code(self) -> None:
        salt, _, known = self.school.settings.lock.partition(" ")
        if digest(salt + self.typed()) != known:
            raise GameError(t("web.lock.wrong"))
        self.opened()

    def choose_code(self) -> None:
        if self.factors and self.typed("product") != str(prod(self.factors)):
            raise GameError(t("web.lock.wrong_product"))
        if len(self.typed()) < SHORTEST or self.typed() != self.typed("again"):
            raise GameError(t("web.lock.bad", n=SHORTEST))
        salt = os.urandom(4).hex()
        self.school.keep_settings(lock=f"{salt} {digest(salt + self.typed())}")
        self.opened()

    def forgot(self) -> None:
        self.forgot_at = time()

    def wait(self) -> None:
        """Redraws the minutes that are left."""

    def ask(self, say: str, labels: dict[str, str], do: Action, *more: parts.Part) -> Scene:
        """The code shows as it is typed: a browser would offer to remember a password, for the next child too."""
        fields = [parts.Field(name, labels[name], "", "wide", do, LONGEST, eager=name == "code") for name in labels]
        return Scene(say, [parts.Group([*fields, controls.primary(t("dashboard.ok"), do, "check")], "dialog")], more)

    def scene(self) -> Scene:
        left = WAIT - int((time() - self.forgot_at) // 60) if self.forgot_at else -THEN
        if self.choosing or not self.school.settings.lock or -THEN < left <= 0:
            labels = {name: t(f"web.lock.{name}") for name in ("code", "again")}
            labels |= {"product": "{} × {} =".format(*self.factors)} if self.factors else {}
            say = t("web.lock.choose", n=SHORTEST) + f" {t('web.lock.product')}" * bool(self.factors)
            return self.ask(say, labels, self.choose_code)
        if left > 0:
            waiting = parts.Group([parts.Text(t("web.lock.minutes", n=left), "huge")], "dialog")
            return Scene(t("web.lock.waiting", n=WAIT), [waiting], auto=Timer(self.wait, 20_000))
        forgot = controls.button(t("web.lock.forgot"), self.forgot)
        return self.ask(t("web.lock.say"), {"code": t("web.lock.code")}, self.try_code, forgot)
