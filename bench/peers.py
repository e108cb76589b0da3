"""The jobs on general solvers, one thread each: `peers.py NAME [WIDTH DEPTH HEIGHT [SIDES ENDS]] < INSTANCE`.

Prints the answer, and on standard error the nodes and the seconds spent in the solver alone, so that
Python's time to read the input and build the model is not held against it.
"""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, permutations, product, takewhile
from typing import TypeVar

Rows = list[list[str]]
T = TypeVar("T")

# Positions of opposite faces in a line of `tower`, and of `repaint` or `block`.
TOWER_PAIRS = [(0, 2), (1, 3), (4, 5)]
DIE_PAIRS = [(0, 5), (1, 4), (2, 3)]


def timed(solve: Callable[[], T], nodes: Callable[[], int]) -> T:
    started = time.perf_counter()
    result = solve()
    print(f"{nodes()} nodes in {time.perf_counter() - started:.6f} s", file=sys.stderr)
    return result


def poses(cube: list[str]) -> list[tuple[str, ...]]:
    """A rotation permutes the axes and flips some of them, with an even number of swaps and flips."""
    found = set()
    for axes, flips in product(permutations(DIE_PAIRS), product((0, 1), repeat=3)):
        if (sum(a > b for a, b in combinations(axes, 2)) + sum(flips)) % 2 == 0:
            near = [pair[flip] for pair, flip in zip(axes, flips, strict=True)]
            found.add(tuple(cube[at] for at in near + [5 - at for at in reversed(near)]))
    return sorted(found)


def repaint_cpsat(rows: Rows) -> object:
    """A colour for each target face and a pose for each cube; the first cube stands still."""
    from ortools.sat.python import cp_model

    cubes, model, solver = rows[1:-1], cp_model.CpModel(), cp_model.CpSolver()
    colours = sorted({colour for cube in cubes for colour in cube})
    target = {place: model.new_bool_var("") for place in product(range(6), colours)}
    for face in range(6):
        model.add_exactly_one(target[face, colour] for colour in colours)
    kept = []
    for index, cube in enumerate(cubes):
        taken = {pose: model.new_bool_var("") for pose in (poses(cube) if index else [tuple(cube)])}
        model.add_exactly_one(taken.values())
        for face, colour in product(range(6), sorted(set(cube))):
            kept.append(model.new_bool_var(""))
            model.add_implication(kept[-1], target[face, colour])
            model.add_bool_or([~kept[-1], *(on for pose, on in taken.items() if pose[face] == colour)])
    model.maximize(sum(kept))
    solver.parameters.num_workers = 1
    # With the default search, six cubes take over a minute.
    solver.parameters.optimize_with_core = True
    assert timed(lambda: solver.solve(model), lambda: solver.num_branches) == cp_model.OPTIMAL
    return 6 * len(cubes) - round(solver.objective_value)


def repaint_toulbar2(rows: Rows) -> object:
    """A variable for each face of the target and for each cube's pose, with a cost of 1 where they differ."""
    from pytoulbar2 import CFN

    cubes = rows[1:-1]
    colours = sorted({colour for cube in cubes for colour in cube})
    network = CFN(6 * len(cubes) + 1)
    for face in range(6):
        network.AddVariable(f"face{face}", range(len(colours)))
    for index, cube in enumerate(cubes):
        own = poses(cube) if index else [tuple(cube)]
        network.AddVariable(f"cube{index}", range(len(own)))
        for face in range(6):
            costs = [int(pose[face] != colour) for colour in colours for pose in own]
            network.AddFunction([face, 6 + index], costs)
    return round(timed(network.Solve, network.GetNbNodes)[1])


@dataclass
class Sum:
    """Some variables, numbered from 1, of which between `least` and `most` hold. One may be listed twice."""

    variables: list[int]
    least: int
    most: int


