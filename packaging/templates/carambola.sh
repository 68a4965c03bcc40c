#!/bin/sh
# -I keeps any other Python's settings and packages out; -B leaves no files behind for the uninstaller to miss.
here=$(dirname "$(readlink -f "$0")")
exec "$here/bin/@@{python}" -I -B -m carambola_desktop "$@"
