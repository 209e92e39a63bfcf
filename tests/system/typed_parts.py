"""A misspelt field of a part fails both type checkers. `.ci/run` runs this after they have passed on the real code."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_mypy_refuses_a_misspelt_field():
    code = "from sqp_widgets.parts import Card; Card(1, 1, bagde='').sing = ''"
    found = subprocess.run(
        [sys.executable, "-m", "mypy", "--config-file=", "-c", code], cwd=ROOT, capture_output=True, text=True
    )
    assert '"bagde"' in found.stdout and '"sing"' in found.stdout


def test_tsc_refuses_a_misspelt_field(tmp_path):
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    painters = shutil.copytree(ROOT / "sqp_widgets/screen", tmp_path / "sqp_widgets/screen") / "parts.js"
    painters.write_text(painters.read_text("utf-8").replace("part.badge", "part.bagde"), "utf-8")
    found = subprocess.run([ROOT / "node_modules/.bin/tsc"], cwd=tmp_path, capture_output=True, text=True)
    assert "'bagde' does not exist on type 'Card'" in found.stdout
