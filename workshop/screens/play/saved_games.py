"""The games on this device, finished ones too: when each was played, by whom, and how it stands."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.pictures.emblems import emblem
from sqp_widgets.scene import Scene
from workshop.game.saved import Record
from workshop.screens import controls
from workshop.screens.play.sheet import translated_name
from workshop.screens.screen import Screen
from workshop.storage.games import GameShelf, SavedGame
from workshop.strategy.bots import BUILT_IN
from workshop.support.errors import GameError
from workshop.support.locales import t

ON_A_PAGE = 6
MOST_NAMES = 4


def when_played(moment: datetime) -> str:
    days_ago = (date.today() - moment.date()).days
    if days_ago in (0, 1):
        return t("form.when.today" if days_ago == 0 else "form.when.yesterday", time=f"{moment:%H:%M}")
    return t(
        "form.when.day",
        weekday=t("form.when.weekdays").split()[moment.weekday()],
        day=t("form.when.first") if moment.day == 1 else moment.day,
        month=t("form.when.months").split()[moment.month - 1],
    )


class Summary:
    """What a list says of one game, without replaying it. Games from the first releases have no `scores`."""

    def __init__(self, record: Record, scores: list[int]) -> None:
        self.record = record
        self.scores = scores if len(scores) == len(record.players) else []
        self.names = [translated_name(player.name, player.bot) for player in record.players]

    @property
    def winning_seats(self) -> list[int]:
        if not (self.record.over and self.scores):
            return []
        best = self.record.best_score(self.scores)
        return [seat for seat, score in enumerate(self.scores) if score == best]

    @property
    def is_won(self) -> bool:
        """By the one person who played it. Among several people, the words say who won."""
        people = [seat for seat, player in enumerate(self.record.players) if player.bot is None]
        return len(people) == 1 and people[0] in self.winning_seats

    def state(self) -> str:
        if not self.record.over:
            return self.record.how_far()
        winners = [self.names[seat] for seat in self.winning_seats]
        if not winners:
            return t("form.finished")
        if len(winners) > MOST_NAMES:
            return t("form.many_won", n=len(winners))
        return t("form.one_won" if len(winners) == 1 else "form.several_won", names=winners)

    def players(self) -> str:
        lines = list(self.names)
        for seat, score in enumerate(self.scores):
            lines[seat] = t("form.score", name=self.names[seat], score=self.record.score_text(score))
        if len(lines) > MOST_NAMES:
            lines[MOST_NAMES - 1 :] = [t("form.and_others", n=len(lines) - MOST_NAMES + 1)]
        return " · ".join(line.replace(" ", "\N{NO-BREAK SPACE}") for line in lines)

    def picture(self) -> str:
        """The face of the strongest bot at the table, or else some cards."""
        seated = {player.bot for player in self.record.players}
        return emblem(next((bot for bot in reversed(BUILT_IN) if bot in seated), "cards"))


class GameList:
    """The lines of saved games on one screen. One that is removed there stays in its place, to be brought back."""

    def __init__(self, games: GameShelf, kinds: Sequence[str], resume: Callable[[str], None]) -> None:
        self.games = games
        self.kinds = kinds
        self.resume = resume
        self.touched: set[str] = set()  # the ids of those that were removed or brought back on this screen

    def found(self, put_away: bool = False) -> list[SavedGame]:
        moved_out = [game for game in self.games.listed(*self.kinds, put_away=not put_away) if game.id in self.touched]
        games = [*self.games.listed(*self.kinds, put_away=put_away), *moved_out]
        return sorted(games, key=lambda game: -game.stored.at)

    def put_away(self, id: str) -> None:
        self.games.put_away(id)
        self.touched.add(id)

    def bring_back(self, id: str) -> None:
        self.games.bring_back(id)
        self.touched.add(id)

    def line(self, game: SavedGame) -> Part:
        try:
            summary = Summary(game.record(), game.stored.scores)
        except GameError as damage:
            return parts.Group([parts.Text(str(damage), "about"), self.removal(game, "")], "saved-game")
        variant = t(f"form.variants.{summary.record.variant}")
        heading = " · ".join([when_played(game.when), variant, summary.state()])
        words = parts.Group([parts.Text(heading, "first"), parts.Text(summary.players())], "about")
        items: list[Part] = [parts.Image(summary.picture(), "", "emblem-of-game"), words]
        if game.stored.put_away:
            return parts.Group([*items, self.removal(game, heading)], "saved-game removed")
        if game.stored.over:
            button = controls.button(t("form.see"), partial(self.resume, game.id), "star" if summary.is_won else None)
        else:
            button = controls.button(t("form.go_on"), partial(self.resume, game.id), "play")
        button.label = f"{button.text}, {heading}"
        return parts.Group([*items, button, self.removal(game, heading)], "saved-game")

    def removal(self, game: SavedGame, heading: str) -> Part:
        """The button that removes a game, or the one that brings it back."""
        if game.stored.put_away:
            text = t("form.bring_back")
            return parts.Button(text, "undo", do=partial(self.bring_back, game.id), label=f"{text}, {heading}")
        return parts.Button("", "close", do=partial(self.put_away, game.id), label=f"{t('form.put_away')}, {heading}")


class SavedGames(Screen):
    def __init__(
        self, games: GameShelf, kinds: Sequence[str], resume: Callable[[str], None], leave: Action | None
    ) -> None:
        super().__init__()
        self.lines = GameList(games, kinds, resume)
        self.leave = leave
        self.first = 0  # the index of the game at the top of the page
        self.shows_removed = False

    def start_at(self, first: int) -> None:
        self.first = first

    def toggle_removed(self) -> None:
        self.shows_removed = not self.shows_removed
        self.lines.touched.clear()
        self.first = 0

    def tools(self) -> list[Part]:
        tools: list[Part] = []
        removed = self.lines.games.listed(*self.lines.kinds, put_away=True)
        if removed or self.shows_removed:
            tools.append(controls.tool(t("form.removed", n=len(removed)), self.toggle_removed, on=self.shows_removed))
        if self.leave:
            tools.append(controls.tool(t("screens.close"), self.leave, "close"))
        return tools

    def scene(self) -> Scene:
        found = self.lines.found(put_away=self.shows_removed)
        end = self.first + ON_A_PAGE
        newer = partial(self.start_at, self.first - ON_A_PAGE) if self.first else None
        older = partial(self.start_at, end) if end < len(found) else None
        if not found:
            say = t("form.no_game")
        else:
            say = t("form.choose_a_removed_game" if self.shows_removed else "form.choose_a_game")
        return Scene(
            say,
            [parts.Group([self.lines.line(game) for game in found[self.first : end]], "box column")],
            buttons=[controls.back_button(newer), controls.next_button(older, t("form.older"))],
            title=t("form.all_games", n=len(self.lines.games.listed(*self.lines.kinds))),
            tools=self.tools(),
        )
