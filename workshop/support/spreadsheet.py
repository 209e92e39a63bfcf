"""Tables as files that a spreadsheet opens."""

import re
import unicodedata
from collections.abc import Iterable

from workshop.support.locales import t
from workshop.support.names import visible

# In both languages, as the spreadsheet's may not be the kit's.
MONTHS = (
    "january february march april may june july august september october november december "
    "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre"
)
DAYS = "monday tuesday wednesday thursday friday saturday sunday lundi mardi mercredi jeudi vendredi samedi dimanche"
WORD = re.compile(r"[^\W\d_]+")
DATE_WORD = "|".join(name[:n] for name in f"{MONTHS} {DAYS}".split() for n in range(3, len(name) + 1))
LETTERS_OF_A_VALUE = re.compile(
    rf"(?<![a-z])(?:{DATE_WORD})(?![a-z])"  # "Avril 2"
    r"|(?<=[\d.,]) ?e ?(?=[-+]?\d)"  # "6e1", which is 60
    r"|(?<=\d)(?: [ap]m?| ?[ap]m)$"  # "6 A", which is six in the morning
    r"|(?<=\d)t(?=\d\d:)"  # between a date and its time
)
FORMULA = re.compile(r"[-=+@]|#[a-z/0]+[!?]?$")  # or an error, such as "#N/A"
TRUTH_VALUES = ("true", "false", "vrai", "faux")
SHOWN_AS_TYPED = re.compile(r"0|[1-9][0-9]{0,8}")


def would_change(text: str) -> bool:
    """Whether a spreadsheet would take this text for a formula, or show it as another number, a date or a time."""
    letters = unicodedata.normalize("NFKD", visible(text)).casefold()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if FORMULA.match(plain) or plain in TRUTH_VALUES:
        return True
    if SHOWN_AS_TYPED.fullmatch(text) or not re.search(r"\d", plain):
        return False
    return not WORD.search(LETTERS_OF_A_VALUE.sub("", plain))


def as_cell(value: object) -> str:
    """An apostrophe keeps "=1+1" and "1/2" text. A cell that holds any separator, ours or not, is quoted."""
    text = "" if value is None else str(value)
    if isinstance(value, float):
        text = text.replace(".", t("words.decimal_mark"))
    elif isinstance(value, str) and would_change(text):
        text = f"'{text}"
    if re.search(r'[;,\t"\r\n]', text):
        return '"' + text.replace('"', '""') + '"'
    return text


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """With the separator of the user's language, and the mark by which Excel knows UTF-8."""
    separator = t("words.separator")
    lines = (separator.join(map(as_cell, row)) + "\r\n" for row in rows)
    return "\N{BYTE ORDER MARK}" + "".join(lines)
