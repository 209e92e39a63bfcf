"""An exercise that is answered with a function, in the next cell."""

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.screens import controls
from workshop.screens.learn.checked import Checked
from workshop.support.locales import t
from workshop.teaching.code import CodeQuestion


class CodeExercise(Checked):
    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind, self.hinted = kind, False

    @property
    def question(self) -> CodeQuestion:
        return CodeQuestion(self.kind)

    def toggle_hint(self) -> None:
        self.hinted = not self.hinted

    def scene(self) -> Scene:
        main, foot = controls.position(self.question.parts())
        return Scene(
            self.question.prompt(),
            main,
            [parts.Text(self.question.hint(), "aside")] if self.hinted else [],
            foot,
            [controls.button(t("exercises.hint"), self.toggle_hint, "hint", on=self.hinted)],
            title=t(f"code.{self.kind}.title"),
        )

    def __repr__(self) -> str:
        return f"<Exercise {self.kind}>"
