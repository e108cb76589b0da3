### What the jobs refuse, and their warnings.
### A `choices-` message lists what may be typed. It completes `name-unknown`.

# $limit: the most that is allowed
# $width: the cells to the right
# $depth: the cells to the back
# $height: the cells up
box-size-out-of-range = a box has from 1 to { $limit } cells, which { $width }×{ $depth }×{ $height } does not
# $cubes: how many cubes
# $limit: the most that is allowed
box-too-many-cubes = there are { $cubes } cubes, past the limit of { $limit }
# $cells: how many cells
# $cubes: how many cubes
box-too-few-cubes = the box has { n-cells }, but the input has only { n-cubes }
box-no-rule = there is no rule for the sides, the ends or the touching faces, and no target
# $label: a label
box-label-not-a-number = a sum needs a whole number of up to 15 digits on every face, but one has { $label }
# $rule: the rule as it is typed
# $label: a label
# $face: a face's name
box-rule-against-target = the rule `{ $rule }` contradicts the target, which has { $label } all over the { $face }
choices-rule = any, distinct, uniform, or a sum such as sum=24
choices-touching = any, match or differ
choices-filling-count = arrangements, placements or sets
# $limit: the most that is allowed
solid-out-of-range = a side must be from 1 to { GROUPED($limit) }, and a die's number from -{ GROUPED($limit) } to { GROUPED($limit) }
# $limit: the most that is allowed
solid-too-many-kinds = more than the limit of { GROUPED($limit) } kinds of dice
shape-empty = the shape is empty: it has no dice
# $limit: the most that is allowed
shape-too-large = the shape's bounding box is over the limit of { GROUPED($limit) } (2^30) cells
choices-pattern = some of the letters U D F B L R
shape-stray-cell = a cell lies outside the shape's size
choices-face = one of the letters U D F B L R
# $text: what was given, in backticks
face-order-unreadable = { $text } is not a face order: expected each of the letters U D F B L R once, or `pairs`
choices-turns = turns such as `x y' z2`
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
# $items: all but the last, with commas between them
# $last: the last item
list = { $items } and { $last }
# $choices: one of the choices messages
# $text: what was given, in backticks
name-unknown = expected { $choices }, not { $text }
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
# $limit: the most that is allowed
part-unreadable = expected K/N, with K from 1 to N, and N at most { GROUPED($limit) }
choices-tower-count = views, sides, placements or graph
# $rotations: the cubes that it turns
# $cubes: how many cubes
tower-wrong-height = the tower turns { $rotations } cubes, but there are { $cubes }
# $number: its number, from 1
tower-mirrored-cube = cube { $number } is a mirror image
# $label: a label
# $side: a face's name
tower-repeats-colour = { $label } is twice on the { $side } side
# $colours: how many colours
# $cubes: how many cubes
# $labels: the rarest labels
# $faces: how many faces each of those is on
warning-spare-colours = there are more colours ({ $colours }) than cubes ({ $cubes }), so a side does not show every colour; rarest: { $labels } (faces: { $faces })
# $cubes: how many cubes
# $colours: how many colours
warning-too-few-colours = more cubes ({ $cubes }) than colours ({ $colours }), so there is no tower; if these are several puzzles, put the number of cubes on a line before each
# $dice: how many dice
# $layer: counted from 1
# $row: counted from 1
# $place: counted from 1
warning-loose-dice = nothing is below or beside { n-dice }, so the solid needs glue or props; the first is in layer { $layer }, row { $row } from the front, place { $place } from the left
choices-language = en or ko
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
# $available: the dice supplied
# $cells: how many cells
solid-too-few-dice = too few dice: { $cells } needed for the solid's { n-cells }, hidden ones too, but only { $available } supplied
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
# $task: tower, census, design or every-colour
# $least: the least that is allowed
# $most: the most that is allowed
# $cubes: how many cubes
cubes-out-of-range =
    { $task ->
       *[tower] a tower
        [census] a census
        [design] a design
        [every-colour] a design with every colour on each cube
    } takes from { $least } to { $most } cubes, not { $cubes }
# $limit: the most that is allowed
# $cells: the solid's
solid-too-large-to-list = up to { GROUPED($limit) } cells can be listed, and the solid has { GROUPED($cells) }
# $characters: the first few of them
warning-font-missing = no font on this machine has the characters { $characters }, so they show as boxes here; install a font that has them, such as one of the Noto fonts
# $characters: the first few of them
warning-korean-font-missing = no font on this machine has the characters { $characters }, so they show as boxes here; install a Korean font such as Noto Sans CJK KR
puzzle-unsuited = `block` is asked of dice with a solid, and every other job of labelled cubes
question-has-no-proof = only `repaint`, `obstacle` and the whole search of a `tower` have proofs
question-has-no-list = only the solutions of a whole count can be listed
# $cause: the message that says why
target-unreadable = the target is not a cube: { $cause }
choices-paper = a4 or letter
# $more: how many are left out
# $first: the first note of that kind
warning-repeated =
    { $more ->
        [one] 1 more note of this kind is left out
       *[other] { GROUPED($more) } more notes of this kind are left out
    }: { $first }
# $limit: the most that is allowed
# $cubes: how many cubes
# $colours: how many colours
repair-too-large = a number of solutions can be asked of at most { $limit } cubes in { $limit } colours, and these are { n-cubes } in { n-colours }
# $solutions: how many solutions
repair-impossible = no repainting gives these cubes exactly { n-solutions }
# $face: a face's name
# $number: the cube's
# $to: a label
# $from: a label
near-face = the { $face } of cube { $number } were { $to }, not { $from }
# $name: its name in the catalogue
# $faces: a list of near-face
warning-nearly-published = these would be the published puzzle { $name } if { $faces }
# $name: its name in the catalogue
# $line: the cube's labels
warning-published-less-a-cube = these would be the published puzzle { $name } with one more cube: { $line }
# $argument: one of the reason messages
# $sum: numbers with plus signs between them
# $total: their sum
reason-with-sum = { $argument } Cube by cube, that is { $sum } = { $total }.
# $reason: counting or cases, as it is typed
class-no-such-reason = too few puzzles of this size were found that have no tower for a reason of the kind `{ $reason }`; try the other kind, or fewer cubes
# $label: a label, in backticks
target-label-absent = the target has { $label }, which is on no cube. Spell it as the cubes do; with a colour that no cube has, the box cannot be filled
# $names: a list of names in the catalogue
# $is_alike: yes or no
warning-others-as-near =
    { $is_alike ->
        [yes] that also fits { $names }
       *[no] with other faces there, they would fit { $names }
    }
same-too-much-unknown = too many faces are unknown to tell whether these are the same; fill in more of them, or all those of one puzzle
