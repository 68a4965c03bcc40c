"""How this computer's spreadsheet program writes numbers and CSV. It follows the system's region, not our language."""

from typing import NamedTuple


class Region(NamedTuple):
    decimal_sign: str = "."
    separator: str = ","


_region = Region()


def use_region(decimal_sign: str, list_separator: str = "") -> None:
    """Takes the system's signs. Only Windows has a list separator of its own."""
    global _region
    comma = decimal_sign == ","
    _region = Region("," if comma else ".", ";" if comma or list_separator == ";" else ",")


def region() -> Region:
    return _region
