"""Run as each kernel of our servers starts, in the pupil's own namespace: it must leave no name behind."""


def _start() -> None:
    import sys
    from typing import Any

    from IPython.core.getipython import get_ipython

    # The notebook's folder goes last, so that a pupil's own workshop.py hides nothing.
    sys.path.sort(key=lambda folder: folder == "")

    def plainly(shell: Any, kind: type[Exception], error: Exception, traceback: Any, tb_offset: Any = None) -> None:
        """In a notebook that uses the kit, a slip gets a sentence and the pupil's line. `%tb` shows the rest."""
        kit = sys.modules.get("workshop.support.tracebacks")
        if kit is None or isinstance(error, kit.GameError):
            shell.showtraceback((kind, error, traceback), tb_offset=tb_offset)
        else:
            sys.last_type, sys.last_value, sys.last_traceback = kind, error, traceback
            shell._showtraceback(kind, error, kit.explain(error).splitlines())

    if shell := get_ipython():
        shell.set_custom_exc((Exception,), plainly)


_start()
del _start