def tower_sums(cubes: Rows) -> list[Sum]:
    """Two selections of a pair from each cube, which share no pair.

    With few colours to spare, each must also be used. That says more than "at most twice", and helps every solver.
    """
    pairs = 3 * len(cubes)
    touching = defaultdict(list)
    for index, (cube, pair) in enumerate(product(cubes, TOWER_PAIRS)):
        for face in pair:
            touching[cube[face]].append(index)
    slack = sum(min(2, len(indices)) for indices in touching.values()) - 2 * len(cubes)
    sums = [([3 * cube, 3 * cube + 1, 3 * cube + 2], 1, 1) for cube in range(len(cubes))]
    sums += [(indices, max(0, min(2, len(indices)) - slack), 2) for indices in touching.values()]
    both = [
        Sum([first + index for index in indices], least, most)
        for first in (1, pairs + 1)
        for indices, least, most in sums
    ]
    return both + [Sum([variable, variable + pairs], 0, 1) for variable in range(1, pairs + 1)]


def tower_clauses(cubes: Rows) -> list[list[int]]:
    """Sums are spelt out with no extra variables, which propagates fully at these sizes."""
    return [
        sorted({sign * variable for variable in some})
        for total in tower_sums(cubes)
        for sign, size in ((-1, total.most + 1), (1, len(total.variables) - total.least + 1))
        for some in combinations(total.variables, max(0, size))
    ]


def tower_cpsat(cubes: Rows) -> object:
    from ortools.sat.python import cp_model

    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    picked = {variable: model.new_bool_var("") for variable in range(1, 6 * len(cubes) + 1)}
    for total in tower_sums(cubes):
        model.add_linear_constraint(sum(picked[v] for v in total.variables), total.least, total.most)
    solver.parameters.num_workers = 1
    # Its linear relaxation costs more here than it saves.
    solver.parameters.linearization_level = 0
    status = timed(lambda: solver.solve(model), lambda: solver.num_branches)
    return "unsolvable" if status == cp_model.INFEASIBLE else "solvable"


def repair_cpsat(cubes: Rows) -> object:
    """Each cube takes one of six ways, and each face beyond two of a colour on an axis costs a repaint."""
    from ortools.sat.python import cp_model

    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    faces = defaultdict(list)
    for cube in cubes:
        ways = [(model.new_bool_var(""), pairs) for pairs in permutations(((0, 2), (1, 3), (4, 5)), 2)]
        model.add_exactly_one(way for way, _ in ways)
        for (way, pairs), axis, end in product(ways, (0, 1), (0, 1)):
            faces[cube[pairs[axis][end]], axis].append(way)
    repeats = [model.new_int_var(0, len(shown), "") for shown in faces.values()]
    for repeated, shown in zip(repeats, faces.values(), strict=True):
        model.add(sum(shown) - repeated <= 2)
    model.minimize(sum(repeats))
    solver.parameters.num_workers = 1
    timed(lambda: solver.solve(model), lambda: solver.num_branches)
    return round(solver.objective_value)


def tower_cadical(cubes: Rows) -> object:
    from pysat.solvers import Cadical195

    solver = Cadical195(bootstrap_with=tower_clauses(cubes))
    return "solvable" if timed(solver.solve, lambda: solver.accum_stats()["decisions"]) else "unsolvable"


def tower_scip(cubes: Rows) -> object:
    from pyscipopt import Model, quicksum

    model = Model()
    model.hideOutput()
    picked = {variable: model.addVar(vtype="B") for variable in range(1, 6 * len(cubes) + 1)}
    for total in tower_sums(cubes):
        model.addCons(total.least <= (quicksum(picked[v] for v in total.variables) <= total.most))
    timed(model.optimize, model.getNNodes)
    return "unsolvable" if model.getStatus() == "infeasible" else "solvable"


def tower_highs(cubes: Rows) -> object:
    from highspy import Highs, HighsModelStatus

    model = Highs()  # type: ignore[no-untyped-call]
    model.silent()
    model.setOptionValue("threads", 1)
    for _ in range(6 * len(cubes)):
        model.addBinary()
    for total in tower_sums(cubes):
        times = Counter(variable - 1 for variable in total.variables)
        model.addRow(total.least, total.most, len(times), list(times), list(times.values()))
    timed(model.run, lambda: max(0, model.getInfo().mip_node_count))
    return "unsolvable" if model.getModelStatus() == HighsModelStatus.kInfeasible else "solvable"


def tower_ganak(cubes: Rows) -> object:
    """The `graph` count. The first cube's pairs ascend, or each solution would come again with its axes swapped."""
    import pyganak

    counter = pyganak.Counter()
    counter.add_clauses(tower_clauses(cubes))
    counter.add_clauses(
        [[-first, -(3 * len(cubes) + second)] for second, first in combinations((1, 2, 3), 2)]
    )
    return timed(counter.count, lambda: 0)


