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
from workshop.teaching.entries import LONGEST_TEXT, CodeTry
from workshop.teaching.feedback import Feedback


class CodeExercise(Checked):
    def __init__(
        self, kind: str, record: Record, cases: object = None, is_with_class: Callable[[], bool] = bool
    ) -> None:
        super().__init__()
        self.asked, self.hinted = code_question(kind, cases), False
        self.record, self.is_with_class = record, is_with_class

    @property
    def question(self) -> CodeQuestion:
        return self.asked

    def check(self, answer: object = ...) -> Feedback:
        """Unlike the other exercises, this records the try: a cell is the only way to answer it."""
        feedback = super().check(answer)
        with speaking(self.language):
            notes = self.note(answer, feedback) if feedback.tried else []
            return replace(feedback, text="\n".join([feedback.text, *notes, *self.who_sees()]))

    def note(self, function: object, feedback: Feedback) -> list[str]:
        """Gives what there is to add to the feedback. The same code, run again, is not another try."""
        assert callable(function)
        kind, key, source = self.asked.kind, self.asked.key, "\n\n".join(sources(function).values())
        tried = CodeTry(
            "", 0, feedback.correct, source if len(source) <= LONGEST_TEXT else f"{source[: LONGEST_TEXT - 1]}…"
        )
        with LOCK:
            if not (source and (last := self.record.code(key).last) and last[2:4] == tried[2:4]):
                self.record.add(f"code:{key}", tried)
            stuck = self.record.code(key).state == "stuck" and kind != "code"
        notes = [self.record.warning, t("code.last_resort", call=f'exercise("{kind}").solution()') * stuck]
        return list(filter(None, notes))

    def who_sees(self) -> list[str]:
        return [t("code.seen_by_teacher")] * self.is_with_class()

    def toggle_hint(self) -> None:
        self.hinted = not self.hinted

    def scene(self) -> Scene:
        drawn = self.asked.parts()
        main, foot = controls.position(drawn) if drawn else ([parts.Poster(self.asked.first_line())], [])
        asides = [self.asked.hint()] * self.hinted + self.who_sees()
        return Scene(
            self.asked.prompt(),
            main,
            [parts.Text(text, "aside") for text in asides],
            foot,
            [controls.button(t("exercises.hint"), self.toggle_hint, "hint", on=self.hinted)],
            title=t(f"code.{self.asked.kind}.title"),
        )

    def __repr__(self) -> str:
        return f"<Exercise {self.asked.kind}>"
