"""A puzzle, played card by card. If it costs more than it need, it goes back to the turn at which it went wrong."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene, Tone
from workshop.game.board import Placement
from workshop.game.cards import Cards, draw
from workshop.game.reasons import costs
from workshop.screens import controls
from workshop.screens.learn.answer_form import AnswerForm, reminders
from workshop.screens.narrator import TurnNarrator
from workshop.screens.playback import Playback
from workshop.screens.screen import Fields
from workshop.strategy.solver import LineOfPlay, Move, moves
from workshop.support.locales import t
from workshop.teaching.feedback import Feedback
from workshop.teaching.kinds.face_up import story
from workshop.teaching.kinds.plan import PlayedOut
from workshop.teaching.question import Question

PAUSE = 1500  # milliseconds, on a step at which nobody takes


class PlayOut(AnswerForm):
    question: PlayedOut

    def __init__(self, question: Question, give: Callable[[object], None], typed: Callable[[], Fields]) -> None:
        super().__init__(question, give, typed)
        self.puzzle = self.question.puzzle
        self.playback = Playback()
        self.played = LineOfPlay()
        self.low: int | None = None  # the card that waits for its row
        self.error: int | None = None  # the turn to play again
        self.is_over = False  # the line was not the best, and the child has yet to go back

    def held(self, played: Sequence[Move]) -> Cards:
        return tuple(card for card in self.puzzle.hand if card not in LineOfPlay(played).cards)

    def ways(self, card: int) -> list[Move]:
        board = self.puzzle.board_after(self.played)
        others = self.puzzle.others[len(self.played)]
        return [move for move, _ in moves(board.rows, card, others)]

    def play(self, card: int) -> None:
        """The row of a low card is the child's to choose, unless there is no later turn for it to matter."""
        self.remark = None
        ways = self.ways(card)
        if len(ways) > 1 and len(self.played) + 1 < len(self.puzzle.others):
            self.low = card
        else:
            self.move(min(ways, key=lambda move: move.heads))

    def take(self, row: str) -> None:
        assert self.low
        self.move(next(move for move in self.ways(self.low) if move.take == row))

    def put_back(self) -> None:
        self.low = None

    def move(self, move: Move) -> None:
        self.played = LineOfPlay((*self.played, move))
        self.low = None
        self.error = None
        self.remark = None
        self.playback.start(self.last_turn(self.played))

    def forward(self) -> None:
        self.playback.forward()
        if self.playback:
            return
        if len(self.played) == len(self.puzzle.others):
            self.give(self.played)
        elif len(held := self.held(self.played)) == 1:
            self.play(held[0])

    def show_hint(self) -> None:
        """From now on, each turn has its hint."""
        self.hinted = True
        self.remark = None

    def retry(self, feedback: Feedback) -> None:
        self.error = self.puzzle.first_error(self.played)
        self.is_over = True
        self.remark = feedback if feedback.mistake else None  # any other would only repeat the ending

    def go_back(self) -> None:
        """To the choice of a card, or straight to that of its row if the card was right."""
        assert self.error is not None
        if self.question.is_wrong_row(self.played):
            self.low = self.played[self.error].card
        self.played = LineOfPlay(self.played[: self.error])
        self.is_over = False

    def turns(self, done: Sequence[Move], waiting: Cards | None = None) -> Part:
        """A line for each turn. Once the child has played, `waiting` has the cards that are yet to be placed."""
        lines = []
        for index, (title, others) in enumerate(self.question.beside().items()):
            if index < len(done):
                line = self.past_turn(done, index)
            elif index == len(done):
                line = self.this_turn(title, others, waiting)
            else:
                line = draw.cards(sorted(others), None, title)
            lines.append(replace(line, look="turn"))
        needs_heading = len(lines) > 1 and not done
        return parts.Group(lines, "turns", t("questions.plan.others") if needs_heading else "")

    def past_turn(self, done: Sequence[Move], index: int) -> parts.Cards:
        """What the child took."""
        mine = next(move for move in self.puzzle.turns(done)[index] if move.card == done[index].card)
        line = draw.cards(mine.taken, None, t("questions.plan.played", n=index + 1, card=mine.card))
        line.note = t("words.heads", n=mine.heads)
        if index == self.error:
            line.highlight = "again"
        else:
            line.highlight = "bad" if mine.taken else "good"
        return line

    def this_turn(self, title: str, others: Cards, waiting: Cards | None) -> parts.Cards:
        if waiting is None:
            return replace(draw.cards(sorted(others), None, title), highlight="focus", empty=1)
        line = replace(draw.cards(waiting, None, title), highlight="focus")
        for card in line.cards:
            if card.n in self.puzzle.hand:
                card.badge = t("questions.yours.badge")
        return line

    def last_turn(self, played: Sequence[Move]) -> list[Scene]:
        """Its cards go to their rows one by one. If there are more than two, they first line up from the lowest."""
        turn = self.puzzle.turns(played)[-1]
        mine = played[-1].card
        cards = tuple(move.card for move in turn)
        narrator = TurnNarrator(turn)
        foot = [self.question.hand(None, self.held(played))]

        def step(say: str, main: Sequence[Part], placed: int, tone: Tone = "plain") -> Scene:
            return Scene(say, main, [self.turns(played[:-1], cards[placed:])], foot, tone=tone)

        steps = []
        if len(cards) > 2:
            steps.append(step(t("questions.plan.line_up"), [draw.board(turn[0].before)], 0))
        for index, move in enumerate(turn):
            *taking, after = narrator.placing(index)
            say = story(move) if move.card == mine else rival_story(move)
            for scene in taking:
                placed = index + 1 if move.reason == "sixth_card" else index
                steps.append(step(say, scene.main, placed, "ouch" if move.card == mine else "ask"))
            steps.append(step(after.say if taking else say, after.main, index + 1))
        return steps

    def ending(self, line: LineOfPlay, say: str) -> Scene:
        board = draw.board(self.puzzle.board_after(line), dict.fromkeys(line.cards, "focus"))
        return Scene(say, [board], [self.turns(line)], [parts.Text(t("questions.plan.total", n=line.heads), "large")])

    def outcome(self, answer: object) -> list[Scene]:
        """A solution that the child has not played is shown from its start."""
        self.error = None
        solution = self.question.solution_for(answer)
        if self.played and self.question.read(self.played) == answer:
            return [self.ending(self.played, solution)]
        line = self.question.line(answer)
        steps = [scene for turn in range(len(line)) for scene in self.last_turn(line[: turn + 1])]
        return [*steps, self.ending(line, solution)]

    def scene(self, help: Sequence[Part] = ()) -> Scene:
        if self.playback:
            is_quiet = self.playback.steps[self.playback.cursor].tone == "plain"
            return self.playback.scene(pause=PAUSE if is_quiet else 0, do=self.forward)
        if self.is_over:
            return self.verdict()
        scene = self.choosing_a_row(self.low) if self.low else self.choosing_a_card()
        scene = replace(scene, buttons=[*help, *scene.buttons])
        if self.remark is not None:
            return self.saying(scene, self.remark.text, "ask" if self.remark.tried else "plain")
        if self.hinted:
            return self.saying(scene, self.question.hint_after(self.played), "plain")
        return scene

    def verdict(self) -> Scene:
        """On a line that took too many heads."""
        if self.question.is_wrong_row(self.played):
            again = self.question.say("other_row")
        else:
            again = self.question.say("again", turn=self.puzzle.first_error(self.played) + 1)
        scene = self.ending(self.played, self.question.why_not(self.question.read(self.played)))
        return replace(scene, buttons=[controls.primary(again, self.go_back, "undo")], tone="oops")

    def choosing_a_card(self) -> Scene:
        hand = self.question.hand(None, self.held(self.played))
        foot: list[Part] = [controls.offer_cards(hand, self.play, "screens.play_card")]
        if assumption := self.question.assumption():
            foot.append(parts.Text(assumption, "aside"))
        return Scene(
            t("questions.plan.next", n=len(self.played) + 1) if self.played else self.question.say("prompt"),
            [draw.board(self.puzzle.board_after(self.played), None, self.notes())],
            [self.turns(self.played), *reminders(self.question.rules)],
            foot,
            [controls.confirm_button(t("screens.tap_a_card"))],
        )

    def choosing_a_row(self, card: int) -> Scene:
        board = self.puzzle.board_after(self.played)
        waiting = (card, *sorted(self.puzzle.others[len(self.played)]))
        return Scene(
            t("questions.plan.which_row", card=card),
            [controls.offer_rows(draw.board(board, notes=costs(board)), self.take, "screens.take_row")],
            [self.turns(self.played, waiting)],
            [self.question.hand(None, [held for held in self.held(self.played) if held != card])],
            [
                replace(controls.back_button(self.put_back), repeats=None),
                controls.confirm_button(t("screens.tap_a_row")),
            ],
        )


def rival_story(move: Placement) -> str:
    return t(f"questions.theirs.{move.reason}", card=move.card, row=move.row, end=move.before.last(move.row))