def box_poses(cube: list[str]) -> list[tuple[str, ...]]:
    return poses([cube[at] for at in (0, 1, 4, 5, 3, 2)])


def panel_of(cell: tuple[int, ...], size: list[int], axis: int, end: int) -> tuple[int, ...]:
    """A panel is a face of the box, or the place where two cubes meet."""
    level = cell[axis] + end
    return (axis, level) + (cell[:axis] + cell[axis + 1 :] if 0 < level < size[axis] else ())


def box_clauses(cubes: Rows, size: list[int]) -> tuple[list[list[int]], list[list[int]], list[list[int]]]:
    """MacMahon's cubes in a box with plain faces and matching neighbours, with the first cell filled already.

    Returns clauses, the groups of which at most one holds, and for each cell the variables of its looks.
    """
    numbers: defaultdict[object, int] = defaultdict(lambda: len(numbers) + 1)
    clauses, by_cell = [], []
    by_cube, by_panel = defaultdict(list), defaultdict(set)
    for cell in product(*map(range, size)):
        showing = defaultdict(list)
        looks = []
        for index, cube in enumerate(cubes):
            for pose in box_poses(cube):
                looks.append(numbers["look", cell, pose])
                by_cube[index].append(looks[-1])
                for (axis, pair), end in product(enumerate(DIE_PAIRS), (0, 1)):
                    panel = panel_of(cell, size, axis, end)
                    colour = numbers["colour", panel, pose[pair[end]]]
                    by_panel[panel].add(colour)
                    showing[colour].append(looks[-1])
                    clauses.append([-looks[-1], colour])
        clauses += [looks] + [[-colour, *showers] for colour, showers in showing.items()]
        by_cell.append(looks)
    groups = list(by_cube.values()) + [sorted(colours) for colours in by_panel.values()]
    if len(by_cell) == len(cubes):
        clauses += by_cube.values()
    return [*clauses, by_cell[0][:1]], groups, by_cell


# Renaming the six colours takes any look in the first cell to any other.
RENAMINGS = 720


def arrange_cpsat(cubes: Rows) -> object:
    from ortools.sat.python import cp_model

    clauses, groups, _ = box_clauses(cubes, [int(side) for side in sys.argv[2:]])
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    variables = [model.new_bool_var("") for _ in range(max(map(max, groups)))]
    for clause in clauses:
        model.add_bool_or(variables[n - 1] if n > 0 else ~variables[-n - 1] for n in clause)
    for group in groups:
        model.add_at_most_one(variables[n - 1] for n in group)

    class Tally(cp_model.CpSolverSolutionCallback):
        solutions = 0

        def on_solution_callback(self) -> None:
            self.solutions += 1

    tally = Tally()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.linearization_level = 0
    timed(lambda: solver.solve(model, tally), lambda: solver.num_branches)
    return RENAMINGS * tally.solutions


def arrange_cadical(cubes: Rows) -> object:
    from pysat.card import CardEnc
    from pysat.solvers import Cadical195

    clauses, groups, by_cell = box_clauses(cubes, [int(side) for side in sys.argv[2:]])
    last = max(map(max, groups))
    for group in groups:
        encoded = CardEnc.atmost(group, 1, top_id=last)
        clauses += encoded.clauses
        last = max(last, encoded.nv)
    solver = Cadical195(bootstrap_with=clauses)

    def enumerate_all() -> int:
        solutions = 0
        while solver.solve():
            solutions += 1
            model = solver.get_model()
            solver.add_clause([-look for looks in by_cell for look in looks if model[look - 1] > 0])
        return solutions

    return RENAMINGS * timed(enumerate_all, lambda: solver.accum_stats()["decisions"])


