"""The slips that beginners make most, known by the error and its line."""

import re

from workshop.support.locales import t

LIST_METHODS = set(dir(list)) - set(dir(tuple))
CURLY_QUOTES = "“”’«»„\N{LEFT SINGLE QUOTATION MARK}"
SIGNS = {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "²": "**2"}


def _unreadable(message: str, line: str) -> str:
    line = re.sub(r"\"[^\"]*\"|'[^']*'|#.*", "''", line)
    if any(quote in line for quote in CURLY_QUOTES):
        return t("code.slips.curly_quotes")
    if number := re.search(r"(?<![\w.])\d{1,3}(?:\s\d{3}|,000)+(?![\w.])", line):
        return t("code.slips.spaced_number", typed=number[0], number=re.sub(r"\D", "", number[0]))
    if "leading zeros" in message and (number := re.search(r"(?<![\w.])0+(\d+)", line)):
        return t("code.slips.leading_zero", typed=number[0], number=number[1])
    if sign := next((sign for sign in SIGNS if sign in line), None):
        return t("code.slips.sign", typed=sign, sign=SIGNS[sign])
    if "non-printable" in message:
        return t("code.slips.odd_space")
    if "outside function" in message and "return" in message:
        return t("code.slips.return_outside")
    if re.match(r"\s*(if|elif|while|return)\b", line):
        test = re.sub(r"(?<=\w)\([^()]*\)", "", line).partition(":")[0]  # less the calls, whose arguments have names
        if sign := next((sign for sign in ("=<", "=>") if sign in test), None):
            return t("code.slips.sign", typed=sign, sign=sign[::-1])
        if re.search(r"(?<![=!<>])=(?!=)", test):
            return t("code.slips.one_equals")
    return t("code.slips.colon") if message == "expected ':'" else ""


def slip(error: BaseException, line: str, names: dict[str, object]) -> str:
    """A sentence that names it, or "". `names` are those that the line could see."""
    called = re.findall(r"(?<![\w.])(\w+)\(", line)
    match error:
        case KeyboardInterrupt():
            return t("code.slips.stopped")
        case MemoryError():
            return t("code.slips.memory")
        case SystemExit():
            return t("code.slips.exit")
        case SyntaxError():
            return _unreadable(error.msg or "", line)
        case UnboundLocalError() if name := next((name for name in called if f"'{name}'" in str(error)), None):
            return t("code.slips.hidden_function", name=name)
        case NameError(name="A" | "B" | "C" | "D" as row):
            return t("code.slips.bare_row", row=row)
        case NameError(name="a" | "b" | "c" | "d" as row) if re.search(rf"take\s*[=(]\s*{row}\b", line):
            return t("code.slips.bare_row", row=row.upper())
        case AttributeError(obj=tuple(), name=str(method)) if method in LIST_METHODS:
            return t("code.slips.sort" if method == "sort" else "code.slips.tuple")
        case Exception() if type(error).__name__ == "TraitError" and "expected a Widget" in str(error):
            return t("jupyter.not_a_widget")
        case TypeError() if str(error).startswith("'tuple' object does"):
            return t("code.slips.tuple")
        case TypeError() if str(error).endswith("is not callable"):
            if name := next((name for name in called if name in names and not callable(names[name])), None):
                return t("code.slips.replaced_function", name=name)
    return ""
