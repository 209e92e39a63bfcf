"""A misspelt field of a part fails both type checkers."""

import shutil
import subprocess
import sys

import pytest

from scripts.tools import NODE, NODE_MODULES, ROOT

pytestmark = pytest.mark.slow


def test_mypy_refuses_a_misspelt_field():
    code = "from sqp_widgets.parts import Card; Card(1, 1, bagde='').sing = ''"
    found = subprocess.run(
        [sys.executable, "-m", "mypy", "--config-file=", "-c", code], cwd=ROOT, capture_output=True, text=True
    )
    assert '"bagde"' in found.stdout and '"sing"' in found.stdout


def test_tsc_refuses_a_misspelt_field(tmp_path):
    (project := tmp_path / "scripts/node").mkdir(parents=True)
    shutil.copy(NODE / "tsconfig.json", project)
    subprocess.run([sys.executable, "-m", "scripts.part_types"], cwd=ROOT, check=True)
    painters = shutil.copytree(ROOT / "sqp_widgets/screen", tmp_path / "sqp_widgets/screen") / "parts.js"
    painters.write_text(painters.read_text("utf-8").replace("part.badge", "part.bagde"), "utf-8")
    found = subprocess.run([NODE_MODULES / ".bin/tsc"], cwd=project, capture_output=True, text=True)
    assert "'bagde' does not exist on type 'Card'" in found.stdout
