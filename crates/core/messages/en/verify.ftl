### What checking a result comes to.
### A `reject-` or `step-` message says why it is wrong, and a `claim-` message what it claims.

step-expected-number = a whole number
step-expected-cube = a cube's number, from 1
step-expected-weight = a weight from 0 to 2^48
step-expected-ways = ways, as digits from 1 to 6
step-expected-walls = FB, LR or FBLR
step-expected-step = a step of a proof, with all its values
# $text: what was given, in backticks
reject-unknown-rule = { $text } is not a rule
reject-box-missing = the result has no box
reject-box-proof = there are no proofs for arrange
confirm-box-rotations = each cell has a different cube of the input, turned and not mirrored
# $fillings: how many fillings
confirm-box-rules = the rules hold in the { n-fillings } given
# $text: what was given, in backticks
reject-unknown-faces = { $text } is not a set of faces
reject-block-inexact = a block result with a plan is always exact
# $sum: the sum
# $claimed: the result's number
reject-plan-sum = the plan shows { $sum }, but the result says { $claimed }
# $sum: the sum
# $claimed: the result's number
reject-cells-sum = the cells show { $sum }, but the result says { $claimed }
# $bound: what the prices prove
# $sum: the sum
reject-prices = the prices do not prove the plan optimal: they bound the sum by { $bound }, not { $sum }
confirm-dice-rotations = each die is one of the input's, turned and not mirrored, and no supply is exceeded
reject-cells-incomplete = the list does not have each of the solid's cells
# $die: its number
reject-cells-oversupplied = the cells use more of die { $die } than there are
field-cells = the number of cells
# $die: its number
reject-plan-oversupplied = the plan uses more of die { $die } than there are
# $actual: the solid's cells
# $pattern: the letters of the visible faces
# $planned: the plan's cells
reject-plan-cells = the solid has { $actual } cells that show faces like `{ $pattern }`, but the plan fills { $planned }
field-price = the price
# $pattern: the letters of the visible faces
reject-price-twice = the pattern { $pattern } has two prices
# $pattern: the letters of the visible faces
reject-price-missing = there is no price for cells that show faces like `{ $pattern }`
step-lemma-unsound = the lemma does not follow
step-too-many-lemmas = too many lemmas are kept at once
step-lemma-unknown = there is no such lemma
step-too-many-groups = there are more parts than cubes
step-stack-incomplete = a stack needs a way or a dash for each cube of its part
step-stack-clashes = the stack shows a colour too often
step-too-many-stacks = a part has too many stacks
step-stacks-miss-a-set = a smaller set of cubes is inside none of the stacks
# $version: the proof's format
proof-too-new = the proof has format { $version }, which needs a newer cubewright
# $title: the words that start a proof
# $version: the newest format
proof-unrecognised = not a proof: expected the line `{ $title } { $version }`
proof-line-too-long = the line is longer than any step
proof-not-text = it is not UTF-8 text
proof-cut-short = the proof is cut short
# $expected: one of the step-expected messages
# $text: what was given, in backticks
proof-step-unreadable = expected { $expected } in { $text }
step-group-not-symmetric = the part does not have this symmetry
step-ways-not-symmetric = the open ways do not have this symmetry
step-ways-not-images = these are not one way of each image
step-too-deep = the cases are nested too deeply
step-weights-incomplete = there must be a weight for each colour
step-weights-unsound = these weights do not refute the case
step-dead-unsound = counting colours does not refute the case
step-tower-unsound = the case is not one tower
step-sweep-incomplete = the sweep leaves out a cube
step-case-missing = a case is missing
step-groups-incomplete = the parts leave out a cube
step-groups-clash = two parts can clash over a colour
step-cubes-invalid = it names a cube twice, or one that is not in question
# $limit: the most that is allowed
result-too-deep = JSON is nested past the limit of { $limit } levels
result-empty = it is empty; expected a JSON result
# $error: the system's own message
result-unrecognised = not a JSON result: { $error }
result-is-explanation = an explanation or a comparison is for a person to check, and is no result
# $format: the result's
result-too-new = the result has format { $format }, which needs a newer cubewright
reject-block-for-cubes = a block result is not about labelled cubes
reject-other-cubes = the result is for other cubes than the input's: their hashes differ
reject-cubes-for-block = the result is not for block
# $text: what was given, in backticks
reject-unknown-count = { $text } is not a count
reject-first-above-one = with `first` the answer is 1 or 0
# $count: its name, as it is typed
# $solutions: how many solutions
confirm-solutions-differ = they all differ by the { $count } count, so there are at least { $solutions }
unconfirmed-part = the answer of a part
# $count: its name, as it is typed
# $claimed: the result's number
claim-at-least = the { $count } count is at least { $claimed }
# $count: its name, as it is typed
# $claimed: the result's number
claim-exactly = the { $count } count is exactly { $claimed }
# $count: its name, as it is typed
# $claimed: the result's number
# $upper: the answer is at most this
claim-between = the { $count } count is between { $claimed } and { $upper }
# $claim: one of the claim messages
# $means: one of the means messages
reject-has-solution = the result says that { $claim }, but there is one, { $means }
# $claim: one of the claim messages
# $truth: the true count
# $means: one of the means messages
reject-count = the result says that { $claim }, but it is { $truth }, { $means }
reject-proof-too-long = the proof goes on after the last result
export-needs-no-tower = only "no tower" can be exported, and the result does not say that
# $line: the line's number
# $cause: the message that says why
at-proof-line = line { $line } of the proof: { $cause }
step-sweep-too-wide = the sweep is too wide to be checked in bounded memory
export-needs-one-dataset = only one dataset can be exported at a time
step-other-cubes = it is not a proof about these cubes
step-out-of-place = this step is not part of a proof of the result
means-proof = as the proof shows
means-definition = as worked out again from the definition
step-refute-missing = the stacks must be followed by `refute`
step-keep-too-many = a target has six faces
step-keep-unsound = some target keeps more faces than this
reject-obstacle-cubes = the obstacle names a cube twice, or one that the input does not have
# $claimed: the result's number
# $cubes: how many cubes
reject-obstacle-size = the result says { $claimed }, but its obstacle has { n-cubes }
reject-obstacle-tower = a result gives a tower exactly when its answer is 0
reject-obstacle-of-one = one cube can always be stacked
reject-obstacle-lower = the lower bound is not the size of any obstacle given
# $cubes: how many cubes
confirm-obstacle-cubes = the result names { n-cubes } of the input, each once
# $cubes: how many cubes
reject-smaller-obstacle = some { n-cubes } already cannot be stacked
reject-obstacle-unproved = the proof does not show that the obstacle cannot be stacked
reject-obstacle-stacks = the obstacle's cubes can be stacked
claim-unstackable = they cannot be stacked
# $cubes: how many cubes
claim-smallest = no obstacle has fewer than { $cubes } cubes
reject-target-missing = the result has no target
# $number: its number, from 1
reject-repainted-faces = cube { $number }: the faces to repaint are not those that differ from the target
reject-upper-missing = the result has no upper bound to hold its repaints against
reject-block-proof = a block result holds its own proof, and takes no other
reject-several-blocks = a block input has one dataset, but there are several results
reject-extra-result = there are more results than the input has datasets
# $number: its number, from 1
reject-result-missing = dataset { $number } of the input has no result
confirm-tower-rotations = each cube is the input's, turned and not mirrored
# $towers: how many towers
confirm-tower-sides = no side repeats a colour in the { n-towers } given
# $claimed: the result's number
reject-placements-not-in-eights = placements come in eights, so there cannot be { $claimed }
# $claim: one of the claim messages
unconfirmed-claim = that { $claim }
confirm-no-claim = the result claims nothing: it was stopped before it had any bound
export-of-a-count = only "no tower" can be exported, and this proof counts towers
# $field: one of the field messages
# $text: what was given, in backticks
reject-bad-number = { $field } { $text } is not a possible whole number
reject-exactness = an exact result has an answer, and a stopped one has none
field-answer = the answer or bound
reject-crossed-bounds = the lower bound is above the upper
reject-not-a-rotation = its faces are not a rotation of the input's
reject-mirror-image = it is a mirror image of the input's, not a rotation
reject-wrong-turns = its turns do not lead to its faces
# $claim: one of the claim messages
# $means: one of the means messages
confirm-claim = { $claim }, { $means }
reject-filling-incomplete = it does not have a cube for each cell
reject-cube-reused = its cube is used twice, or is not in the input
reject-cube-out-of-order = it is out of order
# $face: a face's name
reject-broken-rule = its { $face } face breaks a rule
# $table: yes if the solid stands on a table, or no
# $sum: the sum
confirm-plan =
    the groups fill the solid's cells, recounted { $table ->
       *[yes] on a table
        [no] with no table
    }, and show { $sum }
