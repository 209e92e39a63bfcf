"""TRANSITION: import these from their own modules."""

from workshop.school.csv_rows import results as rows
from workshop.school.marks import code_exercises, mark
from workshop.school.parents_pages import parents_pages

__all__ = ["code_exercises", "mark", "parents_pages", "rows"]
