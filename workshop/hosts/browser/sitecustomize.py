"""Python runs this as it starts in the one file's worker, where `precompile.py` has put it.

`dataclasses` writes each class's methods as text, and compiles that at every start. Here it finds them compiled ahead.
"""

import dataclasses
import marshal
from pathlib import Path
from typing import Any

COMPILED = marshal.loads(Path(__file__).with_name("dataclass-methods").read_bytes())


def exec_compiled(source: str, *namespaces: Any) -> None:
    exec(COMPILED.get(source, source), *namespaces)


vars(dataclasses)["exec"] = exec_compiled
