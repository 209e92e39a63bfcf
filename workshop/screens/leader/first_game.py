"""The leader's 15 minutes as one run, from the 104 cards to the winners. The right arrow alone goes through it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import time

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Chip, Frame, Scene
from workshop.game.board import cheapest_row
from workshop.game.cards import distinct, draw
from workshop.screens import controls
from workshop.screens.leader.first_script import script
from workshop.screens.play.form import Form
from workshop.screens.play.tabletop import Tabletop
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.storage.games import GameShelf
from workshop.storage.run import FORMAT, NOTE, LeaderRun
from workshop.support.drawing import Picture
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.naming import about
from workshop.teaching import first_game
from workshop.teaching.first_game import HANDS, MINUTES, RULES, SEATS, START


class Guided(Screen):
    def __init__(self, run: LeaderRun, games: GameShelf | None, again: Action, then: Action | None = None) -> None:
        super().__init__()
        self.run, self.games, self.again, self.then = run, games, again, then
        self.notes_open, self.answered, self.warning = False, -1, ""  # `answered` is the step whose answer shows
        self.playback = Playback()
        self.play(run.moves, run.step)

    def play(self, moves: list[int | str], step: int) -> None:
        """Everything follows from the free turns' moves. A refused one leaves the run as it was."""
        self.game = first_game.played(self.run.seats, moves)
        self.parts, scenes = zip(*script(self.game), strict=True)
        self.playback.start(scenes, min(step, len(scenes) - self.game.over))
        self.run.moves = moves
        self.keep()

    def keep(self) -> None:
        self.run.step, self.run.changed = self.playback.cursor, max(time(), self.run.began)
        try:
            if self.games:
                self.games.remember(NOTE, FORMAT, self.run)
            self.warning = ""
        except GameError as error:
            self.warning = t("files.not_saved", cause=error)

    @property
    def part(self) -> str:
        return str(self.parts[self.playback.cursor]) if self.playback else "free"

    def forward(self) -> None:
        self.playback.forward()
        self.keep()

    def backward(self) -> None:
        """Through the steps, and through the free turns move by move."""
        moves, step = self.run.moves, self.playback.cursor
        if moves and step <= len(list(script(first_game.played(self.run.seats, moves[:-1])))):
            self.play(moves[:-1], step)
        else:
            self.playback.backward()
            self.keep()

    def skip(self) -> None:
        part = self.part
        while self.part == part:
            self.playback.forward()
        self.keep()

    def enter(self, *moves: int | str) -> None:
        self.play([*self.run.moves, *moves], self.playback.cursor)

    def enter_typed(self) -> None:
        cards = distinct(controls.whole_numbers(self.fields.get("cards", "")))
        if len(cards) > self.game.missing:
            raise GameError(t("referee.too_many", n=len(cards), missing=self.game.missing))
        self.enter(*cards)

    def toggle_notes(self) -> None:
        self.notes_open = not self.notes_open

    def show_answer(self) -> None:
        self.answered = self.playback.cursor

    def notes(self, asking: bool) -> Part:
        """The class sees the notes too, so the answer waits until it is asked for."""
        cue, step = first_game.cue(self.part), self.playback.cursor
        said = parts.Text(t("leader.cue", say=cue["say"], used=self.run.minutes, planned=MINUTES[self.part][1]))
        if self.answered != step:
            return parts.Group([said, controls.button(t("leader.show_answer"), self.show_answer, "hint")], "notes")
        answer = self.playback.steps[step + 1].say if asking else cue["answer"]
        return parts.Group([said, parts.Text(t("leader.answer", answer=answer))], "notes")

    def choosing(self) -> Scene:
        """The arrow takes what was tapped; or else the pair's first card, or the cheapest row."""
        game, top = self.game, Tabletop(self.game, totals=False)
        assert game.board
        if game.phase == "take":
            row = cheapest_row(game.board)
            onward = controls.next_button(partial(self.enter, row), t("screens.take_row", row=row), confirms=True)
            return top.taking([draw.cards(())], self.enter, onward)
        seat = game.round.waiting[0]
        left = first_game.left_to_play(game, seat)
        hand = controls.offer_cards(draw.cards(left), self.enter, "screens.play_card")
        typed = parts.Field("cards", t("leader.other_card"), look="wide", do=self.enter_typed, longest=80)
        onward = controls.next_button(partial(self.enter, left[0]), t("screens.play_card", card=left[0]), True)
        say = about(game.names[seat], "leader.free_turn")
        return Scene(say, [top.board()], [top.seats(game.names[seat])], [hand, typed], [onward])

    def scene(self) -> Scene:
        """The notes take the place of the open hand; or, where there is none, of the seats."""
        cursor = self.playback.cursor
        step = self.playback.scene(do=self.forward) if self.playback else self.choosing()
        if self.game.over and cursor + 1 == len(self.parts):
            second = [controls.primary(t("leader.second_game"), self.then, "play")] if self.then else []
            step = replace(step, buttons=[controls.button(t("screens.play_again"), self.again, "again"), *second])
        notes = [self.notes(step.tone == "ask")] if self.notes_open else []
        foot, side = (
            (notes or step.foot, step.side) if self.part in ("deal", *RULES) else (step.foot, notes or step.side)
        )
        back = controls.back_button(self.backward if cursor else self.again)
        return replace(step, foot=foot, side=side, buttons=[back, *step.buttons])

    def frame(self) -> Frame:
        part, so_far = self.part, list(zip(self.parts, self.playback.steps, strict=True))[: self.playback.cursor + 1]
        met = [rule for rule in RULES if any(rule == told and step.tone != "ask" for told, step in so_far)]
        skip = controls.icon_tool(t("review.next_turn"), None if part in ("free", "count") else self.skip, "skip")
        restart = controls.icon_tool(t("lessons.again"), self.again, "again")
        return Frame(
            title=t("leader.turn", n=RULES.index(part) + 1) if part in RULES else t(f"leader.{part}.title"),
            strip=[Chip(True, t(f"words.topics.{rule}")) for rule in met if not self.notes_open],
            tools=[
                *([restart, skip] if self.notes_open else []),
                controls.tool(t("leader.notes"), self.toggle_notes, on=self.notes_open),
            ],
            warning=self.warning,
        )


