"""The class league: on the projector, and for each pupil who has entered a bot."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from statistics import median

from sqp_widgets import parts
from sqp_widgets.art import data_url
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene, Tone
from workshop.game.cards import ONE_OF_EACH_FAMILY, draw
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
        players = dict(zip(game.names, cards, strict=True))
        cost = {move.card: move.heads for move in turn}
        narrator = TurnNarrator(turn, players, scores if with_scores else None)
        yield narrator.reveal()
        yield from narrator.placements()
        scores = {name: scores[name] + cost[card] for name, card in players.items()}


def movement(before: int, now: int) -> str:
    if not before or before == now:
        return ""
    return f"▲ {before - now}" if now < before else f"▼ {now - before}"


def verdict(run: Run) -> str:
    if not (ranked := run.ranked()):
        return t("league.no_places")
    if len(ranked) == 1:
        key = "alone"
    elif run.contenders > 1:
        key = "close"
    else:
        key = "clear"
    return t(f"league.{key}", name=ranked[0].label, n=run.contenders, total=run.rounds)


def played_on(run: Run) -> str:
    began = datetime.fromisoformat(run.began)
    return t("league.played_on", day=began.day, month=began.month, year=began.year)


class LeagueBoard(Screen):
    """Fit for the projector: it names nobody who is low in the places, nor whose bot failed."""

    def __init__(self, league: League, on_start: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.league = league
        self.on_start = on_start
        self.playback = Playback()
        self.watched: Game | None = None  # the final that `playback` shows, or has shown
        self.automatic = True
        league.watchers.add(self)

    def decision(self) -> str:
        return f"{self.league.runs_started}.{bool(self.league.task)}"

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
        if not run.top():
            return parts.Poster(t("league.title"))
        is_moving = run is self.league.playing
        lines = []
        for score in run.top():
            cells = [t("strategy.mean", mean=score.mean)]
            if is_moving:
                cells.insert(0, movement(self.league.earlier_places.get(score.name, 0), score.place))
            lines.append(parts.Line(f"{score.place}. {score.label}", cells, "good" if score.place == 1 else None))
        columns = [t("league.places"), t("strategy.columns.mean")]
        if is_moving:
            columns.insert(1, t("league.movement"))
        return parts.Table(t("league.places"), columns, lines, "league")

    def notes(self, run: Run) -> list[Part]:
        replaced = sum(bool(score.trouble) for score in run.scores)
        return [parts.Text(t("league.replaced", n=replaced), "aside")] if replaced else []

    def scene(self) -> Scene:
        league = self.league
        if run := league.playing:
            say = t("league.running", n=run.rounds, total=ROUNDS)
            stop = controls.button(t("league.stop"), league.stop, "close")
            return Scene(say, [self.places(run)], [*self.notes(run), stop])
        if self.playback and self.watched is league.final:
            return self.final_step()
        return self.outcome(league.record.runs[-1]) if league.record.runs else self.entries()

    def entries(self) -> Scene:
        names = sorted(link.author.name for link in self.league.entries().values())
        listed = [parts.Text(t("league.entered", n=len(names)), "huge"), parts.Text(" · ".join(names), "large")]
        start = controls.primary(t("league.start"), self.start if names else None, "play")
        return Scene(t("league.how_to_enter", n=ROUNDS), [parts.Group(listed, "felt")], buttons=[start])

    def final_step(self) -> Scene:
        scene = self.playback.scene(back=True, pause=READING_TIME_MS if self.automatic else 0)
        tools = [
            controls.button(t("screens.automatic"), self.toggle_automatic, "play", self.automatic),
            controls.button(t("league.skip"), self.playback.stop),
        ]
        return replace(scene, side=[*scene.side, parts.Group(tools)])

    def outcome(self, run: Run) -> Scene:
        league = self.league
        final = league.final
        entered = len(league.entries())
        again = controls.button(t("league.again", n=entered), self.start if entered else None, "again")
        table = parts.Download(t("league.export"), t("league.file"), data_url(league.record.to_csv(), "text/csv"))
        say = verdict(run)
        main = [self.places(run)]
        side = [*self.notes(run), again, table]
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
        self.league = league
        self.pupil_id = pupil_id
        league.watchers.add(self)

    def scene(self) -> Scene:
        title = t("league.title")
        side = [parts.Text(t("code.seen_by_teacher"), "aside")]
        my_runs = [(run, score) for run in self.league.runs() if (score := run.score_of(self.pupil_id))]
        if not my_runs:
            say = t("league.mine.next_run" if self.league.playing else "league.mine.entered")
            return Scene(say, [on_felt(draw.cards(ONE_OF_EACH_FAMILY))], side, title=title)
        run, me = my_runs[0]
        if not run.rounds:
            return Scene(t("league.mine.playing"), [on_felt(draw.cards(ONE_OF_EACH_FAMILY))], side, title=title)
        figures = self.figures(run, me, [score for _, score in my_runs[1:] if not score.trouble])
        if not self.is_still_entered(me):
            side.insert(0, parts.Text(played_on(run), "aside"))
            return Scene(t("league.mine.next_run"), [figures], side, title=title)
        tone: Tone = "oops" if me.trouble else "plain"
        return Scene(" ".join(self.news(run, me)), [figures], side, tone=tone, title=title)

    def is_still_entered(self, score: Score) -> bool:
        """Whether the bot that got this score is still connected."""
        entrant = self.league.entrants.get(score.name)
        return entrant is not None and entrant.score is score and not entrant.link.is_closed

    def figures(self, run: Run, me: Score, earlier: list[Score]) -> Part:
        headline = t("league.mine.no_score") if me.mean is None else t("league.mine.mean", mean=me.mean)
        lines = list(self.comparisons(run, me))
        if earlier:
            lines.append(t("league.mine.earlier", mean=earlier[0].mean))
        return parts.Group([parts.Text(headline, "huge"), *(parts.Text(line, "large") for line in lines)], "felt")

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
