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
from workshop.support.drawing import Notes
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
        self.puzzle, self.playback = self.question.puzzle, Playback()
        self.played = LineOfPlay()
        self.low: int | None = None  # the card that waits for its row
        self.error: int | None = None  # the turn to play again; the remark is about it
        self.is_over = False  # the line was not the best, and the child has yet to go back

    def held(self, played: Sequence[Move]) -> Cards:
        return tuple(card for card in self.puzzle.hand if card not in LineOfPlay(played).cards)

    def ways(self, card: int) -> list[Move]:
        board, others = self.puzzle.board_after(self.played), self.puzzle.others[len(self.played)]
        return [move for move, _ in moves(board.rows, card, others)]

    def play(self, card: int) -> None:
        """The row of a low card is the child's to choose, unless there is no later turn for it to matter."""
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
        self.played, self.low, self.error = LineOfPlay((*self.played, move)), None, None
        self.playback.start(self.last_turn(self.played))

    def forward(self) -> None:
        self.playback.forward()
        if self.playback:
            return
        if len(self.played) == len(self.puzzle.others):
            self.give(self.played)
        elif len(held := self.held(self.played)) == 1:
            self.play(held[0])

    def retry(self) -> None:
        self.error, self.is_over = self.puzzle.first_error(self.played), True

    def go_back(self) -> None:
        self.played, self.is_over = LineOfPlay(self.played[: self.error]), False

    def turns(self, done: Sequence[Move], now: Cards | None = None) -> Part:
        """What the child took in each turn that is `done`; then the cards that wait, in this turn and the next."""
        lines = []
        for index, (title, others) in enumerate(self.question.beside().items()):
            if index < len(done):
                mine = next(move for move in self.puzzle.turns(done)[index] if move.card == done[index].card)
                title = t("questions.plan.played", n=index + 1, card=mine.card)
                line = replace(draw.cards(mine.taken, None, title), note=t("words.heads", n=mine.heads))
                line.mark = "again" if index == self.error else "bad" if mine.taken else "good"
            elif index > len(done):
                line = draw.cards(sorted(others), None, title)
            else:
                line = replace(draw.cards(sorted(others) if now is None else now, None, title), mark="focus")
                line.empty = int(now is None)
            for card in line.cards:
                card.badge = t("questions.yours.badge") if card.n in self.puzzle.hand and index == len(done) else None
            lines.append(replace(line, look="turn"))
        return parts.Group(lines, "turns", t("questions.plan.others") if len(lines) > 1 and not done else "")

    def last_turn(self, played: Sequence[Move]) -> list[Scene]:
        """Its cards line up from the lowest, then go to their rows one by one."""
        turn, mine, done = self.puzzle.turns(played)[-1], played[-1].card, played[:-1]
        cards, narrator = tuple(move.card for move in turn), TurnNarrator(turn)
        foot = [self.question.hand(None, self.held(played))]

        def step(say: str, main: Sequence[Part], placed: int, tone: Tone = "plain") -> Scene:
            return Scene(say, main, [self.turns(done, cards[placed:])], foot, tone=tone)

        steps = [step(t("questions.plan.line_up"), [draw.board(turn[0].before)], 0)]
        for index, move in enumerate(turn):
            *taking, after = narrator.placing(index)
            say = story(move) if move.card == mine else rival_story(move)
            for scene in taking:
                landed = index + (move.reason == "sixth_card")
                steps.append(step(say, scene.main, landed, "ouch" if move.card == mine else "ask"))
            steps.append(step(after.say if taking else say, after.main, index + 1))
        return steps

    def ending(self, line: LineOfPlay, say: str) -> Scene:
        board = draw.board(self.puzzle.board_after(line), dict.fromkeys(line.cards, "focus"))
        return Scene(say, [board], [self.turns(line)], [parts.Text(t("questions.plan.total", n=line.heads), "large")])

    def outcome(self, answer: object) -> list[Scene]:
        """A solution that the child has not played is shown from its start."""
        line = self.played if self.question.read(self.played or None) == answer else self.question.line(answer)
        self.error, unseen = None, range(len(line)) if line is not self.played else ()
        steps = [scene for turn in unseen for scene in self.last_turn(line[: turn + 1])]
        return [*steps, self.ending(line, self.question.solution_for(answer))]

    def scene(
        self,
        remark: Feedback | None = None,
        notes: Notes | None = None,
        help: Sequence[Part] = (),
        drawing: Part | None = None,
    ) -> Scene:
        if self.playback:
            is_quiet = self.playback.steps[self.playback.cursor].tone == "plain"
            return self.playback.scene(pause=PAUSE * is_quiet, do=self.forward)
        if self.is_over:
            scene = self.ending(self.played, self.question.why_not(self.question.read(self.played)))
            again = self.question.say("again", turn=(self.error or 0) + 1)
            return replace(scene, buttons=[controls.primary(again, self.go_back, "undo")], tone="oops")
        if self.low:
            return self.choosing_a_row(self.low)
        if self.played and self.error is None:  # under way: the remark was about an earlier turn
            return self.choosing_a_card(None)
        scene = self.choosing_a_card(notes)
        scene = replace(scene, buttons=[*help, *scene.buttons])
        if remark is None or (remark.tried and not remark.mistake):
            return scene
        return replace(scene, say=remark.text, tone="ask" if remark.tried else "plain")

    def choosing_a_card(self, notes: Notes | None) -> Scene:
        hand = controls.offer_cards(self.question.hand(None, self.held(self.played)), self.play, "screens.play_card")
        return Scene(
            t("questions.plan.next", n=len(self.played) + 1) if self.played else self.question.say("prompt"),
            [draw.board(self.puzzle.board_after(self.played), None, notes)],
            [self.turns(self.played), *reminders(self.question.rules)],
            [hand, *([parts.Text(rule, "aside")] if (rule := self.question.assumption()) else [])],
            [controls.confirm_button(t("screens.tap_a_card"))],
        )

    def choosing_a_row(self, card: int) -> Scene:
        board, cards = self.puzzle.board_after(self.played), (card, *sorted(self.puzzle.others[len(self.played)]))
        return Scene(
            t("questions.plan.which_row", card=card),
            [controls.offer_rows(draw.board(board, notes=costs(board)), self.take, "screens.take_row")],
            [self.turns(self.played, cards)],
            [self.question.hand(None, [held for held in self.held(self.played) if held != card])],
            [
                replace(controls.back_button(self.put_back), repeats=None),
                controls.confirm_button(t("screens.tap_a_row")),
            ],
        )


def rival_story(move: Placement) -> str:
    return t(f"questions.theirs.{move.reason}", card=move.card, row=move.row, end=move.before.last(move.row))