def arrange_miniexact(cubes: Rows) -> object:
    """Knuth's Algorithm C: each cell once, each cube at most once, and one colour on each panel."""
    from miniexact import miniexacts_c

    size = [int(side) for side in sys.argv[2:]]
    cells, solver = list(product(*map(range, size))), miniexacts_c()
    filled = [solver.primary(f"cell{cell}") for cell in cells]
    add_cube = solver.primary if len(cells) == len(cubes) else solver.secondary
    used = [add_cube(f"cube{index}") for index in range(len(cubes))]
    faces = list(product(range(3), (0, 1)))
    names = sorted({panel_of(cell, size, axis, end) for cell in cells for axis, end in faces})
    panels = {name: solver.secondary(str(name)) for name in names}
    colours = {colour: solver.color(colour) for colour in sorted(cubes[0])}
    for cell, item in zip(cells, filled, strict=True):
        options = [(own, pose) for own, cube in zip(used, cubes, strict=True) for pose in box_poses(cube)]
        for own, pose in options if any(cell) else options[:1]:
            solver.add(item)
            solver.add(own)
            for axis, end in faces:
                solver.add(panels[panel_of(cell, size, axis, end)], colours[pose[DIE_PAIRS[axis][end]]])
            solver.add(0)
    found = 10
    return RENAMINGS * timed(
        lambda: sum(1 for _ in takewhile(found.__eq__, iter(solver.solve, 0))), lambda: 0
    )


def sums_cpsat(cubes: Rows) -> object:
    """Whether a box can show these sums. A cell has a variable for each thing that a cube can show there."""
    from ortools.sat.python import cp_model

    size, sides, ends = [int(side) for side in sys.argv[2:5]], *sys.argv[5:]
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    by_cube, by_panel = defaultdict(list), defaultdict(list)
    for cell in product(*map(range, size)):
        outer = [
            (axis, end) for axis, end in product(range(3), (0, 1)) if cell[axis] + end in (0, size[axis])
        ]
        seen = [(axis, end) for axis, end in outer if (ends if axis == 2 else sides) != "any"]
        looks = []
        for index, cube in enumerate(cubes):
            for shown in sorted({tuple(pose[DIE_PAIRS[a][e]] for a, e in seen) for pose in box_poses(cube)}):
                looks.append(model.new_bool_var(""))
                by_cube[index].append(looks[-1])
                for panel, number in zip(seen, shown, strict=True):
                    by_panel[panel].append(int(number) * looks[-1])
        model.add_exactly_one(looks)
    for looks in by_cube.values():
        model.add_exactly_one(looks)
    for (axis, _), terms in by_panel.items():
        model.add(sum(terms) == int((ends if axis == 2 else sides).removeprefix("sum=")))
    solver.parameters.num_workers = 1
    # The relaxation settles most of the boxes that cannot be filled. The other two only take time.
    solver.parameters.linearization_level = 2
    solver.parameters.cp_model_probing_level = solver.parameters.symmetry_level = 0
    status = timed(lambda: solver.solve(model), lambda: solver.num_branches)
    return "unsolvable" if status == cp_model.INFEASIBLE else "solvable"


def block_flow(rows: Rows) -> object:
    """Min-cost flow from kinds to patterns, for a box on a table with every side at least 2."""
    from ortools.graph.python.min_cost_flow import SimpleMinCostFlow

    width, depth, height = map(int, rows[0])
    cells: Counter[int] = Counter()
    for parts in product(
        *([(1, ends), (0, side - ends)] for side, ends in ((width, 2), (depth, 2), (height, 1)))
    ):
        cells[sum(shown for shown, _ in parts)] += parts[0][1] * parts[1][1] * parts[2][1]
    flow, spare = SimpleMinCostFlow(), 0
    for node, row in enumerate(rows[1:], start=4):
        lowest = sorted(min(int(row[a]), int(row[b])) for a, b in DIE_PAIRS)
        supply = int(row[6].removeprefix("x"))
        flow.set_node_supply(node, supply)
        spare += supply
        # Node 0 takes the hidden dice and those left over.
        for shown in range(4):
            flow.add_arc_with_capacity_and_unit_cost(node, shown, supply, sum(lowest[:shown]))
    cells[0] = spare - cells[1] - cells[2] - cells[3]
    for shown in range(4):
        flow.set_node_supply(shown, -cells[shown])
    assert timed(flow.solve, lambda: 0) == flow.OPTIMAL
    return flow.optimal_cost()


if __name__ == "__main__":
    peer: Callable[[Rows], object] = globals()[sys.argv[1]]
    print(peer([line.split() for line in sys.stdin]))
