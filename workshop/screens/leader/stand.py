"""Ten minutes at a stand, for a family and one screen: the rules, a short game, then the next family."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.scene import Frame, Scene
from workshop.game.cards import ONE_OF_EACH_FAMILY, draw
from workshop.game.game import Game
from workshop.screens import controls
from workshop.screens.play.one_device import OneDevice
from workshop.screens.play.table import CardTable, Offers
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.storage.games import GameShelf
from workshop.strategy.bots import BUILT_IN
from workshop.support.locales import t
from workshop.teaching.first_game import EXAMPLES, arriving
from workshop.teaching.players import colours
from workshop.teaching.question import on_felt

HAND_SIZE = 6
MOST_PEOPLE = 6
FEWEST_SEATS = 4  # with fewer, rows seldom fill


def rules() -> Iterator[Scene]:
    yield Scene(t("leader.stand.aim"), [on_felt(draw.cards(ONE_OF_EACH_FAMILY))])
    for rule, move in EXAMPLES.items():
        said = parts.Text(move.why(), "aside")
        yield Scene(t(f"lessons.rules.{rule}"), [arriving(move)], [said], title=t(f"words.topics.{rule}"))


class Stand(Screen):
    def __init__(self, games: GameShelf) -> None:
        """A game that a reload has cut short goes on."""
        super().__init__()
        self.games = games.within("stand")
        self.playback = Playback()
        self.playback.start(list(rules()))
        self.table: CardTable | None = None  # the family's, even while they are asked whether to leave it
        if isinstance(game := self.games.resume_latest(), Game):
            self.play(game)

    def deal(self, people: int) -> None:
        bots = [BUILT_IN["random"]] * (FEWEST_SEATS - people)
        self.put_games_away()
        self.play(Game(*colours(people), *bots, hand_size=HAND_SIZE, rounds=1))

    def play(self, game: Game) -> None:
        autosave = self.games.autosave(game)
        autosave.save()
        offers = Offers(again=partial(self.deal, len(game.people)), automatic=True, export=False)
        self.table = CardTable(OneDevice(game, confirms=False), offers, autosave)
        self.open(self.table)

    def put_games_away(self) -> None:
        for saved in self.games.listed("game"):
            self.games.put_away(saved.id)

    def next_family(self) -> None:
        """If the game is not over, the scene asks first."""
        assert self.table
        self.close_child()
        if self.table.game.over:
            self.leave_game()

    def back_to_game(self) -> None:
        assert self.table
        self.open(self.table)

    def leave_game(self) -> None:
        self.put_games_away()
        self.table = None
        self.playback.start(list(rules()))

    def scene(self) -> Scene:
        if self.table:
            return Scene(
                t("leader.stand.not_over"),
                [self.table.chooser.top.board()],
                [controls.button(t("leader.stand.leave"), self.leave_game, "close")],
                buttons=[controls.primary(t("screens.back_to_game"), self.back_to_game, "back")],
                tone="ask",
                title=t("leader.stand.title"),
            )
        if self.playback:
            step = self.playback.scene(back=True)
            dots = controls.dots(self.playback.cursor + 1, len(self.playback.steps))
            return replace(step, title=step.title or t("leader.stand.title"), strip=dots)
        sizes = [controls.button(str(n), partial(self.deal, n), "person") for n in range(1, MOST_PEOPLE + 1)]
        return Scene(
            t("leader.stand.how_many"),
            [parts.Group(sizes, "felt how-many")],
            [parts.Text(t("leader.stand.each_turn"), "aside")],
            buttons=[controls.back_button(self.playback.backward)],
            title=t("leader.stand.title"),
        )

    def frame(self) -> Frame:
        return Frame(tools=[controls.tool(t("leader.stand.next_family"), self.next_family)] if self.child else [])
