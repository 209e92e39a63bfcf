"""Run as each kernel of the site starts, in the pupil's own namespace: it must leave no name behind.

`run`, `comm_manager`, `lite_transform_manager` and `_showtraceback` are jupyterlite-pyodide-kernel's own, as of 0.8.8.
"""


def _start() -> None:
    import json
    import os
    import time
    from importlib import import_module
    from typing import Any

    from IPython.core.getipython import get_ipython

    import_module("workshop.hosts.lab.kernel_startup")
    from workshop.storage import folder
    from workshop.support.locales import t

    shell: Any = get_ipython()
    show_error = shell._showtraceback

    def in_one_sentence(kind: type[BaseException], error: BaseException, lines: list[str]) -> None:
        no_charts = isinstance(error, ModuleNotFoundError) and error.name == "matplotlib"
        show_error(kind, error, [t("web.no_matplotlib")] if no_charts else lines)

    async def load_for_figure(lines: list[str]) -> list[str]:
        """The kernel loads what a cell imports, but cannot know that a plot's `figure` will import matplotlib."""
        if any(".figure" in line for line in lines):
            await import_module("pyodide_js").loadPackagesFromImports("import matplotlib")
        return lines

    def sleep(seconds: float) -> None:
        """Pyodide's own would not see ■."""
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            pass

    def before_request(child: str, news: str | None) -> None:
        """The record is the first page's, which `sqp_widgets/web/kernel.js` reads and writes."""
        os.environ["SQP_PUPIL"] = child
        if news:
            files.load(json.loads(news))

    def with_record(handler: Any) -> Any:
        calls = (handler, before_request, lambda: json.dumps(files.changes()))
        return worker.withRecord(*map(import_module("pyodide.ffi").create_proxy, calls))

    files = folder.mounted = folder.BrowserFiles()
    worker = import_module("sqp_kernel")
    kernel = shell.kernel
    kernel.run = with_record(kernel.run)
    kernel.comm_manager.comm_msg = worker.shownOnceSaved(with_record(kernel.comm_manager.comm_msg))
    time.sleep = sleep  # type: ignore[assignment]
    shell._showtraceback = in_one_sentence
    kernel.lite_transform_manager.cleanup_transforms.append(load_for_figure)


_start()
del _start
