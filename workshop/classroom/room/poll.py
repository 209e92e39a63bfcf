"""One question for the whole class: a pupil's single answer, and everyone's as bars with no name."""

from collections import Counter
from dataclasses import replace

from workshop.classroom.room.model import Poll, Room
from workshop.game.drawing import Part
from workshop.game.errors import GameError
from workshop.locales import t
from workshop.screens import parts
from workshop.screens.attempt import Attempt
from workshop.screens.screen import Scene
from workshop.teaching.answers import NONE

MOST_BARS = 6


def written(answer: object) -> str:
    return " ".join(map(str, answer)) if isinstance(answer, tuple) else str(answer)


def bars(counts: list[tuple[str, int]], right: str = "") -> Part:
    most = max((count for _, count in counts), default=1)
    lines = [{"text": text, "n": count, "share": count / most, "on": text == right} for text, count in counts]
    return {"kind": "bars", "bars": lines}


def poll_scene(poll: Poll) -> Scene:
    question, say = poll.question, poll.question.prompt()
    *board, cards = question.parts()
    main, foot = (board, [cards]) if board else ([parts.group([cards | {"look": "big"}], "felt")], [])
    if not poll.shown:
        return Scene(say, main, [parts.text(t("room.answers", n=len(poll.answers)), "large")], foot, tone="ask")
    counts = Counter({written(question.answer): 0}) + Counter(poll.answers.values())
    lines = sorted(counts.most_common(MOST_BARS)) + [(written(question.answer), 0)] * (
        written(question.answer) not in counts
    )
    named = {NONE: t("paper.answers.no_row")}
    chart = bars(
        [(named.get(text, text), n) for text, n in lines], named.get(written(question.answer), written(question.answer))
    )
    return Scene(question.solution(), main, [chart], foot, tone="good")


class Ballot(Attempt):
    def __init__(self, room: Room, poll: Poll, pupil: str) -> None:
        super().__init__(poll.question, then=bool)
        self.room, self.poll, self.pupil = room, poll, pupil

    def give(self, typed: object) -> None:
        if not (feedback := self.question.check(typed)).tried:
            raise GameError(feedback.text)
        self.room.answer(self.pupil, written(self.question.read(typed)))

    def scene(self) -> Scene:
        if self.poll.shown:
            return poll_scene(self.poll)
        if self.pupil in self.poll.answers:
            return Scene(t("room.answered"), [parts.poster(t("room.thanks"))])
        scene = super().scene()
        return replace(scene, buttons=scene.buttons[1:])  # no hint
