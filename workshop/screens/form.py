"""The form that sets a game up."""

from functools import partial
from typing import Any

from workshop.game.drawing import Part, Picture, cards_part
from workshop.game.game import Game
from workshop.game.setup import LONGEST_NAME, same_name
from workshop.game.view import Bot
from workshop.locales import t
from workshop.screens import parts
from workshop.screens.play import Play
from workshop.screens.screen import Scene, Screen
from workshop.strategy import bots
from workshop.teaching.players import colours

MOST_SEATS = 14
USUAL = {"until": 66, "rounds": 1, "minutes": 10}
FAN = (7, 25, 40, 55, 66)


class Form(Screen):
    topic = "form"  # where its title and welcome are in the catalogues
    offered_bots: tuple[str, ...] = ("random", "greedy")

    def __init__(self) -> None:
        super().__init__()
        self.players: list[str | Bot] = [colours(1)[0], bots.random, bots.greedy]
        self.hand_size = "10"
        self.ending, self.limit = "until", "66"

    def keep_typing(self) -> None:
        self.players = [p if callable(p) else self.fields.get(f"name{i}", p) for i, p in enumerate(self.players)]
        self.hand_size = self.fields.get("hand_size", self.hand_size)
        self.limit = self.fields.get("limit", self.limit)

    def add_person(self) -> None:
        self.keep_typing()
        used = {same_name(player) for player in self.players if isinstance(player, str)}
        self.players.append(next(name for name in colours(MOST_SEATS) if same_name(name) not in used))

    def add_bot(self, name: str) -> None:
        self.keep_typing()
        self.players.append(getattr(bots, name))

    def remove(self, seat: int) -> None:
        self.keep_typing()
        del self.players[seat]

    def end_by(self, kind: str) -> None:
        self.keep_typing()
        self.ending, self.limit = kind, str(USUAL[kind])

    def start(self) -> None:
        self.keep_typing()
        players = [player if callable(player) else player.strip() for player in self.players]
        options = {
            "hand_size": parts.whole_number(self.hand_size),
            self.ending: parts.whole_number(self.limit),
        }
        self.open(self.table(players, options))

    def table(self, players: list[str | Bot], options: dict[str, Any]) -> Screen:
        return Play(Game(*players, **options), again=self.close_child)

    def chip(self, seat: int, player: str | Bot) -> Part:
        if callable(player):
            name = t(f"screens.bots.{player.__name__}")
            shown = parts.text(name)
        else:
            name, label = player, t("form.name", n=seat + 1)
            shown = parts.field(f"name{seat}", label, player, look="bare", longest=LONGEST_NAME)
        remove = parts.button("", partial(self.remove, seat), "close", label=t("form.remove", name=name))
        return parts.group([shown, remove], "chip")

    def settings(self) -> list[Part]:
        endings = [
            parts.button(t(f"form.endings.{kind}"), partial(self.end_by, kind), on=kind == self.ending)
            for kind in USUAL
        ]
        limit = parts.number_field("limit", t(f"form.limits.{self.ending}"), self.limit)
        hand = parts.number_field("hand_size", t("form.hand_size"), self.hand_size)
        return [parts.group([hand], "box"), parts.group([*endings, limit], "box", t("form.ending"))]

    def scene(self) -> Scene:
        room = len(self.players) < MOST_SEATS
        add = [parts.button(t("form.person"), self.add_person if room else None, "plus")]
        add += [
            parts.button(t(f"screens.bots.{name}"), partial(self.add_bot, name) if room else None, "robot")
            for name in self.offered_bots
        ]
        chips = [self.chip(seat, player) for seat, player in enumerate(self.players)]
        banner = [parts.group([cards_part(FAN) | {"look": "fan"}], "felt")]
        return Scene(
            t(f"{self.topic}.welcome"),
            [
                *(banner if len(chips) <= 4 else []),
                parts.group(chips, "box", t("form.players")),
                *self.settings(),
            ],
            [parts.group(add, "column", t("form.add"))],
            buttons=[parts.primary(t("form.start"), self.start, "play")],
            title=t(f"{self.topic}.title"),
        )

    def picture(self) -> Picture:
        return [(self.scene().say, [cards_part(FAN)])]