# $max: yes for the greatest sum, or no
confirm-optimal =
    it is the best plan: the result's prices prove that no plan shows a { $max ->
        [yes] greater
       *[no] smaller
    } sum
# $die: its number
reject-unknown-die = there is no die { $die }
reject-stray-cell = it is outside the solid, or listed twice
reject-visible-faces = other faces of it are visible
# $job: tower or arrange
# $earlier: the number of the solution that it repeats
# $count: its name, as it is typed
# $number: its number, from 1
reject-solution-repeated =
    { $job ->
       *[tower] towers
        [arrange] fillings
    } { $earlier } and { $number } are the same by the { $count } count
# $claimed: the result's number
# $towers: how many towers
reject-towers-given = the result says { $claimed }, but gives { n-towers }
# $claimed: the result's number
# $fillings: how many fillings
reject-fillings-given = the result says { $claimed }, but gives { n-fillings }
claim-no-tower = there is no tower
claim-no-filling = there is no filling
# $faces: how many faces
# $claimed: the result's number
reject-repaint-total = the listed repaints come to { n-faces }, but the result says { $claimed }
# $mirrors: yes if mirror images count as the same, or no
confirm-repaint-rotations =
    each cube is the input's, { $mirrors ->
        [yes] turned or mirrored
       *[no] turned and not mirrored
    }
