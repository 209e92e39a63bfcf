"""The files that say where each child stands: a spreadsheet, and pages for the parents."""

from sqp_widgets.class_parts import DataTable
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.school import csv_rows
from workshop.school.parents_pages import parents_pages
from workshop.screens import controls
from workshop.screens.leader.pieces import download
from workshop.screens.leader.results import ResultsPage
from workshop.support.locales import t
from workshop.support.spreadsheet import to_csv


class ExportTab(ResultsPage):
    def deliver(self, what: str, ending: str, text: str) -> None:
        name = self.class_name() if self.leader.shows_all_groups else self.room.name
        self.leader.deliver(download(what, name, ending, text.encode()))

    def export_results(self) -> None:
        groups = {pupil: self.roll.groups[pupil.group].name if pupil.name else "" for pupil in self.pupils()}
        self.deliver("results", "csv", to_csv(csv_rows.results(groups)))

    def export_parents_pages(self) -> None:
        self.deliver("parents", "html", parents_pages(list(self.named_pupils())))

    def export_scores(self) -> None:
        self.deliver("scores", "csv", to_csv(csv_rows.table_scores(self.shown_rooms())))

    def row(self, what: str, export: Action) -> list[Part | str]:
        return [controls.button(t(f"dashboard.files.{what}.text"), export, "download"), t(f"desk.export.{what}")]

    def scene(self) -> Scene:
        if not self.pupils():
            return self.nobody()
        rows = [self.row("results", self.export_results)]
        if self.named_pupils():
            rows.append(self.row("parents", self.export_parents_pages))
        if any(room.tables for room in self.shown_rooms()):
            rows.append(self.row("scores", self.export_scores))
        files = DataTable(t("desk.pages.export"), [t("desk.export.file"), t("desk.export.holds")], rows)
        return Scene(t("desk.export.say"), [*self.scope_choice(), files], title=t("desk.export.title"))
