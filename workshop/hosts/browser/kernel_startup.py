"""Run as each kernel of the site starts, in the pupil's own namespace: it must leave no name behind.

`lite_transform_manager` is jupyterlite-pyodide-kernel's own, as of 0.8.8.
"""


def _start() -> None:
    import sys
    from importlib import import_module
    from typing import Any

    from IPython.core.getipython import get_ipython

    import_module("workshop.hosts.lab.kernel_startup")
    from workshop.support.errors import GameError
    from workshop.support.locales import t

    class NoCharts(GameError, ModuleNotFoundError):
        pass

    class LastFinder:
        def find_spec(self, name: str, *_: Any) -> None:
            if name == "matplotlib":
                raise NoCharts(t("web.no_matplotlib"))

    async def load_for_plot(lines: list[str]) -> list[str]:
        """The kernel loads what a cell imports, but cannot know that `results.plot()` will import matplotlib."""
        if any(".plot(" in line for line in lines):
            await import_module("pyodide_js").loadPackagesFromImports("import matplotlib")
        return lines

    shell: Any = get_ipython()
    sys.meta_path.append(LastFinder())
    shell.kernel.lite_transform_manager.cleanup_transforms.append(load_for_plot)


_start()
del _start
