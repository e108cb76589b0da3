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
# $items: all but the last, with commas between them
# $last: the last item
list = { $items } and { $last }
# $choices: one of the choices messages
# $text: what was given, in backticks
name-unknown = expected { $choices }, not { $text }
# $limit: the most that is allowed
part-unreadable = expected K/N, with K from 1 to N, and N at most { GROUPED($limit) }
choices-tower-count = views, sides, placements or graph
choices-reason = counting or cases
choices-difficulty = easy, medium or hard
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
warning-spare-colours = there are more colours ({ $colours }) than cubes ({ $cubes }), so a side need not show every colour. The rarest, on { n-faces }: { $labels }
# $cubes: how many cubes
# $colours: how many colours
warning-too-few-colours = more cubes ({ $cubes }) than colours ({ $colours }), so there is no tower; if these are several puzzles, put the number of cubes on a line before each
# $dice: how many dice
# $layer: counted from 1
# $row: counted from 1
# $place: counted from 1
warning-loose-dice = nothing is below or beside { n-dice }, so the solid needs glue or props; the first is in layer { $layer }, row { $row } from the front, place { $place } from the left
choices-language = en or ko
# $available: the dice supplied
# $cells: how many cells
solid-too-few-dice = too few dice: { $cells } needed for the solid's { n-cells }, hidden ones too, but only { $available } supplied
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
