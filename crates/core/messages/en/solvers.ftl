### Why there is no tower, and what designing, generating and merging say.

# $name: the name, in backticks
# $families: a line for each family
family-unknown =
    no family is called { $name }; they are
    { $families }
# $name: the size's name, such as CUBES
# $most: the most that is allowed
# $size: what was given
family-size-out-of-range = { $name } must be from 1 to { GROUPED($most) }, not { $size }
family-too-few-colours = a solution needs at least as many colours as cubes
family-no-puzzles = there must be at least one puzzle
# $family: its name
family-single-dataset = a file holds only one `{ $family }`
merge-not-a-part = this is not the result of a part of a tower's search
# $number: its number, from 1
merge-part-damaged = part { $number } is damaged
# $number: its number, from 1
merge-part-repeated = part { $number } is repeated
merge-no-parts = every part is missing
# $cubes: how many cubes
# $solutions: how many solutions
design-not-found = found no puzzle of { $cubes } cubes with evenly spread colours and exactly { $solutions } solutions; there may be none, so try more cubes or fewer solutions
# $solutions: how many solutions
design-not-in-threes = with all six colours on each of six cubes, the number of solutions is a multiple of 3, so it cannot be { $solutions }
# $unsolvable: those that were to have no tower
# $puzzles: how many puzzles
class-too-many-unsolvable = { $unsolvable } puzzles cannot be unsolvable in a set of { $puzzles }
# $limit: the most that is allowed
# $puzzles: how many puzzles
class-size-out-of-range = a set has from 1 to { $limit } puzzles, not { $puzzles }
design-stopped = stopped before a puzzle was found
# $cubes: how many cubes
# $colours: how many colours
reason-too-few-colours = Each side needs { $cubes } different colours, and these cubes have only { n-colours }.
# $label: a label
# $faces: how many faces
reason-rare-colour = With as many colours as cubes, each must be on all four sides, but { $label } is on only { n-faces }.
# $fillable: the side faces that they can fill
# $sides: all the side faces
reason-sides-unfilled = A colour can fill at most four side faces, so these colours fill at most { $fillable } of the { $sides }.
pattern-hidden = hidden
pattern-one = one face
pattern-edge = an edge
pattern-opposite = two opposite faces
pattern-corner = a corner
pattern-row = three in a row
pattern-all-but-an-edge = all but an edge
pattern-ring = a ring of four
pattern-five = five faces
pattern-six = all six faces
# $label: a label
# $shown: the side faces that it must fill
# $room: those that it may
reason-frequent-colour = Whichever pair each cube hides on its top and bottom, { $label } must appear { $shown } times on the four sides, which have room for only { $room } of it.
# $labels: a list of labels
# $shown: the side faces that they must fill
# $room: those that they may
reason-frequent-colours = Whichever pair each cube hides on its top and bottom, { $labels } together must appear { $shown } times on the four sides, which have room for only { $room } of them.
# $first: the number of a part that came before
# $difference: cubes, question, parts or scheme
# $number: its number, from 1
merge-foreign-part =
    part { $number } does not belong with part { $first }: it { $difference ->
        [cubes] is for other cubes
        [question] answers another question
        [parts] is one of another number of parts
       *[scheme] is from a version of cubewright that splits a search differently
    }
# $parts: how many are missing
# $of: how many there should be
# $numbers: a list of their numbers
merge-parts-missing =
    { $parts ->
        [one] of { $of }, part { $numbers } is missing
       *[other] of { $of }, parts { $numbers } are missing
    }
# $parts: how many were stopped
# $numbers: a list of their numbers
merge-parts-unfinished =
    { $parts ->
        [one] part { $numbers } is not finished, and must be run again for an exact answer
       *[other] parts { $numbers } are not finished, and must be run again for an exact answer
    }
# $more: how many are left out
merge-more-parts = { $more } more
# $puzzles: the different ones that were found
# $cubes: how many cubes
# $solutions: how many solutions
class-too-few-different =
    found only { $puzzles ->
        [one] 1 different puzzle
       *[other] { $puzzles } different puzzles
    } of { $cubes } cubes with { n-solutions }; ask for fewer puzzles or more cubes
# $argument: one of the reason messages
# $sum: numbers with plus signs between them
# $total: their sum
reason-with-sum = { $argument } Cube by cube, that is { $sum } = { $total }.
# $reason: counting or cases, as it is typed
class-no-such-reason = too few puzzles of this size were found that have no tower for a reason of the kind `{ $reason }`; try the other kind, or fewer cubes
