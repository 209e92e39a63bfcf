"""The methods of dataclasses, which the one file compiles ahead."""

import shutil
import subprocess
import sys
from pathlib import Path

from workshop.hosts import browser

FOLDER = Path(browser.__file__).parent
BUILD = f"""import marshal, runpy
methods = runpy.run_path({str(FOLDER / "precompile.py")!r})["watch_dataclasses"]()
import workshop
open("dataclass-methods", "wb").write(marshal.dumps(methods))"""
START = """import runpy, sys
runpy.run_path("sitecustomize.py")
compiled = []
sys.addaudithook(lambda event, about: event == "compile" and "__create_fn__" in str(about) and compiled.append(about))
import workshop
print(len(compiled), workshop.Board(61, 27, 38, 22).place(59).row)
import workshop.school.place
print(len(compiled) > 0)"""


def test_a_start_compiles_only_the_dataclasses_that_the_build_did_not_meet(tmp_path):
    def run(script):
        return subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)

    run(BUILD)
    shutil.copy(FOLDER / "sitecustomize.py", tmp_path)
    assert run(START).stdout.split() == ["0", "C", "True"]
