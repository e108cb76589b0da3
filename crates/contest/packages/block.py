"""Exits with 42 if standard input is a valid test, and with 43 if it is not."""

import re
import sys


def is_valid(text: bytes) -> bool:
    if not re.fullmatch(rb"[1-9]\d{0,6}\n[1-9]\d?( [1-9]\d?){5}\n", text):
        return False
    side, *die = map(int, text.split())
    return side <= 1_000_000 and max(die) <= 50


sys.exit(42 if is_valid(sys.stdin.buffer.read()) else 43)
