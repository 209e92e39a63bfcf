"""Run as each kernel of the site starts, in the pupil's own namespace: it must leave no name behind.

`lite_transform_manager` and `_showtraceback` are jupyterlite-pyodide-kernel's own, as of 0.8.8.
"""


def _start() -> None:
    from importlib import import_module
    from typing import Any

    from IPython.core.getipython import get_ipython

    import_module("workshop.hosts.lab.kernel_startup")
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

    shell._showtraceback = in_one_sentence
    shell.kernel.lite_transform_manager.cleanup_transforms.append(load_for_figure)


_start()
del _start
