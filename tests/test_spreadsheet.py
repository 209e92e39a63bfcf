import pytest

from workshop.support.spreadsheet import as_cell

UNCHANGED = "6e B|6e|6A|3e 2B|4JS|CE2|Léa 2|Max 2|Avril|Mai Li 2|<b>|(absent)|’t Hooft|42|1er groupe|#1 fan|李 2"
FORMULAS = "=1+1|+33|-x|@a|\t=1| =1|\u200b=1|\uff1d1+1|#N/A|Vrai|TRUE"
VALUES = "1/2|3-4|007|6e1|6E2|6e 1|1.50|12 %|€5|(5)|12:30|6 A|5pm|Avril 2|2 août|Marc-1|Mon 1/2/2026|123456789012"


@pytest.mark.parametrize("text", UNCHANGED.split("|"))
def test_text_that_a_spreadsheet_leaves_alone_is_written_as_it_is(text):
    assert as_cell(text) == text


@pytest.mark.parametrize("text", f"{FORMULAS}|{VALUES}".split("|"))
def test_text_that_a_spreadsheet_would_change_gets_an_apostrophe(text):
    assert as_cell(text).strip('"') == f"'{text}"
