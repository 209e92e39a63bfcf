#!/bin/sh
# For a double-click. Apple's own /usr/bin/python3 is too old, or only offers to install the developer tools.
cd "$(dirname "$0")" || exit
for python in "$(command -v python3)" /usr/local/bin/python3 /opt/homebrew/bin/python3; do
    if [ -x "$python" ] && [ "$python" != /usr/bin/python3 ]; then
        exec "$python" start.py "$@"
    fi
done
echo "Python manque. Installez-le depuis https://www.python.org, puis relancez."
echo "Python is missing. Install it from https://www.python.org, then start again."
read -r _
exit 1
