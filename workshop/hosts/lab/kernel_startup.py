"""Run as each kernel of our servers starts, in the pupil's own namespace: it must leave no name behind."""


def _start() -> None:
    import sys

    from IPython.core.getipython import get_ipython

    # The notebook's folder goes last, so that a pupil's own workshop.py hides nothing.
    sys.path.sort(key=lambda folder: folder == "")

    if shell := get_ipython():
        from workshop.hosts.lab import cells

        cells.explain_errors(shell)
        cells.count_leading_blank_lines(shell)
        cells.bound_output(shell)


_start()
del _start
