"""Run as each kernel of a Hub starts, in the pupil's own namespace: it must leave no name behind."""


def _start() -> None:
    """A cell that reaches the limit on memory is stopped with a sentence, and the kernel keeps its variables.

    The system's own limit is set higher: a Python that has no byte left may hang, or die with no word.
    """
    import os
    import runpy
    import signal
    from pathlib import Path
    from typing import Any

    import psutil
    from IPython.core.getipython import get_ipython

    runpy.run_path(str(Path(__file__).parents[2] / "hosts/lab/kernel_startup.py"))
    shell: Any = get_ipython()
    if not shell or "SQP_MEMORY" not in os.environ:
        return
    limit = int(os.environ["SQP_MEMORY"])
    sentence = os.environ["SQP_MEMORY_FULL"]
    process = psutil.Process()
    explain_as_usual = shell.CustomTB
    margin = 8 * 2**20
    allowed = limit

    def watch(_: object) -> None:
        nonlocal allowed
        allowed = max(limit - margin, process.memory_info().rss + margin)  # a full kernel can still run `del`
        signal.setitimer(signal.ITIMER_PROF, 0.01, 0.01)  # in seconds of computing

    def stop_watching(_: object = None) -> None:
        signal.setitimer(signal.ITIMER_PROF, 0)

    def check(*_: object) -> None:
        if process.memory_info().rss > allowed:
            stop_watching()
            raise MemoryError

    def explain(shell: Any, kind: type[Exception], error: Exception, traceback: Any, tb_offset: Any = None) -> None:
        stop_watching()
        if isinstance(error, MemoryError):
            shell._showtraceback(MemoryError, error, [sentence])
        else:
            explain_as_usual(kind, error, traceback, tb_offset)

    signal.signal(signal.SIGPROF, check)
    signal.siginterrupt(signal.SIGPROF, False)
    shell.events.register("pre_run_cell", watch)
    shell.events.register("post_run_cell", stop_watching)
    shell.set_custom_exc((Exception,), explain)


_start()
del _start
