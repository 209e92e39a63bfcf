"""The form that sets a game up, or resumes one."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.game.cards import draw
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.game.refereed import Refereed
from workshop.game.setup import VARIANTS
from workshop.game.variants import new_game
from workshop.game.view import Bot
from workshop.screens import controls
from workshop.screens.play.junior import JuniorTable
from workshop.screens.play.one_device import OneDevice
from workshop.screens.play.options import GameOptions
from workshop.screens.play.referee import Referee
from workshop.screens.play.saved_games import SavedGames, offer
from workshop.screens.play.table import CardTable, Offers
from workshop.screens.screen import Screen
from workshop.storage.games import GameShelf, Saved
from workshop.storage.last_form import FORMAT, FormSeat, LastForm, Options
from workshop.support.drawing import Picture
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME, name_key
from workshop.teaching.players import colours

MOST_SEATS, OFFERED = 14, 3


def table_for(game: Game | Junior, games: GameShelf, again: Action | None = None) -> Screen:
    """The screen of a game on one device, which saves itself in `games`."""
    saving = games.autosave(game)
    if isinstance(game, Junior):
        return JuniorTable(game, again, lambda: saving.warning)
    chooser = Referee(game, lambda: table.fields) if isinstance(game, Refereed) else OneDevice(game)
    table: CardTable = CardTable(chooser, Offers(again=again), lambda: saving.warning)
    return table


class Form(Screen):
    def __init__(
        self,
        games: GameShelf,
        bots: Mapping[str, Bot],
        real_cards: bool = False,
        names: Sequence[str] = (),
        player: str | None = None,
    ) -> None:
        """It starts as the last game did. `names` are the children to offer, and `player` takes the first seat."""
        super().__init__()
        self.games, self.bots, self.real_cards, self.names = games, bots, real_cards, names
        self.kinds = ["refereed"] if real_cards else ["game", "junior"]
        self.topic = "referee" if real_cards else "form"
        last = games.recall(f"last-{self.topic}", FORMAT) or self.usual()
        self.seats = [seat for seat in last.seats if not seat.is_bot or seat.name in bots]
        self.options = GameOptions(**vars(last.options))
        if player:
            people = [number for number, seat in enumerate(self.seats) if not seat.is_bot]
            if people:
                self.remove(self.seat_of(player) or people[0])
            self.seats.insert(0, FormSeat(player))

    def usual(self) -> LastForm:
        if self.real_cards:
            return LastForm([] if self.names else list(map(FormSeat, colours(4))), Options(hand_size="6"))
        return LastForm(
            [FormSeat(colours(1)[0]), *(FormSeat(name, is_bot=True) for name in list(self.bots)[:2])], Options()
        )

    def keep_typing(self) -> None:
        for number, seat in enumerate(self.seats):
            seat.name = seat.name if seat.is_bot else self.fields.get(f"name{number}", seat.name)
        self.options.keep_typing(self.fields)

    def seat_of(self, name: str) -> int | None:
        keys = [None if seat.is_bot else name_key(seat.name) for seat in self.seats]
        return keys.index(name_key(name)) if name_key(name) in keys else None

    def add_person(self) -> None:
        self.toggle_name(next(name for name in colours(MOST_SEATS) if self.seat_of(name) is None))

    def toggle_name(self, name: str) -> None:
        if (seat := self.seat_of(name)) is not None:
            self.remove(seat)
        elif len(self.seats) < MOST_SEATS:
            self.seats.append(FormSeat(name))

    def add_bot(self, name: str) -> None:
        self.seats.append(FormSeat(name, is_bot=True))

    def remove(self, seat: int) -> None:
        del self.seats[seat]

    def start(self) -> None:
        players = [self.bots[seat.name] if seat.is_bot else seat.name.strip() for seat in self.seats]
        if "" in players:
            raise GameError(t("form.no_name", n=players.index("") + 1))
        game = new_game(players, self.options.arguments(), Refereed if self.real_cards else Game)
        with suppress(GameError):  # the table says that nothing can be saved
            self.games.remember(f"last-{self.topic}", FORMAT, LastForm(self.seats, self.options))
        self.games.autosave(game).notice()
        self.open(table_for(game, self.games, again=self.close_child))

    def resume(self, name: str) -> None:
        self.open(table_for(self.games.resume(name), self.games, again=self.close_child))

    def list_games(self) -> None:
        self.open(SavedGames(self.games, self.kinds, self.resume, self.close_child))

    def banner(self, found: Sequence[Saved]) -> list[Part]:
        """The latest games, or a fan of cards: as far as the players and the names leave room."""
        if found := found[: 1 if self.names else OFFERED - max(len(self.seats) - 1, 0) // 4]:
            offers = [offer(self.games, game, self.resume) for game in found]
            return [parts.Group(offers, "box column", t("form.resume"))]
        has_room = len(self.seats) <= 8 and not self.names
        return [parts.Group([draw.cards(controls.FAN, look="fan")], "felt")] if has_room else []

    def chip(self, number: int, seat: FormSeat) -> Part:
        name = t(f"rivals.{seat.name}.name") if seat.is_bot else seat.name
        typed = parts.Field(f"name{number}", t("form.name", n=number + 1), name, "bare", longest=LONGEST_NAME)
        remove = parts.Button("", "close", do=partial(self.remove, number), label=t("form.remove", name=name))
        return parts.Group([parts.Text(name) if seat.is_bot else typed, remove], "chip")

    def scene(self) -> Scene:
        room = len(self.seats) < MOST_SEATS
        add = [controls.button(t("form.person"), self.add_person if room else None, "plus")]
        add += [
            controls.button(t(f"rivals.{name}.name"), partial(self.add_bot, name) if room else None, "robot")
            for name in self.bots
        ]
        names = [controls.button(n, partial(self.toggle_name, n), on=self.seat_of(n) is not None) for n in self.names]
        chips = [self.chip(number, seat) for number, seat in enumerate(self.seats)]
        found = self.games.listed(*self.kinds)
        tools = [controls.tool(t("form.all_games", n=len(found)), self.list_games)] if found else []
        return Scene(
            t(f"{self.topic}.welcome"),
            [
                *self.banner(found),
                *[parts.Group(names, "box names", t("form.tap_a_name"))] * bool(names),
                parts.Group(chips, "box", t("form.players")),
                *self.options.boxes([] if self.real_cards else [*VARIANTS, "junior"]),
            ],
            [parts.Group(add, "column", t("form.add")), *self.options.hand_field()],
            buttons=[controls.primary(t("form.start"), self.start, "play")],
            title=t(f"{self.topic}.title"),
            tools=tools,
        )

    def picture(self) -> Picture:
        return [(self.scene().say, [draw.cards(controls.FAN)])]
