"""Seeded questions about at most 30 cubes, of the kinds that have been slow."""

import math
import subprocess
from collections.abc import Callable, Sequence
from random import Random

from measure import CUBEWRIGHT

Cubes = list[list[str]]
# The command's arguments, and its input.
Question = tuple[str, Cubes]

SQUARE_BOXES = [(2, 2, 2), (3, 3, 1), (2, 2, 3), (4, 4, 1), (3, 3, 2), (5, 5, 1), (3, 3, 3)]
COLUMNS = [(1, 1, 8), (1, 1, 12)]


def generated(random: Random, family: str, *sizes: int) -> Cubes:
    command = [CUBEWRIGHT, "generate", family, *map(str, sizes), "--seed", str(random.randrange(10**6))]
    lines = map(str.split, subprocess.check_output(command, text=True).splitlines())
    return [line for line in lines if len(line) == 6]


def in_groups(random: Random) -> Cubes:
    cubes: Cubes = []
    while len(cubes) < 24:
        size = random.randint(3, 6)
        group = generated(random, "tower-random", size, size + random.randint(0, 1))
        cubes += [[f"{len(cubes)}-{label}" for label in cube] for cube in group]
    random.shuffle(cubes)
    return cubes


def awkward(random: Random, size: int) -> Cubes:
    """Every cube twice, equal opposite faces, or two colours too few."""
    even = size // 2 * 2
    family, *sizes = random.choice(
        [f"twins {even} {even}", f"loops {size}", f"random {size} {size - 2}"]
    ).split()
    return generated(random, f"tower-{family}", *map(int, sizes))


def loose(random: Random, size: int) -> Cubes:
    return generated(random, "tower-loose", size, size + random.randint(2, size // 2))


def box_of_sums(random: Random, numbers: Sequence[int], touching: str) -> Question:
    """A face's sum is within a quarter of the numbers' range of what average cubes would show."""
    width, depth, height = random.choice(SQUARE_BOXES + COLUMNS)
    cubes = [[str(random.choice(numbers)) for _ in range(6)] for _ in range(width * depth * height)]
    middle, reach = sum(numbers) / len(numbers), (max(numbers) - min(numbers)) / 4
    sides, ends = (
        f"sum={round(area * random.uniform(middle - reach, middle + reach))}"
        for area in (width * height, width * depth)
    )
    rules = f"--sides {sides} --ends {ends if depth > 1 else 'any'} --touching {touching}"
    return f"arrange --first --box {width}x{depth}x{height} {rules}", cubes


def box_of_colours(random: Random) -> Question:
    width, depth, height = size = random.choice([*SQUARE_BOXES, (4, 3, 1)])
    colours = width * max(depth, height) + random.randint(0, 1)
    rules = f"--sides distinct --ends distinct --touching {random.choice(['any', 'match', 'differ'])}"
    cubes = generated(random, "tower-random", math.prod(size), colours)
    return f"arrange --first --box {width}x{depth}x{height} {rules}", cubes


KINDS: dict[str, Callable[[Random], Question]] = {
    "`repair`, groups that share no colour": lambda random: ("repair", in_groups(random)),
    "`repair`, 20 to 30 awkward cubes": lambda random: ("repair", awkward(random, random.randint(20, 30))),
    "`repair --solutions 1`, 5 to 8 cubes": lambda random: (
        "repair --solutions 1",
        random.choice([awkward, loose])(random, random.randint(5, 8)),
    ),
    "`obstacle`, groups that share no colour": lambda random: ("obstacle", in_groups(random)),
    "`obstacle`, 20 to 30 awkward cubes": lambda random: (
        "obstacle",
        awkward(random, random.randint(20, 30)),
    ),
    "`obstacle`, 30 random cubes": lambda random: ("obstacle", generated(random, "tower-random", 30, 30)),
    "`tower`, 16 to 24 cubes with spare colours": lambda random: (
        "tower",
        loose(random, random.randint(16, 24)),
    ),
    "`arrange --first`, sums": lambda random: box_of_sums(
        random, random.sample(range(-99, 100), random.choice([4, 30])), "any"
    ),
    "`arrange --first`, sums and matching neighbours": lambda random: box_of_sums(
        random, range(1, 7), "match"
    ),
    "`arrange --first`, distinct labels on six faces": box_of_colours,
}


def is_answered(program: str, question: Question, seconds: float) -> bool:
    arguments, cubes = question
    text = f"{len(cubes)}\n" + "".join(" ".join(cube) + "\n" for cube in cubes)
    command = [program, *arguments.split(), "--threads", "1", "--time-limit", str(seconds)]
    ran = subprocess.run(command, input=text, text=True, capture_output=True, check=False)
    assert ran.returncode in (0, 3), f"{arguments}: {ran.stderr}"
    return ran.returncode == 0
