#!/bin/sh
# -I keeps any other Python's settings and packages out; -B writes nothing inside the app.
here=$(dirname "$0")
exec "$here/@@{python}" -I -B -m carambola_desktop "$@"
