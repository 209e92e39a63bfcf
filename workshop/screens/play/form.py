"""The forms that set a game up."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from workshop.game.drawing import Part, Picture, cards_part
from workshop.game.game import Game
from workshop.game.junior import COUNTS, Junior
from workshop.game.refereed import Refereed
from workshop.game.setup import LONGEST_NAME, VARIANTS, name_key
from workshop.game.view import Bot
from workshop.screens import parts
from workshop.screens.play.hand import Play
from workshop.screens.play.junior import JuniorTable
from workshop.screens.play.position import Position
from workshop.screens.play.referee import Referee
from workshop.screens.play.sheet import label_of
from workshop.screens.screen import Action, Scene, Screen
from workshop.storage import games as saves
from workshop.strategy import bots
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.players import colours

MOST_SEATS = 14
USUAL = {"until": 66, "rounds": 1, "minutes": 10}
FAN = (7, 25, 40, 55, 66)


def table_for(game: Game | Junior, again: Action | None = None) -> Screen:
    if isinstance(game, Junior):
        return JuniorTable(game, again)
    return Referee(game, again) if isinstance(game, Refereed) else Play(game, again)


class Form(Screen):
    topic = "form"  # where its title and welcome are in the catalogues
    resumes: tuple[str, ...] = ("game", "junior")
    variants: tuple[str, ...] = (*VARIANTS, "junior")
    offered_bots: tuple[str, ...] = ("random", "greedy", "expert")

    def __init__(self) -> None:
        super().__init__()
        self.players: list[str | Bot] = [colours(1)[0], bots.random, bots.greedy]
        self.hand_size = "10"
        self.ending, self.limit = "until", "66"
        self.variant, self.count = "classic", "rows"

    def keep_typing(self) -> None:
        self.players = [p if callable(p) else self.fields.get(f"name{i}", p) for i, p in enumerate(self.players)]
        self.hand_size = self.fields.get("hand_size", self.hand_size)
        self.limit = self.fields.get("limit", self.limit)

    def add_person(self) -> None:
        self.keep_typing()
        used = {name_key(player) for player in self.players if isinstance(player, str)}
        self.players.append(next(name for name in colours(MOST_SEATS) if name_key(name) not in used))

    def add_bot(self, name: str) -> None:
        self.keep_typing()
        self.players.append(getattr(bots, name))

    def remove(self, seat: int) -> None:
        self.keep_typing()
        del self.players[seat]

    def end_by(self, kind: str) -> None:
        self.keep_typing()
        self.ending, self.limit = kind, str(USUAL[kind])

    def choose_variant(self, variant: str) -> None:
        self.keep_typing()
        self.variant = variant

    def count_by(self, count: str) -> None:
        self.keep_typing()
        self.count = count

    def options(self) -> dict[str, Any]:
        size, limit = parts.whole_number(self.hand_size), parts.whole_number(self.limit)
        return {"hand_size": size, "variant": self.variant, self.ending: limit}

    def start(self) -> None:
        self.keep_typing()
        game = self.new_game([player if callable(player) else player.strip() for player in self.players])
        saves.autosave(game).notice()
        self.open(table_for(game, again=self.close_child))

    def new_game(self, players: list[str | Bot]) -> Game | Junior:
        return Junior(*players, count=self.count) if self.variant == "junior" else Game(*players, **self.options())

    def resume(self, name: str) -> None:
        self.open(table_for(saves.resume(saves.folder() / name), again=self.close_child))

    def put_away(self, name: str) -> None:
        self.keep_typing()
        saves.put_away(saves.folder() / name)

    def offer(self, found: saves.Unfinished) -> Part:
        if isinstance(found.game, GameError):
            first = parts.text(str(found.game))
        else:
            names = [label_of(found.game, name) for name in found.game.names]
            when = {"time": f"{found.when:%H:%M}", "day": found.when.day, "month": f"{found.when:%m}"}
            first = parts.button(t("form.saved", names=names, **when), partial(self.resume, found.path.name), "play")
        away = parts.button("", partial(self.put_away, found.path.name), "close", label=t("form.put_away"))
        return parts.group([first, away], "offer")

    def banner(self) -> list[Part]:
        """As far as the players leave room."""
        found = saves.unfinished(*self.resumes)[: saves.OFFERED - (len(self.players) - 1) // 4]
        if found:
            return [parts.group(map(self.offer, found), "box column", t("form.resume"))]
        return [parts.group([cards_part(FAN) | {"look": "fan"}], "felt")] if len(self.players) <= 8 else []

    def chip(self, seat: int, player: str | Bot) -> Part:
        if callable(player):
            name = t(f"screens.bots.{player.__name__}")
            shown = parts.text(name)
        else:
            name, label = player, t("form.name", n=seat + 1)
            shown = parts.field(f"name{seat}", label, player, look="bare", longest=LONGEST_NAME)
        remove = parts.button("", partial(self.remove, seat), "close", label=t("form.remove", name=name))
        return parts.group([shown, remove], "chip")

    def choices(self, key: str, options: Iterable[str], do: Callable[[str], None], chosen: str) -> list[Part]:
        return [parts.button(t(f"form.{key}.{name}"), partial(do, name), on=name == chosen) for name in options]

    def settings(self) -> list[Part]:
        variants = self.choices("variants", self.variants, self.choose_variant, self.variant)
        if self.variant == "junior":
            counts = self.choices("counts", COUNTS, self.count_by, self.count)
            return [parts.group(variants, "box"), parts.group(counts, "box", t("form.count"))]
        endings = self.choices("endings", USUAL, self.end_by, self.ending)
        limit = parts.number_field("limit", t(f"form.limits.{self.ending}"), self.limit)
        return [
            *([parts.group(variants, "box")] if variants else []),
            parts.group([*endings, limit], "box", t("form.ending")),
        ]

    def scene(self) -> Scene:
        room = len(self.players) < MOST_SEATS
        add = [parts.button(t("form.person"), self.add_person if room else None, "plus")]
        add += [
            parts.button(t(f"screens.bots.{name}"), partial(self.add_bot, name) if room else None, "robot")
            for name in self.offered_bots
        ]
        chips = [self.chip(seat, player) for seat, player in enumerate(self.players)]
        hand = (
            [] if self.variant == "junior" else [parts.number_field("hand_size", t("form.hand_size"), self.hand_size)]
        )
        return Scene(
            t(f"{self.topic}.welcome"),
            [*self.banner(), parts.group(chips, "box", t("form.players")), *self.settings()],
            [parts.group(add, "column", t("form.add")), *hand],
            buttons=[parts.primary(t("form.start"), self.start, "play")],
            title=t(f"{self.topic}.title"),
        )

    def picture(self) -> Picture:
        return [(self.scene().say, [cards_part(FAN)])]


class RefereeForm(Form):
    topic = "referee"
    resumes = ("refereed",)
    variants = offered_bots = ()

    def __init__(self) -> None:
        super().__init__()
        self.players = [*colours(4)]

    def new_game(self, players: list[str | Bot]) -> Game:
        return Refereed(*players, **self.options())

    def try_a_card(self) -> None:
        self.keep_typing()
        self.open(Position(self.close_child))

    def scene(self) -> Scene:
        scene = super().scene()
        scene.tools.append(parts.tool(t("referee.try_a_card"), self.try_a_card))
        return scene
