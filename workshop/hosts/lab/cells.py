"""What a kernel of our servers does for each cell. It leans on IPython 9's `_showtraceback`."""

import sys
from typing import Any

from workshop.support.locales import t
from workshop.support.tracebacks import explain

MOST_LINES, MOST_CHARACTERS, MOST_PICTURES = 1000, 100_000, 100  # for one cell, or one click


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


class BoundedStream:
    """Takes over the `write` of a stream, which IPython and its widgets go on using as before."""

    def __init__(self, stream: Any) -> None:
        self.stream, self.usual_write = stream, stream.write
        self.reset()
        stream.write = self.write

    def reset(self) -> None:
        self.lines, self.characters, self.full = MOST_LINES, MOST_CHARACTERS, False

    def write(self, text: str) -> int:
        if not self.full:
            kept = "".join(text[: self.characters].splitlines(keepends=True)[: self.lines])
            self.lines, self.characters = self.lines - kept.count("\n"), self.characters - len(kept)
            self.usual_write(kept)
            if kept != text:
                self.full = True
                self.usual_write(f"\n{t('code.too_much_output')}\n")
                self.stream.write = self.write  # IPython's own, laid over ours during a cell, keeps a copy of it all
        return len(text)


def bound_output(shell: Any) -> None:
    """A `print` or a `display` in a loop would freeze the page."""
    streams, usual_publish, pictures = (
        [BoundedStream(sys.stdout), BoundedStream(sys.stderr)],
        shell.display_pub.publish,
        0,
    )

    def publish(*arguments: Any, **options: Any) -> None:
        nonlocal pictures
        pictures += not options.get("update")
        if pictures <= MOST_PICTURES or options.get("update"):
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
