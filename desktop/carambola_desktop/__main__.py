"""`python -m carambola_desktop` is the same as `carambola`."""

import sys

from carambola_desktop.launch import main

if __name__ == "__main__":
    sys.exit(main())