class FirstGame(Screen):
    def __init__(self, games: GameShelf | None = None, then: Action | None = None) -> None:
        """`then` goes on to the second game; without it, the referee opens in this screen."""
        super().__init__()
        self.games, self.then = games, then or (self.second_game if games else None)
        if games and (run := games.recall(NOTE, FORMAT)) and run.is_recent:
            self.open(Guided(run, games, self.restart, self.then))

    def seat(self, seats: int) -> None:
        self.open(Guided(LeaderRun(seats), self.games, self.restart, self.then))

    def second_game(self) -> None:
        assert self.games
        self.open(Form(self.games, {}, real_cards=True))

    def restart(self) -> None:
        self.close_child()
        with suppress(GameError):
            if self.games:
                self.games.remember(NOTE, FORMAT, LeaderRun(SEATS[0], began=0, changed=0))  # too old to go on with

    def scene(self) -> Scene:
        *sizes, most = ((t("leader.seats", n=seats - 1), partial(self.seat, seats)) for seats in SEATS)
        return Scene(
            t("leader.how_many_seats"),
            [parts.Poster(t("words.topics.first_game"))],
            [parts.Group([controls.button(text, do) for text, do in sizes], "column")],
            buttons=[controls.next_button(most[1], most[0])],
            title=t("words.topics.first_game"),
        )

    def picture(self) -> Picture:
        return [(t("words.topics.first_game"), [draw.board(START), draw.cards(sorted(HANDS[0]))])]
