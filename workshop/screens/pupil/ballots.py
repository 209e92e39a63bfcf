"""One question for the whole class: a pupil's single answer, and everyone's as bars with no name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Frame, Scene
from workshop.school.poll import Poll
from workshop.school.pupil import Pupil
from workshop.school.room import Room
from workshop.screens import controls
from workshop.screens.learn.answer_form import AnswerForm
from workshop.screens.pupil.turns import TakingTurns
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.answers import NONE

MOST_BARS = 6


def poll_scene(poll: Poll, buttons: Sequence[Part] = ()) -> Scene:
    question = poll.question
    main, foot = controls.position(question.parts())
    if not poll.shown:
        answered = parts.Text(t("room.answers", n=len(poll.answers)), "large")
        return Scene(question.prompt(), main, [answered], foot, buttons, "ask")
    counts = Counter(map(question.written, poll.answers.values()))
    right = question.written(question.answer)
    answers = sorted({right, *dict(counts.most_common(MOST_BARS - 1))})
    chart = parts.Bars(
        [parts.Bar(text, counts[text], on=text == right or question.check(text).is_best) for text in answers]
    )
    return Scene(question.solution(), main, [chart], foot, buttons)


class Ballot(Screen):
    def __init__(self, room: Room, poll: Poll, pupil: Pupil, then: Action) -> None:
        super().__init__()
        self.room = room
        self.pupil = pupil
        self.question = poll.question
        self.then = then
        self.form = AnswerForm(self.question, self.give, lambda: self.fields)

    def give(self, typed: object) -> None:
        if not (feedback := self.question.check(typed)).tried:
            raise GameError(feedback.text)
        answer = self.question.read(typed)
        self.room.answer(self.pupil, typed, NONE if answer == NONE else self.question.written(answer), feedback)
        self.then()

    def scene(self) -> Scene:
        return self.form.scene()


class Ballots(Screen):
    """One for each child of a device."""

    def __init__(self, room: Room, poll: Poll, pupils: Sequence[Pupil]) -> None:
        super().__init__()
        self.room = room
        self.poll = poll
        self.pupils = pupils
        room.watchers.add(self)
        self.ask_next()

    def ask_next(self) -> None:
        yet_to_answer = [pupil for pupil in self.pupils if pupil.id not in self.poll.answers]
        if self.poll.shown or not yet_to_answer:
            self.close_child()
        elif len(self.pupils) == 1:
            self.open(Ballot(self.room, self.poll, yet_to_answer[0], self.ask_next))
        else:
            self.open(TakingTurns(yet_to_answer, lambda pupil, _: Ballot(self.room, self.poll, pupil, self.ask_next)))

    def notice(self) -> None:
        if self.poll.shown:
            self.close_child()
        super().notice()

    def decision(self) -> str:
        return "shown" if self.poll.shown else ""

    def outcome(self) -> Scene:
        """A child who is alone on the device also sees how they did."""
        scene = poll_scene(self.poll)
        question = self.poll.question
        given = self.poll.answers.get(self.pupils[0].id)
        if len(self.pupils) > 1 or given is None:
            return scene
        mine = parts.Text(t("room.your_answer", answer=question.written(given)), "aside")
        return replace(scene, side=[mine, *scene.side], tone="good" if question.check(given).is_best else "plain")

    def scene(self) -> Scene:
        if self.poll.shown:
            return self.outcome()
        return Scene(t("room.answered"), [parts.Poster(t("room.thanks"))])

    def frame(self) -> Frame:
        return Frame(title=t("room.question"))
