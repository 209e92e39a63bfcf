"""Each pupil's stars and heads, and the commonest mistakes."""

from collections import Counter

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.classroom.records import Pupil
from workshop.screens import controls
from workshop.screens.classroom.poll import bars
from workshop.screens.classroom.tabs.pieces import Tab
from workshop.support.locales import t
from workshop.teaching.levels import LEVELS, RECIPES
from workshop.teaching.progress import STARS, Progress


class ResultsTab(Tab):
    def line(self, pupil: Pupil, mastered: int | None = None) -> parts.Line:
        stars = [sum(pupil.progress.get(kind, Progress()).stars) for kind in RECIPES]
        table = self.room.table_of(pupil)
        total = table.game.scores[table.seat_of(pupil) or ""] if table else ""
        return parts.Line(pupil.name, [*(f"★ {n}" if n == mastered else n for n in stars), total])

    def sheet(self, mastered: int | None = None) -> parts.Table:
        columns = [t("room.pupil"), *(t(f"words.topics.{kind}") for kind in RECIPES), t("screens.total")]
        return parts.Table(
            t("room.tabs.results"), columns, [self.line(p, mastered) for p in self.room.pupils.values()], "wrap"
        )

    def scene(self) -> Scene:
        records = (progress for pupil in self.room.pupils.values() for progress in pupil.progress.values())
        mistakes = sum((Counter(progress.mistakes) for progress in records), Counter[str]())
        commonest = bars([(t(f"mistakes.{code}.name"), count) for code, count in mistakes.most_common(4)])
        export, mastered = controls.export_button("results.csv", self.sheet()), STARS * len(LEVELS)
        erase = parts.Button(
            t("room.erase"), "close", do=self.room.erase, confirm=t("room.erase_for_good"), tell=t("room.erasing")
        )
        return Scene(
            t("room.results", n=mastered),
            [self.sheet(mastered)],
            [parts.Group([commonest], "column", t("room.commonest")), export] if mistakes else [export],
            buttons=[erase, controls.confirm_button(t("room.confirm"))],
        )
