"""One question for the whole class: a pupil's single answer, and everyone's as bars with no name."""

from collections import Counter
from dataclasses import replace

from workshop.classroom.room import Poll, Room
from workshop.game.drawing import Part
from workshop.screens import parts
from workshop.screens.learn.attempt import Attempt
from workshop.screens.screen import Scene
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.answers import NONE

MOST_BARS = 6


def bars(counts: list[tuple[str, int]], right: str = "") -> Part:
    most = max([1, *(count for _, count in counts)])
    lines = [{"text": text, "n": count, "share": count / most, "on": text == right} for text, count in counts]
    return {"kind": "bars", "bars": lines}


def poll_scene(poll: Poll) -> Scene:
    question = poll.question
    main, foot = parts.position(question.parts())
    if not poll.shown:
        answered = parts.text(t("room.answers", n=len(poll.answers)), "large")
        return Scene(question.prompt(), main, [answered], foot, tone="ask")
    counts, right = Counter(map(question.written, poll.answers.values())), question.written(question.answer)
    shown = sorted({right, *dict(counts.most_common(MOST_BARS - 1))})
    chart = bars([(answer, counts[answer]) for answer in shown], right)
    return Scene(question.solution(), main, [chart], foot, tone="good")


class Ballot(Attempt):
    def __init__(self, room: Room, poll: Poll, pupil: str) -> None:
        super().__init__(poll.question, then=bool)
        self.room, self.poll, self.pupil = room, poll, pupil

    def give(self, typed: object) -> None:
        if not (feedback := self.question.check(typed)).tried:
            raise GameError(feedback.text)
        answer = self.question.read(typed)
        self.room.answer(self.pupil, NONE if answer == NONE else self.question.written(answer))  # in no language

    def scene(self) -> Scene:
        if self.poll.shown:
            return poll_scene(self.poll)
        if self.pupil in self.poll.answers:
            return Scene(t("room.answered"), [parts.poster(t("room.thanks"))])
        scene = super().scene()
        return replace(scene, buttons=scene.buttons[1:])  # no hint
