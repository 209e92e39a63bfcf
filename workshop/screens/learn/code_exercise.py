"""An exercise that is answered with a function, in the next cell."""

from collections.abc import Callable
from dataclasses import replace

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.school.record import Record
from workshop.screens import controls
from workshop.screens.learn.checked import Checked
from workshop.support.locales import speaking, t
from workshop.support.watched import LOCK
from workshop.teaching.code import CodeQuestion, code_question
from workshop.teaching.code_calls import sources
from workshop.teaching.code_compare import cut_short
from workshop.teaching.entries import LONGEST_TEXT, CodeTry
from workshop.teaching.feedback import Feedback


class CodeExercise(Checked):
    def __init__(
        self, kind: str, record: Record, cases: object = None, is_with_class: Callable[[], bool] = lambda: False
    ) -> None:
        super().__init__()
        self.asked = code_question(kind, cases)
        self.record = record
        self.is_with_class = is_with_class
        self.shows_hint = False

    @property
    def question(self) -> CodeQuestion:
        return self.asked

    def check(self, answer: object = ...) -> Feedback:
        """Unlike the other exercises, this records the try: a cell is the only way to answer it."""
        feedback = super().check(answer)
        with LOCK, speaking(self.language):
            lines = [feedback.text]
            if feedback.tried:
                assert callable(answer)
                self.record_try(answer, feedback.correct)
                lines += self.notes()
            if self.is_with_class():
                lines.append(t("code.seen_by_teacher"))
        return replace(feedback, text="\n".join(lines))

    def record_try(self, function: Callable[..., object], right: bool) -> None:
        """The same source, run again, is not another try."""
        source = cut_short("\n\n".join(sources(function).values()), LONGEST_TEXT)
        last = self.record.code_work(self.asked.key).last
        if source and last and last.source == source and last.right == right:
            return
        wording = cut_short(self.asked.wording(), LONGEST_TEXT)
        self.record.add(f"code:{self.asked.key}", CodeTry(id="", at=0, right=right, source=source, wording=wording))

    def notes(self) -> list[str]:
        """What the record adds to the feedback."""
        notes = []
        if self.record.warning:
            notes.append(self.record.warning)
        has_solution = self.asked.kind != "code"
        if has_solution and self.record.code_work(self.asked.key).state == "stuck":
            notes.append(t("code.last_resort", call=f'exercise("{self.asked.kind}").solution()'))
        return notes

    def toggle_hint(self) -> None:
        self.shows_hint = not self.shows_hint

    def scene(self) -> Scene:
        if drawn := self.asked.parts():
            main, foot = controls.position(drawn)
        else:
            main = [parts.Poster(self.asked.first_line())]
            foot = []
        side: list[parts.Part] = []
        if self.shows_hint:
            side.append(parts.Text(self.asked.hint(), "aside"))
        if self.is_with_class():
            side.append(parts.Text(t("code.seen_by_teacher"), "aside"))
        hint = controls.button(t("exercises.hint"), self.toggle_hint, "hint", on=self.shows_hint)
        return Scene(self.asked.prompt(), main, side, foot, [hint], title=t(f"code.{self.asked.kind}.title"))

    def __repr__(self) -> str:
        return f"<Exercise {self.asked.kind}>"
