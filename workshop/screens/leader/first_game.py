"""The leader's 15 minutes as one run, from the 104 cards to the winners. The right arrow alone goes through it."""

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
        self.run = run
        self.games = games
        self.again = again
        self.then = then
        self.notes_open = False
        self.answered_step: int | None = None  # the one whose answer the notes show
        self.playback = Playback()
        self.replay(run.moves, run.step)

    def replay(self, moves: list[int | str], step: int) -> None:
        """Everything follows from the free turns' moves. A refused one leaves the run as it was."""
        self.game = first_game.played(self.run.seats, moves)
        self.parts, scenes = zip(*script(self.game), strict=True)
        last_step = len(scenes) - 1 if self.game.over else len(scenes)  # past the scenes, cards are chosen
        self.playback.start(scenes, min(step, last_step))
        self.run.moves = moves

    def save(self) -> None:
        self.run.step = self.playback.cursor
        self.run.changed = max(time(), self.run.changed)
        if self.games:
            self.games.save_note(NOTE, FORMAT, self.run)

    def before_action(self) -> None:
        stored = self.games.read_note(NOTE, FORMAT) if self.games else None
        if stored and stored.changed > self.run.changed and not stored.is_at_the_place_of(self.run):
            self.run = stored
            self.replay(stored.moves, stored.step)
            raise GameError(t("game.went_on_elsewhere"))

    def decision(self) -> str:
        return f"{self.playback.cursor}.{len(self.run.moves)}"

    @property
    def part(self) -> str:
        return str(self.parts[self.playback.cursor]) if self.playback else "free"

    def forward(self) -> None:
        self.playback.forward()
        self.save()

    def backward(self) -> None:
        """Through the steps, and through the free turns move by move."""
        moves = self.run.moves
        step = self.playback.cursor
        if moves and step <= self.steps_before_last_move():
            self.replay(moves[:-1], step)
        else:
            self.playback.backward()
        self.save()

    def steps_before_last_move(self) -> int:
        return len(list(script(first_game.played(self.run.seats, self.run.moves[:-1]))))

    def skip(self) -> None:
        part = self.part
        while self.part == part:
            self.playback.forward()
        self.save()

    def enter(self, *moves: int | str) -> None:
        self.replay([*self.run.moves, *moves], self.playback.cursor)
        self.save()

    def enter_typed(self) -> None:
        cards = distinct(controls.whole_numbers(self.fields.get("cards", "")))
        if len(cards) > self.game.missing:
            raise GameError(t("referee.too_many", n=len(cards), missing=self.game.missing))
        self.enter(*cards)

    def toggle_notes(self) -> None:
        self.notes_open = not self.notes_open

    def show_answer(self) -> None:
        self.answered_step = self.playback.cursor

    def notes(self, asking: bool) -> Part:
        """The class sees the notes too, so the answer waits until it is asked for."""
        cue = first_game.cue(self.part)
        step = self.playback.cursor
        said = parts.Text(t("leader.cue", say=cue["say"], used=self.run.minutes, planned=MINUTES[self.part][1]))
        if self.answered_step != step:
            return parts.Group([said, controls.button(t("leader.show_answer"), self.show_answer, "hint")], "notes")
        answer = self.playback.steps[step + 1].say if asking else cue["answer"]
        return parts.Group([said, parts.Text(t("leader.answer", answer=answer))], "notes")

    def choosing(self) -> Scene:
        """The arrow takes what was tapped; or else the pair's first card, or the cheapest row."""
        game = self.game
        top = Tabletop(game, shows_totals=False)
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
        if self.notes_open:
            notes = [self.notes(asking=step.tone == "ask")]
            has_open_hand = self.part in ("deal", *RULES)
            step = replace(step, foot=notes) if has_open_hand else replace(step, side=notes)
        back = controls.back_button(self.backward if cursor else self.again)
        return replace(step, buttons=[back, *step.buttons])

    def rules_told(self) -> list[str]:
        """Those of which the class has seen more than a question."""
        so_far = zip(self.parts[: self.playback.cursor + 1], self.playback.steps, strict=False)
        parts_told = {part for part, step in so_far if step.tone != "ask"}
        return [rule for rule in RULES if rule in parts_told]

    def frame(self) -> Frame:
        part = self.part
        strip: list[Chip] = []
        tools: list[Part] = []
        if self.notes_open:
            skip = None if part in ("free", "count") else self.skip
            tools.append(controls.icon_tool(t("lessons.again"), self.again, "again"))
            tools.append(controls.icon_tool(t("review.next_turn"), skip, "skip"))
        else:
            strip = [Chip(True, t(f"words.topics.{rule}")) for rule in self.rules_told()]
        tools.append(controls.tool(t("leader.notes"), self.toggle_notes, on=self.notes_open))
        return Frame(
            title=t("leader.turn", n=RULES.index(part) + 1) if part in RULES else t(f"leader.{part}.title"),
            strip=strip,
            tools=tools,
            warning=self.games.record.warning if self.games else "",
        )


class FirstGame(Screen):
    def __init__(self, games: GameShelf | None = None, then: Action | None = None) -> None:
        """`then` goes on to the second game; without it, the referee opens in this screen."""
        super().__init__()
        self.games = games
        self.then = then or (self.second_game if games else None)
        self.left_run: LeaderRun | None = None  # one that was restarted half-way, perhaps by mistake
        if games and (run := games.read_note(NOTE, FORMAT)) and run.is_recent:
            self.guide(run)

    def guide(self, run: LeaderRun) -> None:
        guided = Guided(run, self.games, self.restart, self.then)
        guided.save()
        self.open(guided)

    def seat(self, seats: int) -> None:
        self.guide(LeaderRun(seats))

    def take_back_restart(self) -> None:
        assert self.left_run
        self.guide(self.left_run)

    def second_game(self) -> None:
        assert self.games
        self.open(Form(self.games, {}, real_cards=True))

    def restart(self) -> None:
        assert isinstance(self.child, Guided)
        self.left_run = self.child.run if self.child.run.step else None
        self.close_child()
        if self.games:
            self.games.save_note(NOTE, FORMAT, LeaderRun(SEATS[0], began=0, changed=0))  # too old to go on with

    def scene(self) -> Scene:
        def text(seats: int) -> str:
            return t("leader.seats", n=seats - 1)

        *smaller, largest = SEATS
        sizes = [controls.button(text(seats), partial(self.seat, seats)) for seats in smaller]
        return Scene(
            t("leader.how_many_seats"),
            [parts.Poster(t("words.topics.first_game"))],
            [parts.Group(sizes, "column")],
            buttons=[controls.next_button(partial(self.seat, largest), text(largest))],
            title=t("words.topics.first_game"),
            tools=[controls.tool(t("screens.back_to_game"), self.take_back_restart, "undo")] if self.left_run else [],
        )

    def picture(self) -> Picture:
        return [(t("words.topics.first_game"), [draw.board(START), draw.cards(sorted(HANDS[0]))])]
