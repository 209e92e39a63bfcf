"""The class league: on the projector, and for each pupil who has entered a bot."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import median

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene, Tone
from workshop.game.cards import draw
from workshop.game.game import Game
from workshop.school.league import ROUNDS, SEATS, Entrant, League
from workshop.screens import controls
from workshop.screens.narrator import TurnNarrator
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.support.locales import t

READING_TIME_MS = 2200


def final_scenes(game: Game, with_scores: bool) -> Iterator[Scene]:
    scores = dict.fromkeys(game.names, 0)
    for cards, turn in zip(game.round.played, game.round.turns, strict=True):
        players, cost = dict(zip(game.names, cards, strict=True)), {move.card: move.heads for move in turn}
        narrator = TurnNarrator(turn, players, scores if with_scores else None)
        yield narrator.reveal()
        yield from narrator.placements()
        scores = {name: scores[name] + cost[card] for name, card in players.items()}


def movement(entrant: Entrant) -> str:
    return f"{'▲' if entrant.climbed > 0 else '▼'} {abs(entrant.climbed)}" if entrant.climbed else ""


class LeagueBoard(Screen):
    """Fit for the projector: it names nobody who is low in the places, nor whose bot failed."""

    def __init__(self, league: League, on_start: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.league, self.on_start, self.playback = league, on_start, Playback()
        self.watched: Game | None = None  # the final that `playback` shows, or has shown
        self.automatic = True
        league.watchers.add(self)

    def decision(self) -> str:
        return f"{self.league.runs}.{bool(self.league.task)}"

    def start(self) -> None:
        self.league.start()
        self.on_start()

    def watch_final(self) -> None:
        self.watched = self.league.final
        assert self.watched
        self.playback.start(list(final_scenes(self.watched, with_scores=len(self.league.entrants) > SEATS)))

    def show_places(self) -> None:
        self.watched = None

    def toggle_automatic(self) -> None:
        self.automatic = not self.automatic

    def places(self) -> Part:
        moving = self.league.rounds < ROUNDS
        lines = [
            parts.Line(
                f"{entrant.place}. {entrant.name}",
                [movement(entrant)] * moving + [t("strategy.mean", mean=entrant.mean)],
                "good" if entrant.place == 1 else None,
            )
            for entrant in self.league.top()
        ]
        columns = [t("league.places"), *[t("league.movement")] * moving, t("strategy.columns.mean")]
        return parts.Table(t("league.places"), columns, lines, "league")

    def notes(self) -> list[Part]:
        replaced = sum(bool(entrant.trouble) for entrant in self.league.entrants.values())
        return [parts.Text(t("league.replaced", n=replaced), "aside")] if replaced else []

    def scene(self) -> Scene:
        league = self.league
        if league.task:
            say = t("league.running", n=league.rounds, total=ROUNDS)
            main = self.places() if league.ranked else parts.Poster(t("league.title"))
            return Scene(say, [main], [*self.notes(), controls.button(t("league.stop"), league.stop, "close")])
        if self.playback and self.watched is league.final:
            return self.final_step()
        return self.outcome() if league.results else self.entries()

    def entries(self) -> Scene:
        names = sorted(name for name, _ in self.league.entries().values())
        listed = [parts.Text(t("league.entered", n=len(names)), "huge"), parts.Text(" · ".join(names), "large")]
        start = controls.primary(t("league.start"), self.start if names else None, "play")
        return Scene(t("league.how_to_enter", n=ROUNDS), [parts.Group(listed, "felt")], buttons=[start])

    def final_step(self) -> Scene:
        scene = self.playback.scene(back=True, pause=READING_TIME_MS * self.automatic)
        tools = [
            controls.button(t("screens.automatic"), self.toggle_automatic, "play", self.automatic),
            controls.button(t("league.skip"), self.playback.stop),
        ]
        return replace(scene, side=[*scene.side, parts.Group(tools)])

    def outcome(self) -> Scene:
        league, final = self.league, self.league.final
        again = controls.button(t("league.again", n=len(league.entries())), self.start, "again")
        if final is None:
            return Scene(t("league.no_places"), [parts.Poster(t("league.title"))], self.notes(), buttons=[again])
        first, close = league.ranked[0].name, league.contenders()
        verdict = "alone" if len(league.ranked) == 1 else "close" if close > 1 else "clear"
        say = t(f"league.{verdict}", name=first, n=close, total=ROUNDS)
        if self.watched is not final:
            watch = controls.next_button(self.watch_final, t("league.watch_final"))
            return Scene(say, [self.places()], [*self.notes(), again], buttons=[watch], tone="good")
        winners = parts.Poster(t("league.final_won", names=final.winners))
        back = controls.button(t("league.back_to_places"), self.show_places, "back")
        return Scene(f"{t('league.one_round')} {say}", [winners], [back, again], tone="good")


class MyBot(Screen):
    """A pupil's own result. Their place shows only if the projector shows it too."""

    def __init__(self, league: League, pupil_id: str) -> None:
        super().__init__()
        self.league, self.pupil_id = league, pupil_id
        league.watchers.add(self)

    def scene(self) -> Scene:
        league, title = self.league, t("league.title")
        me, side = league.entrant(self.pupil_id), [parts.Text(t("code.seen_by_teacher"), "aside")]
        if me is None or me.mean is None:
            say = t("league.mine.playing" if me else "league.mine.next_run" if league.task else "league.mine.entered")
            return Scene(say, [controls.on_felt(draw.cards(controls.FAN))], side, title=title)
        figures = [parts.Text(t("league.mine.mean", mean=me.mean), "huge")]
        figures += [parts.Text(text, "large") for text in self.comparisons(me)]
        tone: Tone = "oops" if me.trouble and not me.link.closed else "plain"
        return Scene(" ".join(self.news(me)), [parts.Group(figures, "felt")], side, tone=tone, title=title)

    def comparisons(self, me: Entrant) -> Iterator[str]:
        means = [entrant.mean for entrant in self.league.entrants.values() if entrant.mean is not None]
        if me.trouble:
            yield t("league.mine.with_stand_in")
        if me.place:
            yield t("league.mine.place", place=me.place, n=len(means))
        if len(means) > 2:  # of two, it would give the other's away
            yield t("league.mine.median", mean=median(means))
        if me.earlier_mean is not None:
            yield t("league.mine.earlier", mean=me.earlier_mean)

    def news(self, me: Entrant) -> Iterator[str]:
        league = self.league
        if me.trouble:
            yield t(f"league.mine.{me.trouble}")
        if league.task:
            yield t("league.running", n=league.rounds, total=ROUNDS)
        elif league.final and me.name in league.final.people:
            yield t("league.mine.finalist")
        if me.link.closed:
            yield t("league.mine.next_run")
        elif not league.task:
            yield t("league.mine.improve")
