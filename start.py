#!/usr/bin/env python3
"""`python start.py` runs the workshop, and `python start.py test` its tests. Other arguments go to `sqp`.

Even Python 2 must be able to read this file, to say that it is too old. The work is in scripts/launch.py.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.stderr.write("Il faut Python 3.11 ou plus / Python 3.11 or later is needed: https://www.python.org\n")
    if sys.platform == "win32" and sys.stdin.isatty():  # a double-click's window would close at once
        sys.stdin.readline()
    sys.exit(1)

if __name__ == "__main__":
    from scripts.launch import main

    sys.exit(main(sys.argv[1:]))
