"""Run as each kernel of a Hub starts, in the pupil's own namespace: it must leave no name behind."""


def _start() -> None:
    """A cell stops a little short of the limit on memory, as the kernel needs some to say so and to go on."""
    import os
    import resource
    import runpy
    from pathlib import Path
    from typing import Any

    from IPython.core.getipython import get_ipython

    runpy.run_path(str(Path(__file__).parents[1] / "lab/kernel_startup.py"))
    shell: Any = get_ipython()
    sentence, status = os.environ.get("SQP_MEMORY_FULL"), Path("/proc/self/status")
    _, limit = resource.getrlimit(resource.RLIMIT_DATA)
    if not (shell and sentence and status.exists() and limit > 0):
        return
    reserve, least_room, everything, usual = 48 * 2**20, 4 * 2**20, (limit, limit), shell.CustomTB

    def keep_reserve(_: object) -> None:
        used = 1024 * int(status.read_text().partition("VmData:")[2].split()[0])
        resource.setrlimit(resource.RLIMIT_DATA, (min(max(limit - reserve, used + least_room), limit), limit))

    def explain(shell: Any, kind: type[Exception], error: Exception, traceback: Any, tb_offset: Any = None) -> None:
        resource.setrlimit(resource.RLIMIT_DATA, everything)
        if isinstance(error, MemoryError):
            shell._showtraceback(MemoryError, error, [sentence])
        else:
            usual(kind, error, traceback, tb_offset)

    shell.events.register("pre_run_cell", keep_reserve)
    shell.set_custom_exc((Exception,), explain)


_start()
del _start
