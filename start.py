"""`python start.py` runs the workshop, and `python start.py test` its tests. Other arguments go to `sqp`.

Even Python 2 must be able to read this file, and it may be alone: a double-click inside a ZIP unpacks nothing else.
It has no `#!` line, by which `py.exe` would run the Microsoft Store's stub. The work is in scripts/launch.py.
"""

import os
import sys
import traceback

TOO_OLD = "Il faut Python 3.11 ou plus / Python 3.11 or later is needed: https://www.python.org"
TOO_NARROW = "Il faut Python en version 64 bits / The 64-bit Python is needed: https://www.python.org"
ALONE = """Il manque le reste de l'atelier. Faites un clic droit sur le ZIP, puis "Extraire tout", et relancez \
depuis le dossier obtenu.
The rest of the workshop is missing. Right-click the ZIP, choose "Extract All", and start again from the new folder."""
INTERRUPTED = 130


def obstacle():  # type: () -> str
    if sys.version_info < (3, 11):  # noqa: UP036
        return TOO_OLD
    if sys.platform == "win32" and sys.maxsize < 2**32:
        return TOO_NARROW
    if not os.path.isdir(os.path.join(sys.path[0], "workshop")):  # noqa: PTH112, PTH118
        return ALONE
    return ""


def start():  # type: () -> int
    if obstacle():
        sys.stderr.write(obstacle() + "\n")
        return 1
    try:
        from scripts.launch import main

        return main(sys.argv[1:])
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception:
        traceback.print_exc()
        return 1


if __name__ == "__main__":
    status = start()
    if status not in (0, INTERRUPTED) and not sys.argv[1:] and sys.stdin and sys.stdin.isatty():
        sys.stderr.write("Appuyez sur la touche Entr\xe9e pour fermer / Press Enter to close\n")
        sys.stdin.readline()  # a double-click's window would close at once
    sys.exit(status)
