"""What a kernel of our servers does for each cell. It leans on IPython 9's `_showtraceback`."""

import sys
from typing import Any

from IPython.core.inputtransformer2 import leading_empty_lines

from workshop.support.locales import t
from workshop.support.tracebacks import explain

# For one cell, or one click.
MOST_LINES = 1000
MOST_CHARACTERS = 100_000
MOST_PICTURES = 100


def explain_errors(shell: Any) -> None:
    """In a notebook that uses the kit, a slip or a stop gets a sentence and the pupil's line. `%tb` shows the rest."""
    usual_syntax_error = shell.showsyntaxerror

    def uses_the_kit() -> bool:
        history = shell.history_manager.input_hist_raw
        return "set_language" in shell.user_ns or any("workshop" in cell for cell in history)

    def plainly(_: Any, kind: Any, error: Any, traceback: Any, tb_offset: Any = None) -> None:
        if hasattr(error, "_render_traceback_") or not uses_the_kit():
            shell.showtraceback((kind, error, traceback), tb_offset=tb_offset)
        else:
            sys.last_type, sys.last_value, sys.last_traceback = kind, error, traceback
            shell._showtraceback(kind, error, explain(error).splitlines())

    def syntax_error(*arguments: Any, **options: Any) -> None:
        """Those that only the compiler finds, such as a `return` outside its function."""
        if uses_the_kit() and sys.exception():
            plainly(shell, *sys.exc_info())
        else:
            usual_syntax_error(*arguments, **options)

    shell.set_custom_exc((Exception, KeyboardInterrupt), plainly)
    shell.showsyntaxerror = syntax_error


def count_leading_blank_lines(shell: Any) -> None:
    """IPython drops them, and the lines that errors name would not be those of the cell's margin."""
    transforms = shell.input_transformer_manager.cleanup_transforms

    def drop_only_where_needed(lines: list[str]) -> list[str]:
        rest: list[str] = leading_empty_lines(lines)
        must_come_first = "".join(rest).startswith(("%%", " ", "\t"))
        return rest if must_come_first else lines

    transforms[transforms.index(leading_empty_lines)] = drop_only_where_needed


class BoundedStream:
    """Takes over the `write` of a stream, which IPython and its widgets go on using as before."""

    def __init__(self, stream: Any) -> None:
        self.stream = stream
        self.usual_write = stream.write
        self.reset()
        stream.write = self.write

    def reset(self) -> None:
        self.lines_left = MOST_LINES
        self.characters_left = MOST_CHARACTERS
        self.full = False

    def write(self, text: str) -> int:
        if not self.full:
            lines = text[: self.characters_left].splitlines(keepends=True)
            allowed = "".join(lines[: self.lines_left])
            self.lines_left -= allowed.count("\n")
            self.characters_left -= len(allowed)
            self.usual_write(allowed)
            if allowed != text:
                self.full = True
                self.usual_write(f"\n{t('code.too_much_output')}\n")
                self.stream.write = self.write  # IPython's own, laid over ours during a cell, keeps a copy of it all
        return len(text)


def bound_output(shell: Any) -> None:
    """A `print` or a `display` in a loop would freeze the page."""
    streams = [BoundedStream(sys.stdout), BoundedStream(sys.stderr)]
    usual_publish = shell.display_pub.publish
    pictures = 0

    def publish(*arguments: Any, **options: Any) -> None:
        nonlocal pictures
        is_new = not options.get("update")
        if is_new:
            pictures += 1
        if pictures <= MOST_PICTURES or not is_new:
            usual_publish(*arguments, **options)
        elif pictures == MOST_PICTURES + 1:
            print(t("code.too_much_output"))

    def reset() -> None:
        nonlocal pictures
        pictures = 0
        for stream in streams:
            stream.reset()

    shell.display_pub.publish = publish
    shell.events.register("pre_execute", reset)
