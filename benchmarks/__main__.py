import sys
from importlib import import_module

NAMES = ("screens",)

for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"The benchmarks are: {', '.join(NAMES)}.")
    print(f"## {name}", flush=True)
    import_module(f"benchmarks.{name}").main()
