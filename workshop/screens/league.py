"""The class league: on the projector, and for each pupil who has entered a bot."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from statistics import median

from sqp_widgets import parts
from sqp_widgets.art import data_url
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene, Tone
from workshop.game.cards import draw
from workshop.game.game import Game
from workshop.school.league import ROUNDS, SEATS, League
from workshop.school.league_record import Run, Score
from workshop.screens import controls
from workshop.screens.narrator import TurnNarrator
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.support.locales import t
from workshop.teaching.question import on_felt

READING_TIME_MS = 2200


def final_scenes(game: Game, with_scores: bool) -> Iterator[Scene]:
    scores = dict.fromkeys(game.names, 0)
    for cards, turn in zip(game.round.played, game.round.turns, strict=True):
        players, cost = dict(zip(game.names, cards, strict=True)), {move.card: move.heads for move in turn}
        narrator = TurnNarrator(turn, players, scores if with_scores else None)
        yield narrator.reveal()
        yield from narrator.placements()
        scores = {name: scores[name] + cost[card] for name, card in players.items()}


def movement(before: int, now: int) -> str:
    return f"{'▲' if now < before else '▼'} {abs(before - now)}" if before and before != now else ""


def verdict(run: Run) -> str:
    if not (ranked := run.ranked()):
        return t("league.no_places")
    key = "alone" if len(ranked) == 1 else "close" if run.contenders > 1 else "clear"
    return t(f"league.{key}", name=ranked[0].label, n=run.contenders, total=run.rounds)


def played_on(run: Run) -> str:
    began = datetime.fromisoformat(run.began)
    return t("league.played_on", day=began.day, month=began.month, year=began.year)


class LeagueBoard(Screen):
    """Fit for the projector: it names nobody who is low in the places, nor whose bot failed."""

    def __init__(self, league: League, on_start: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.league, self.on_start, self.playback = league, on_start, Playback()
        self.watched: Game | None = None  # the final that `playback` shows, or has shown
        self.automatic = True
        league.watchers.add(self)

    def decision(self) -> str:
        return f"{self.league.started}.{bool(self.league.task)}"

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

    def places(self, run: Run) -> Part:
        moving, earlier = run is self.league.playing, self.league.earlier_places
        lines = [
            parts.Line(
                f"{score.place}. {score.label}",
                [movement(earlier.get(score.name, 0), score.place)] * moving + [t("strategy.mean", mean=score.mean)],
                "good" if score.place == 1 else None,
            )
            for score in run.top()
        ]
        columns = [t("league.places"), *[t("league.movement")] * moving, t("strategy.columns.mean")]
        return parts.Table(t("league.places"), columns, lines, "league") if lines else parts.Poster(t("league.title"))

    def notes(self, run: Run) -> list[Part]:
        replaced = sum(bool(score.trouble) for score in run.scores)
        return [parts.Text(t("league.replaced", n=replaced), "aside")] if replaced else []

    def scene(self) -> Scene:
        league = self.league
        if run := league.playing:
            say, stop = t("league.running", n=run.rounds, total=ROUNDS), t("league.stop")
            return Scene(say, [self.places(run)], [*self.notes(run), controls.button(stop, league.stop, "close")])
        if self.playback and self.watched is league.final:
            return self.final_step()
        return self.outcome(league.record.runs[-1]) if league.record.runs else self.entries()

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

    def outcome(self, run: Run) -> Scene:
        league, final, entered = self.league, self.league.final, len(self.league.entries())
        again = controls.button(t("league.again", n=entered), self.start if entered else None, "again")
        table = parts.Download(t("league.export"), t("league.file"), data_url(league.record.to_csv(), "text/csv"))
        main, side, say = [self.places(run)], [*self.notes(run), again, table], verdict(run)
        if final is None:
            asides = [played_on(run), t("league.how_to_enter", n=ROUNDS)]
            return Scene(say, main, [*(parts.Text(text, "aside") for text in asides), *side])
        if self.watched is not final:
            watch = controls.next_button(self.watch_final, t("league.watch_final"))
            return Scene(say, main, side, buttons=[watch], tone="good")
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
        league, title, side = self.league, t("league.title"), [parts.Text(t("code.seen_by_teacher"), "aside")]
        mine = [(run, score) for run in league.runs() if (score := run.score_of(self.pupil_id))]
        if not mine or not mine[0][0].rounds:
            say = t(f"league.mine.{'playing' if mine else 'next_run' if league.playing else 'entered'}")
            return Scene(say, [on_felt(draw.cards(controls.FAN))], side, title=title)
        (run, me), earlier = mine[0], [score.mean for _, score in mine[1:] if not score.trouble]
        first = t("league.mine.no_score") if me.mean is None else t("league.mine.mean", mean=me.mean)
        others = [*self.comparisons(run, me), *(t("league.mine.earlier", mean=mean) for mean in earlier[:1])]
        figures = [parts.Text(first, "huge"), *(parts.Text(text, "large") for text in others)]
        entrant = league.entrants.get(me.name)
        if not (entrant and entrant.score is me and not entrant.link.closed):  # another bot played that run
            side.insert(0, parts.Text(played_on(run), "aside"))
            return Scene(t("league.mine.next_run"), [parts.Group(figures, "felt")], side, title=title)
        tone: Tone = "oops" if me.trouble else "plain"
        return Scene(" ".join(self.news(run, me)), [parts.Group(figures, "felt")], side, tone=tone, title=title)

    def comparisons(self, run: Run, me: Score) -> Iterator[str]:
        means = [score.mean for score in run.ranked() if score.mean is not None]
        if me.trouble:
            yield t("league.mine.before_stand_in", n=me.rounds) if me.rounds else t("league.mine.too_soon")
        if me in run.top():
            yield t("league.mine.place", place=me.place, n=len(means))
        if len(means) > 2:  # of two, it would give the other's away
            yield t("league.mine.median", mean=median(means))

    def news(self, run: Run, me: Score) -> Iterator[str]:
        final = self.league.final
        if me.trouble:
            yield t(f"league.mine.{me.trouble}")
        if final and me.name in final.people:
            yield t("league.mine.finalist")
        yield t("league.running", n=run.rounds, total=ROUNDS) if self.league.playing else t("league.mine.improve")
