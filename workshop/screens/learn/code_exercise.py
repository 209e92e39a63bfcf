"""An exercise that is answered with a function, in the next cell."""

from dataclasses import replace

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.screens import controls
from workshop.screens.learn.checked import Checked
from workshop.support.errors import GameError
from workshop.support.locales import speaking, t
from workshop.teaching.code import CodeQuestion, code_question
from workshop.teaching.code_calls import sources
from workshop.teaching.code_work import STUCK_AFTER, CodeKeeper
from workshop.teaching.feedback import Feedback


class CodeExercise(Checked):
    def __init__(self, kind: str, keeper: CodeKeeper | None = None, cases: object = None) -> None:
        super().__init__()
        self.asked, self.keeper, self.hinted = code_question(kind, cases), keeper, False

    @property
    def question(self) -> CodeQuestion:
        return self.asked

    def check(self, answer: object = ...) -> Feedback:
        """Unlike the other exercises, this records the try: a cell is the only way to answer it."""
        feedback = super().check(answer)
        with speaking(self.language):
            notes = self.record(self.keeper, answer, feedback) if self.keeper and feedback.tried else []
            return replace(feedback, text="\n".join([feedback.text, *notes, *self.who_sees()]))

    def record(self, keeper: CodeKeeper, function: object, feedback: Feedback) -> list[str]:
        """Gives what there is to add to the feedback. A file that cannot be read is never written over."""
        assert callable(function)
        kind, key = self.asked.kind, self.asked.key
        try:
            work = keeper.load(key).after("\n\n".join(sources(function).values()), feedback.correct)
            keeper.save(key, work)
        except GameError as error:
            return [t("files.not_saved", cause=error)]
        stuck = not work.solved and work.tries >= STUCK_AFTER and kind != "code"
        return [t("code.last_resort", call=f'exercise("{kind}").solution()')] if stuck else []

    def who_sees(self) -> list[str]:
        return [t("code.seen_by_teacher")] if self.keeper and self.keeper.seen_by_teacher() else []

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
