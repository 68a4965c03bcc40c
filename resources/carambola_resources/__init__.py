"""Icons, translations, sample teams and tables, and worked examples."""

from pathlib import Path

ROOT = Path(__file__).parent
