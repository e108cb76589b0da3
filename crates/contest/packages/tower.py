"""Exits with 42 if standard input is a valid test, and with 43 if it is not."""

import re
import sys

sys.exit(42 if re.fullmatch(rb"([RGBY]{6}\n){4}", sys.stdin.buffer.read()) else 43)
