"""Sizes above which input is refused. All are far above real use."""

FILE_BYTES = 200 * 1024 * 1024
IMPORT_BYTES = 20 * 1024 * 1024
NESTING = 32
PIECES = 500
DICE_IN_A_POOL = 200
STAT = 99
NAME_LENGTH = 200
TEXT_LENGTH = 20_000
