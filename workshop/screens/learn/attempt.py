"""One question on screen: answer, be told why, take a hint, try again, see the solution."""

from dataclasses import replace

from sqp_widgets import parts
from sqp_widgets.parts import Action
from sqp_widgets.scene import Scene, Tone
from workshop.game.cards import draw, heads
from workshop.game.reasons import comparisons, costs
from workshop.screens import controls
from workshop.screens.learn.answer_form import AnswerForm
from workshop.screens.narrator import TurnNarrator
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.answers import NONE
from workshop.teaching.feedback import Feedback
from workshop.teaching.question import Question
from workshop.teaching.questions import OnBoard, Order, WhichRow, WhichRows, WhichTake, WhoTakes, Winner


class Attempt(Screen):
    def __init__(self, question: Question, on_done: Action, on_judged: Action | None = None) -> None:
        """`on_judged` is called once the last answer is known, and `on_done` when the pupil moves on."""
        super().__init__()
        self.on_done, self.on_judged = on_done, on_judged
        self.unaided = True
        self.mistakes: list[str] = []
        self.playback = Playback()  # once answered: what follows from the answer
        self.ask(question)

    def ask(self, question: Question) -> None:
        self.question, self.form = question, AnswerForm(question, self.give, lambda: self.fields)
        self.remark: Feedback | None = None
        self.misses, self.hinted = 0, False

    def give(self, typed: object) -> None:
        feedback = self.question.check(typed)
        if not feedback.tried:
            raise GameError(feedback.text)
        self.mistakes += filter(None, [feedback.mistake])
        self.unaided &= feedback.correct and not feedback.mistake
        if not feedback.correct:
            self.remark, self.misses, self.form.picked = feedback, self.misses + 1, []
        elif feedback.mistake:
            self.conclude(self.question.read(typed), feedback.text, "plain")
        else:
            self.conclude(self.question.read(typed), t("exercises.yes"), "good")

    def hint(self) -> None:
        self.unaided, self.hinted = False, True
        self.remark = Feedback(False, None, self.question.hint(), tried=False, cards=self.question.hint_cards())

    def solve(self) -> None:
        self.conclude(self.question.answer, t("exercises.here_is_how"), "plain")

    def forward(self) -> None:
        self.playback.forward()
        if not self.playback:
            follow_up = self.question.follow_up()
            self.ask(follow_up) if follow_up else self.on_done()

    def conclude(self, answer: object, opening: str, tone: Tone) -> None:
        first, *others = outcome(self.question, answer)
        stands_alone = isinstance(self.question, WhichTake) and not self.question.is_right(answer)
        self.playback.start(
            [replace(first, say=opening if stands_alone else f"{opening} {first.say}", tone=tone), *others]
        )
        if self.on_judged and not self.question.follow_up():
            self.on_judged()

    def scene(self) -> Scene:
        if self.playback:
            return self.playback.scene(do=self.forward)
        notes = None if self.remark is None else self.remark.notes
        if isinstance(self.question, WhichTake) and self.hinted:
            notes = costs(self.question.board)
        text, do = (
            ("exercises.solution", self.solve if self.misses else None)
            if self.hinted
            else ("exercises.hint", self.hint)
        )
        return self.form.scene(self.remark, notes, [controls.button(t(text), do, "hint")])


def outcome(question: Question, answer: object) -> list[Scene]:
    """The scenes that show why the answer is right."""
    solution = question.solution()
    if isinstance(question, WhichRows) or (isinstance(question, WhichRow) and answer == NONE):
        rows = question.answer if isinstance(question, WhichRows) else ()
        board = draw.board(question.board, notes=comparisons(question.board, question.card), focus=rows)
        return [Scene(solution, [board], foot=[draw.cards(question.cards)])]
    if isinstance(question, WhoTakes):  # stop short of the taking: how many heads it costs is the next question
        narrator = TurnNarrator(turn := question.turn(), question.players)
        safe = next((index for index, move in enumerate(turn) if move.taken), len(turn))
        steps = [scene for index in range(safe) for scene in narrator.placing(index)]
        if safe < len(turn):
            steps.append(narrator.before(safe, t("exercises.must_take", name=answer, card=turn[safe].card)))
        return steps
    if isinstance(question, OnBoard):
        return TurnNarrator(question.turn(answer)).placements()
    if isinstance(question, Winner):
        piles = question.lines()
        for pile in piles:
            pile.look, pile.note = "pile", t("words.heads", n=heads(question.piles[pile.title]))
            pile.mark = "focus" if question.is_right(pile.title) else None
        return [Scene(solution, [parts.Group(piles, "felt")])]
    cards = sorted(question.cards) if isinstance(question, Order) else question.cards
    return [Scene(solution, [controls.on_felt(draw.cards(cards))])]