# $faces: how many faces
confirm-repaint = repainting { n-faces } makes all the cubes identical
# $repaints: how many faces are repainted
reject-better-target = another target needs fewer than { n-repaints }
# $repaints: how many faces are repainted
claim-fewest = no target needs fewer than { n-repaints }
reject-other-question = its job or face order differs from the first result's
# $text: what was given, in backticks
reject-bad-turns = { $text } is not x y z notation
# $listed: the result's cubes
# $cubes: how many cubes
reject-cube-total = the result has { $listed } cubes, but the input has { $cubes }
# $number: its number, from 1
# $message: what is said of that place
at-tower = tower { $number }: { $message }
# $number: its number, from 1
# $message: what is said of that place
at-filling = filling { $number }: { $message }
# $number: its number, from 1
# $message: what is said of that place
at-cell = cell { $number }: { $message }
# $number: its number, from 1
# $message: what is said of that place
at-group = group { $number }: { $message }
step-expected-short-weights = two characters from `0` to `o` for each weight
step-not-twins = these are not equal cubes with the same open ways
step-twins-counted = towers cannot be counted once twins are sorted
# $asked: an ask-in-order
# $subject: question-cubes or question-dice
# $origin: where the face order came from
# $header: yes, no or unset
# $several: yes, no or unset
# $as_typed: yes or no
question-checked =
    { $asked } { $origin ->
       *[assumed] That is the default order, since the input names no faces
        [named] The input shows which face is which
        [set] That order was given as an option
        [result] The result chose that order
        [comment] A comment in the input gives that order
        [pairs] The input gives pairs of opposite faces
    }. The input has { $subject }.{ $header ->
       *[unset] {""}
        [yes] {" "}The result chose to skip the first row as a header.
        [no] {" "}The result chose to read the first row as a cube.
    }{ $several ->
       *[unset] {""}
        [yes] {" "}The result chose to divide the input at its gaps.
        [no] {" "}The result chose not to divide the input at its gaps.
    }{ $as_typed ->
       *[no] {""}
        [yes] {" "}The result chose to take each label and row as it is typed.
    }
# $cubes: how many cubes
# $colours: how many colours
question-cubes = { n-cubes } in { n-colours }
# $kinds: how many kinds
# $is_box: yes for a box, or no for a shape
# $width: in cells
# $depth: in cells
# $height: in cells
# $cells: how many cells
question-dice =
    { $kinds ->
        [one] 1 kind
       *[other] { GROUPED($kinds) } kinds
    } of dice, for { $is_box ->
       *[yes] a box of { $width }×{ $depth }×{ $height }
        [no] a shape of { n-cells }
    }
# $job: the command's name
question-unknown = { $job }, but the result does not say of which cubes or by which rules.
# $reason: one of the reason messages
confirm-reason = counting the colours again gives the same reason: { $reason }
confirm-refusal = the result claims nothing: its dataset is indeed refused
# $key: its name, in backticks
unconfirmed-key = the result's key { $key }
unconfirmed-refusal = that the dataset is refused, since this reader does not refuse it
# $given: the one that was given
# $stated: the result's six faces, in words
reject-other-order = the result reads the faces as { $stated }, not in the order { $given }
reject-answer-outside-bounds = the answer is outside the result's own bounds
# $face: a face's name
# $number: the cube's
reject-change = the change to the { $face } of cube { $number } is repeated, changes nothing, or starts from a label that is not there
reject-unknown-left = a face is still unknown after the changes
reject-new-colours = the changes bring in new colours beyond the number of cubes
reject-repair-missing = an answer or an upper bound must come with its changes, and changes with one of those
# $claimed: the number claimed
# $faces: how many faces
reject-repair-size = it claims { $claimed }, but the changes repaint { n-faces }
reject-repair-tower = a repair must come with a tower, unless it is to have no solution
# $faces: how many faces
# $has_tower: yes or no
confirm-repair =
    the changes repaint { n-faces } in colours that are allowed{ $has_tower ->
        [yes] , and the tower of the changed cubes repeats no colour on a side
       *[no] {""}
    }
