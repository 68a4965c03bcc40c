import sys
from pathlib import Path

# The scripts import each other as they do when run: by name, from their own folder.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
