"""One question for the whole class: a pupil's single answer, and everyone's as bars with no name."""

from collections import Counter
from collections.abc import Sequence

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Frame, Scene
from workshop.classroom.records import Poll, Pupil
from workshop.classroom.room import Room
from workshop.screens import controls
from workshop.screens.learn.answer_form import AnswerForm
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.answers import NONE

MOST_BARS = 6


def bars(counts: list[tuple[str, int]], right: str = "") -> Part:
    most = max([1, *(count for _, count in counts)])
    return parts.Bars([parts.Bar(text, count, count / most, text == right) for text, count in counts])


def poll_scene(poll: Poll, buttons: Sequence[Part] = ()) -> Scene:
    question = poll.question
    main, foot = controls.position(question.parts())
    if not poll.shown:
        answered = parts.Text(t("room.answers", n=len(poll.answers)), "large")
        return Scene(question.prompt(), main, [answered], foot, buttons, "ask")
    counts, right = Counter(map(question.written, poll.answers.values())), question.written(question.answer)
    answers = sorted({right, *dict(counts.most_common(MOST_BARS - 1))})
    chart = bars([(answer, counts[answer]) for answer in answers], right)
    return Scene(question.solution(), main, [chart], foot, buttons, "good")


class Ballot(Screen):
    def __init__(self, room: Room, poll: Poll, pupil: Pupil) -> None:
        super().__init__()
        self.room, self.poll, self.pupil, self.question = room, poll, pupil, poll.question
        self.form = AnswerForm(self.question, self.give, lambda: self.fields)

    def give(self, typed: object) -> None:
        if not (feedback := self.question.check(typed)).tried:
            raise GameError(feedback.text)
        answer = self.question.read(typed)
        self.room.answer(self.pupil, NONE if answer == NONE else self.question.written(answer))  # in no language

    def scene(self) -> Scene:
        if self.poll.shown:
            return poll_scene(self.poll)
        if self.pupil.id in self.poll.answers:
            return Scene(t("room.answered"), [parts.Poster(t("room.thanks"))])
        return self.form.scene()

    def frame(self) -> Frame:
        return Frame(title=t("room.question"))
