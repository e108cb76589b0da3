"""Exits with 42 if standard input is a valid test, and with 43 if it is not."""

import re
import sys

NAME = rb"(?=[a-z-]{1,24}\s)[a-z]+(-[a-z]+)*"
CUBE = rb"(%s ){5}%s\n" % (NAME, NAME)
DATASET = b"|".join(rb"%d\n(%s){%d}" % (cubes, CUBE, cubes) for cubes in range(1, 5))

sys.exit(42 if re.fullmatch(rb"(%s){1,400}0\n" % DATASET, sys.stdin.buffer.read()) else 43)
