"""Whether what a pupil typed means the same as a teacher's own answer, which is a number or a few words."""

import re
import unicodedata
from fractions import Fraction
from math import isclose
from numbers import Real
from typing import NamedTuple, cast

from workshop.support.locales import t
from workshop.support.names import PLAIN_LETTERS, name_key
from workshop.teaching.answers import words_for

SIGNS = str.maketrans({"’": "'", "−": "-", "\N{FRACTION SLASH}": "/", "×": "x", "*": "x"})
EXACT_PLACES = 8  # a number with more decimals than this may be rounded
LARGEST_DENOMINATOR = 1000  # of a fraction that is recognised in a float


class Quantity(NamedTuple):
    value: Fraction
    is_percentage: bool = False
    last_digit: Fraction = Fraction(0)  # what the last digit is worth; 0 for a fraction, which is exact

    @property
    def is_endless(self) -> bool:
        """As a third is: nobody can type all its decimals."""
        return bool(10**EXACT_PLACES % self.value.denominator)


def spelt(value: object) -> object:
    """A number as it is written in this language, and a third as "1/3". Anything else stays as it is."""
    if isinstance(value, bool) or not isinstance(value, Real) or not abs(cast(float, value)) < 10**12:
        return value
    fraction = Fraction(float(value)).limit_denominator(LARGEST_DENOMINATOR)
    if Quantity(fraction).is_endless and isclose(fraction, value, rel_tol=1e-13):
        return str(fraction)
    return t("exercises.worded.number", n=float(value))


def spelling(text: str) -> str:
    """The same whatever the case and the final full stop."""
    return name_key(text).translate(SIGNS).rstrip(" .!")


def plain_text(text: str) -> str:
    """The same whatever the accents, and the spaces or hyphens between words. Two numbers stay apart."""
    letters = unicodedata.normalize("NFD", spelling(text).translate(PLAIN_LETTERS))
    plain = re.sub(r"[\u0300-\u0337]", "", letters)  # the accents, and not the stroke of "≠"
    plain = re.sub(r"(?<=[a-z]{2})-(?=[a-z]{2})", "", plain)
    plain = re.sub(r"(?<=\d)(?:, | ?; ?| )(?=\d)", ";", plain)
    return plain.replace(" ", "")


def quantity(text: str) -> Quantity | None:
    """From "0,5", "1 000", "171 heads", "1 / 10", "2 chances in 5" or "25 %"."""
    plain = spelling(text).strip("()[]\"'")
    plain = " ".join(word for word in plain.split() if word not in words_for("filler"))
    over = "|".join(["/", *words_for("out_of")])
    if fraction := re.fullmatch(rf"(-?\d+) ?(?:{over}) ?(\d+)", plain):
        numerator, denominator = map(int, fraction.groups())
        return Quantity(Fraction(numerator, denominator)) if denominator else None
    percent = "|".join(["%", *words_for("percent")])
    if percentage := re.fullmatch(rf"(.+?) ?(?:{percent})", plain):
        number = _decimal(percentage[1])
        return number and Quantity(number.value / 100, True, number.last_digit / 100)
    return _decimal(plain)


def _decimal(text: str) -> Quantity | None:
    if t("words.decimal_mark") == "." and re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text):
        text = text.replace(",", "")  # 1,000
    number = re.fullmatch(r"[-+]?(?=[.,]?\d)(?:\d+(?: \d{3})*)?(?:[.,](\d+))?(e-\d\d)?", text)
    if not number:
        return None
    value = Fraction(text.replace(" ", "").replace(",", "."))
    decimals, exponent = number.groups("")
    return Quantity(value, last_digit=Fraction(f"1{exponent}") / 10 ** len(decimals))


def is_same(typed: str, expected: str) -> bool:
    given = quantity(typed)
    wanted = quantity(expected)
    if given is None or wanted is None:
        return plain_text(typed) == plain_text(expected)
    return given.value == wanted.value or _is_rounded(given, wanted) or _differs_by_percent_sign(given, wanted)


def _is_rounded(given: Quantity, wanted: Quantity) -> bool:
    """An endless number may be rounded either way, if two digits and a decimal are left: 0.66 or 0.67 for 2/3."""
    if not wanted.is_endless:
        return False
    if isclose(given.value, wanted.value, rel_tol=1e-11):
        return True
    has_enough_digits = given.last_digit < 1 and abs(given.value) >= 10 * given.last_digit
    return has_enough_digits and abs(given.value - wanted.value) < given.last_digit


def _differs_by_percent_sign(given: Quantity, wanted: Quantity) -> bool:
    """25 for "25 %", or the other way round. An answer of 1 or less may be a probability, which "1 %" is not."""
    if wanted.is_percentage and not given.is_percentage:
        return given.value == wanted.value * 100
    if given.is_percentage and not wanted.is_percentage and wanted.value > 1:
        bare = Quantity(given.value * 100, last_digit=given.last_digit * 100)
        return bare.value == wanted.value or _is_rounded(bare, wanted)
    return False