# $solutions: how many solutions
reject-repair-count = the changed cubes do not have exactly { n-solutions }
# $solutions: how many solutions
claim-repair-count = the changed cubes have exactly { n-solutions }
# $faces: how many faces
reject-repair-not-least = repainting { n-faces } is enough
# $faces: how many faces
claim-repair-least = no repair repaints fewer than { n-faces }
field-solutions = the number of solutions
# $says_no_tower: yes or no
# $subject: a question-cubes
# $order: the six faces, in words
mark-question =
    { $says_no_tower ->
        [yes] Is there no tower
       *[no] Is this table a tower
    } of the input's { $subject }? Each cube is read in the order { $order }.
mark-has-tower = these cubes can be stacked
# $number: the cube's
# $label: a label
mark-colour-missing = cube { $number } has no { $label } face
# $number: the cube's
# $label: what was written
mark-colour-unknown = “{ $label }”, in the row of cube { $number }, does not name one of the puzzle's colours
# $number: the cube's
# $first: a label
# $second: a label
mark-not-opposite = cube { $number } cannot show { $first } opposite { $second }
# $number: the cube's
# $first: a label
# $second: a label
mark-pair-twice = cube { $number } has { $first } opposite { $second } only once, so it cannot show that both ways round
# $rows: how many rows
# $cubes: how many cubes
mark-row-total = the table has { n-rows } for { n-cubes }
# $number: the number that was written
mark-no-such-cube = there is no cube { $number }
# $number: the cube's
# $rows: how many rows
mark-cube-rows =
    cube { $number } has { $rows ->
        [0] no row
       *[other] { $rows } rows
    }
# $number: the cube's
mark-rows-taken = the rows fit the cubes in no order; as they have no numbers, the first is taken here for cube { $number }
# $label: a label
# $times: how often
# $side: a face's name
mark-repeat =
    { $label } is { $times ->
        [2] twice
       *[other] { $times } times
    } on the { $side }
# $number: the heading's number
# $puzzles: how many puzzles
mark-no-such-puzzle = there is an answer to puzzle { $number }, but the puzzles of the input end at { $puzzles }
# $given: the result's
# $stated: the input's six faces, in words
reject-order-against-input = the result reads the faces as { $given }, but the input gives them as { $stated }
open-stopped = the search was stopped, so there is no exact answer
open-refused = the dataset was refused, so it has no answer
# $number: the last that has one
open-datasets = the datasets after number { $number } have no result
unconfirmed-in-time = all that is left, since the check was stopped
means-own-proof = as the checker found in following the solver's proof
means-tower = as this tower shows
# $numbers: a list of their numbers
counterexample-obstacle = they are the cubes { $numbers }
# $labels: its labels, in the input's face order
# $repaints: how many repaints
counterexample-target = the target { $labels } needs { n-repaints }
# $grade: right, wrong, unread or missing
mark-grade =
    { $grade ->
       *[right] right
        [wrong] wrong
        [unread] unread
        [missing] missing
    }
mark-which-puzzle = it does not say which puzzle it answers; give it a heading such as `NAME, puzzle 3`, or a `puzzle` column
answer-blank = there is no table, and it does not say “no tower”
answer-both = it has a table, and also says that there is no tower
# $text: what was written
answer-not-plain = { $text } is not a table, and not plainly “no tower”
# $text: what was written
answer-colour-unclear = { $text } is not plainly one of the puzzle's colours
# $text: what was written
answer-puzzle-unclear = { $text } is not a puzzle's number
answer-past-header = this row has more cells than the header, so they may be in the wrong columns
grades-name = name
grades-puzzle = puzzle
grades-verdict = verdict
grades-fault = first fault
# $right: how many answers
# $wrong: how many answers
# $unread: how many answers
grades-totals = { $right } right, { $wrong } wrong, { $unread } unread
# $puzzles: how many puzzles
# $numbers: their numbers
grades-missing =
    nobody handed in { $puzzles ->
        [one] puzzle
       *[other] puzzles
    } { $numbers }
answer-cell-blank = a cell of this row is blank
# $labels: how many labels
answer-row-length = this row has { n-labels }
answer-sides-uneven = from here on, the rows do not give each of the four sides once, for as many cubes
# $limit: the most that is allowed
answers-too-long = the answers have over { GROUPED($limit) } lines
# $limit: the most that is allowed
answers-line-too-long = a line of the answers has over { GROUPED($limit) } bytes
expected-four-sides = a row for each cube, with its number and its front, right, back and left, such as `cube 1, red, green, blue, red`
