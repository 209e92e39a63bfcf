"""The form that sets a game up, or resumes one."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.game.refereed import Refereed
from workshop.game.variants import VARIANTS, AnyGame, new_game
from workshop.game.view import Bot
from workshop.screens import controls
from workshop.screens.play.junior import JuniorTable
from workshop.screens.play.one_device import OneDevice
from workshop.screens.play.options import GameOptions
from workshop.screens.play.referee import Referee
from workshop.screens.play.saved_games import GameList, SavedGames
from workshop.screens.play.table import CardTable, Offers
from workshop.screens.screen import Screen
from workshop.storage.games import ON_SCREEN, GameShelf
from workshop.storage.last_form import FORMAT, FormSeat, LastForm, Options
from workshop.support.drawing import Picture
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME, name_key
from workshop.teaching.players import colours

MOST_SEATS = 14
MOST_OFFERED = 3  # saved games, above the form
SEATS_ON_A_LINE = 4


def table_for(game: AnyGame, games: GameShelf, again: Action | None = None, undo: bool = True) -> Screen:
    """The screen of a game on one device, which saves itself in `games`."""
    autosave = games.autosave(game)
    if isinstance(game, Junior):
        return JuniorTable(game, again, autosave)
    chooser = Referee(game, games) if isinstance(game, Refereed) else OneDevice(game)
    return CardTable(chooser, Offers(undo=undo, again=again), autosave)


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
        self.games = games
        self.bots = bots
        self.real_cards = real_cards
        self.names = names
        self.kinds = ["refereed"] if real_cards else ON_SCREEN
        self.note = "last-referee" if real_cards else "last-form"
        self.saved_games = GameList(games, self.kinds, self.resume)
        last = games.read_note(self.note, FORMAT) or self.usual()
        self.seats = [seat for seat in last.seats if not seat.is_bot or seat.name in bots]
        self.options = GameOptions(**vars(last.options))
        if player:
            self.seat_first(player)

    def usual(self) -> LastForm:
        if self.real_cards:
            return LastForm([] if self.names else list(map(FormSeat, colours(4))), Options(hand_size="6"))
        rivals = [FormSeat(name, is_bot=True) for name in list(self.bots)[:2]]
        return LastForm([FormSeat(colours(1)[0]), *rivals], Options())

    def seat_first(self, player: str) -> None:
        """They leave the seat that they had; or if they had none, they replace the first person."""
        people = [number for number, seat in enumerate(self.seats) if not seat.is_bot]
        own_seat = self.seat_of(player)
        if own_seat is not None:
            self.remove(own_seat)
        elif people:
            self.remove(people[0])
        self.seats.insert(0, FormSeat(player))

    def save_typing(self) -> None:
        for number, seat in enumerate(self.seats):
            if not seat.is_bot:
                seat.name = self.fields.get(f"name{number}", seat.name)
        self.options.save_typing(self.fields)

    def seat_of(self, name: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if not seat.is_bot and name_key(seat.name) == name_key(name):
                return number
        return None

    @property
    def has_room(self) -> bool:
        return len(self.seats) < min(MOST_SEATS, self.options.chosen_variant.most_players)

    # What can be pressed

    def add_person(self) -> None:
        self.toggle_name(next(name for name in colours(MOST_SEATS) if self.seat_of(name) is None))

    def toggle_name(self, name: str) -> None:
        if (seat := self.seat_of(name)) is not None:
            self.remove(seat)
        elif self.has_room:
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
        self.games.save_note(self.note, FORMAT, LastForm(self.seats, self.options))
        self.games.autosave(game).save()
        self.open_table(game)

    def resume(self, id: str) -> None:
        self.open_table(self.games.resume(id))

    def resume_latest(self) -> None:
        """Even if it is over. With none, or a damaged one, the form stays."""
        if game := self.games.resume_latest(*self.kinds, over=True):
            self.open_table(game)

    def open_table(self, game: AnyGame) -> None:
        self.open(table_for(game, self.games, again=self.close_child))

    def list_games(self) -> None:
        self.open(SavedGames(self.games, self.kinds, self.resume, self.close_child))

    # What is shown

    def welcome(self) -> str:
        if self.real_cards:
            return t("referee.welcome")
        return f"{t('form.welcome')} {t(self.options.chosen_variant.aim)}"

    def banner(self) -> list[Part]:
        """The latest games, or some cards: as far as the players and the names leave room."""
        lines_of_seats = max(1, ceil(len(self.seats) / SEATS_ON_A_LINE))
        room_for_games = 1 if self.names else MOST_OFFERED + 1 - lines_of_seats
        if latest := self.saved_games.found()[:room_for_games]:
            return [parts.Group(list(map(self.saved_games.line, latest)), "box column", t("form.resume"))]
        if lines_of_seats > 2 or self.names:
            return []
        return [parts.Group(self.options.chosen_variant.sample_cards(), "felt")]

    def chip(self, number: int, seat: FormSeat) -> Part:
        name = t(f"rivals.{seat.name}.name") if seat.is_bot else seat.name
        typed = parts.Field(f"name{number}", t("form.name", n=number + 1), name, "bare", longest=LONGEST_NAME)
        remove = parts.Button("", "close", do=partial(self.remove, number), label=t("form.remove", name=name))
        return parts.Group([parts.Text(name) if seat.is_bot else typed, remove], "chip")

    def name_button(self, name: str) -> Part:
        return controls.button(name, partial(self.toggle_name, name), on=self.seat_of(name) is not None)

    def add_buttons(self) -> list[Part]:
        buttons: list[Part] = [controls.button(t("form.person"), self.add_person if self.has_room else None, "plus")]
        for name in self.bots:
            add = partial(self.add_bot, name) if self.has_room else None
            buttons.append(controls.button(t(f"rivals.{name}.name"), add, "robot"))
        return buttons

    def tools(self) -> list[Part]:
        on_offer = self.games.listed(*self.kinds)
        if not on_offer and not self.games.listed(*self.kinds, put_away=True):
            return []
        return [controls.tool(t("form.all_games", n=len(on_offer)), self.list_games)]

    def scene(self) -> Scene:
        main = self.banner()
        if self.names:
            main.append(parts.Group(list(map(self.name_button, self.names)), "box names", t("form.tap_a_name")))
        chips = [self.chip(number, seat) for number, seat in enumerate(self.seats)]
        main.append(parts.Group(chips, "box", t("form.players")))
        main += self.options.boxes(() if self.real_cards else VARIANTS)
        return Scene(
            self.welcome(),
            main,
            [parts.Group(self.add_buttons(), "column", t("form.add")), *self.options.hand_field()],
            buttons=[controls.primary(t("form.start"), self.start, "play")],
            title=t("referee.title" if self.real_cards else "form.title"),
            tools=self.tools(),
        )

    def picture(self) -> Picture:
        return [(self.welcome(), self.options.chosen_variant.sample_cards())]
