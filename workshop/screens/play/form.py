"""The form that sets a game up, or resumes one."""

from collections.abc import Mapping, Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.game.cards import draw
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.game.refereed import Refereed
from workshop.game.setup import LONGEST_NAME, VARIANTS, name_key
from workshop.game.view import Bot
from workshop.screens import controls
from workshop.screens.play.junior import JuniorTable
from workshop.screens.play.one_device import OneDevice
from workshop.screens.play.options import GameOptions
from workshop.screens.play.position import Position
from workshop.screens.play.referee import Referee
from workshop.screens.play.saved_games import SavedGames, offer
from workshop.screens.play.table import Offers, Table
from workshop.screens.screen import Screen
from workshop.storage.games import GameFolder, Saved
from workshop.support.drawing import Picture
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.players import colours

MOST_SEATS, OFFERED = 14, 3


def table_for(game: Game | Junior, games: GameFolder, again: Action | None = None) -> Screen:
    """The screen of a game on one device, which saves itself in `games`."""
    saving = games.autosave(game)
    if isinstance(game, Junior):
        return JuniorTable(game, again, lambda: saving.warning)
    chooser = Referee(game, lambda: table.fields) if isinstance(game, Refereed) else OneDevice(game)
    table: Table = Table(chooser, Offers(again=again), lambda: saving.warning)
    return table


class Form(Screen):
    def __init__(self, games: GameFolder, bots: Mapping[str, Bot], real_cards: bool = False) -> None:
        """It starts with the first two of `bots`; or, with `real_cards`, with four people and the referee."""
        super().__init__()
        self.games, self.bots, self.real_cards, self.options = games, bots, real_cards, GameOptions()
        self.kinds = ["refereed"] if real_cards else ["game", "junior"]
        self.players: list[str | Bot] = [*colours(4 if real_cards else 1), *list(bots.values())[:2]]

    def keep_typing(self) -> None:
        self.players = [p if callable(p) else self.fields.get(f"name{i}", p) for i, p in enumerate(self.players)]
        self.options.keep_typing(self.fields)

    def add_person(self) -> None:
        used = {name_key(player) for player in self.players if isinstance(player, str)}
        self.players.append(next(name for name in colours(MOST_SEATS) if name_key(name) not in used))

    def add_bot(self, name: str) -> None:
        self.players.append(self.bots[name])

    def remove(self, seat: int) -> None:
        del self.players[seat]

    def start(self) -> None:
        players = [player if callable(player) else player.strip() for player in self.players]
        if "" in players:
            raise GameError(t("form.no_name", n=players.index("") + 1))
        game: Game | Junior
        if self.options.variant == "junior":
            game = Junior(*players, count=self.options.count)
        else:
            game = (Refereed if self.real_cards else Game)(*players, **self.options.arguments())
        self.games.autosave(game).notice()
        self.open(table_for(game, self.games, again=self.close_child))

    def resume(self, name: str) -> None:
        self.open(table_for(self.games.resume(name), self.games, again=self.close_child))

    def try_a_card(self) -> None:
        self.open(Position(self.close_child))

    def list_games(self) -> None:
        self.open(SavedGames(self.games, self.kinds, self.resume, self.close_child))

    def banner(self, found: Sequence[Saved]) -> list[Part]:
        """The latest games, or a fan of cards: as far as the players leave room."""
        if found := found[: OFFERED - (len(self.players) - 1) // 4]:
            offers = [offer(self.games, game, self.resume) for game in found]
            return [parts.Group(offers, "box column", t("form.resume"))]
        return [parts.Group([draw.cards(controls.FAN, look="fan")], "felt")] if len(self.players) <= 8 else []

    def chip(self, seat: int, player: str | Bot) -> Part:
        name = t(f"screens.bots.{player.__name__}") if callable(player) else player
        typed = parts.Field(f"name{seat}", t("form.name", n=seat + 1), name, "bare", longest=LONGEST_NAME)
        remove = parts.Button("", "close", do=partial(self.remove, seat), label=t("form.remove", name=name))
        return parts.Group([parts.Text(name) if callable(player) else typed, remove], "chip")

    def scene(self) -> Scene:
        room, topic = len(self.players) < MOST_SEATS, "referee" if self.real_cards else "form"
        add = [controls.button(t("form.person"), self.add_person if room else None, "plus")]
        add += [
            controls.button(t(f"screens.bots.{name}"), partial(self.add_bot, name) if room else None, "robot")
            for name in self.bots
        ]
        chips = [self.chip(seat, player) for seat, player in enumerate(self.players)]
        boxes = self.options.boxes([] if self.real_cards else [*VARIANTS, "junior"])
        found = self.games.listed(*self.kinds)
        tools = [controls.tool(t("form.all_games", n=len(found)), self.list_games)] if found else []
        tools += [controls.tool(t("referee.try_a_card"), self.try_a_card)] if self.real_cards else []
        return Scene(
            t(f"{topic}.welcome"),
            [*self.banner(found), parts.Group(chips, "box", t("form.players")), *boxes],
            [parts.Group(add, "column", t("form.add")), *self.options.hand_field()],
            buttons=[controls.primary(t("form.start"), self.start, "play")],
            title=t(f"{topic}.title"),
            tools=tools,
        )

    def picture(self) -> Picture:
        return [(self.scene().say, [draw.cards(controls.FAN)])]
