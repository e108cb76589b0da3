### Answers for a person.

# $source: where the puzzle is published
catalogue-source = Source: { $source }
# $command: the tool's arguments
# $answer: what it prints
catalogue-answer = `cubewright { $command }` gives { $answer }
same-second-puzzle = the second one
# $verdict: identical or equivalent, as the tool prints it
# $title: the puzzle's title
same-other-match = { $verdict } to { $title }
# $others: a list of same-other-match
same-other-matches = It is also { $others }.
# $cubes: how many cubes
# $colours: how many colours
same-puzzle-size = { n-cubes } in { n-colours }
# $other: a title, or same-second-puzzle
same-identical = This is the same puzzle as { $other }. Renaming the colours, and reordering and turning the cubes, makes them identical.
# $other: a title, or same-second-puzzle
same-equivalent =
    As a tower, this is the same puzzle as { $other }, because the cubes have the same opposite pairs.
    They are equivalent and not identical, because some are mirror images.
# $first: a same-puzzle-size
# $second: the other's
same-sizes-differ = These are different puzzles. One has { $first }, and the other { $second }.
same-different = These are different puzzles. No renaming of the colours gives the cubes the same opposite pairs.
heading-colour = colour
heading-becomes = becomes
heading-cube = cube
heading-when-held = when held with
left-out-selections = The list of all selections, which is too long or too hard to find by hand.
left-out-conclusion = Whether there is a tower, since the search was stopped.
left-out-smallest-stopped = Whether fewer cubes are already an obstacle, since the search was stopped.
# $limit: the most that is allowed
left-out-smallest = The smallest obstacle, which is looked for only among up to { $limit } cubes.
left-out-proof = The proof that there is no tower, which only a computer can follow.
left-out-cases = The cases that show the list of selections to be complete, which are too many.
tower-stopped = Stopped: no tower found yet, and none ruled out.
heading-front-back = front–back
heading-right-left = right–left
heading-top-bottom = top–bottom
lesson-pairs-heading = 1. Each cube's three pairs
lesson-pairs = Opposite faces stay opposite however a cube is turned, so only these pairs matter.
lesson-graph-heading = 2. The graph
lesson-graph = Draw a point for each colour and an edge for each pair, numbered with its cube. A pair of one colour is a loop.
lesson-selections-heading = 3. Selections
lesson-selections = A selection is one edge from each cube, with at most two ends at each colour. The front and back of a tower show a selection, and its left and right show another that shares no edge with the first.
left-out-heading = Left out
heading-edge-ends = edges between
heading-edge-numbers = are numbered
heading-selection = selection
# $selections: how many selections
lesson-selection-total = There are { $selections } in all:
lesson-disjoint-heading = 4. Two that share no edge
# $number: the selection's
# $others: a list of selections' names
lesson-disjoint = S{ $number } shares no edge with { $others }.
lesson-disjoint-rest = Any other two share an edge.
lesson-tower-heading = 5. From the two selections to the tower
lesson-strands = Follow each cycle or path of a selection in one direction. Each colour then starts at most one arrow and ends at most one, so neither side repeats it. The number on an arrow is its cube.
# $number: the selection's
# $from: a face's name
# $to: the opposite face's
# $strands: its paths and cycles, drawn with arrows
lesson-strands-of-one = S{ $number }, from { $from } to { $to }: { $strands }.
lesson-no-tower-heading = 4. Why there is no tower
lesson-obstacle-smallest = No fewer cubes are enough to show it.
lesson-ruled-out-by-search = A search has ruled out every tower.
# $picks: a list of lesson-case
# $label: a label
lesson-cases-tight = Each colour also needs exactly two ends. A branch stops with “too little” when the remaining cubes cannot supply them. For example, after { $picks }, the other cubes cannot bring { $label } up to two ends.
lesson-no-selection = So there is no selection at all, and no tower.
lesson-one-selection = So there is only one selection, and a tower needs two:
# $selections: how many selections
lesson-selections-found = So there are { $selections } selections:
# $selections: a list of their names
# $number: the cube's
# $edge: such as "red–green"
lesson-shared-edge = { $selections } share cube { $number }'s edge { $edge }.
# $dice: how many dice
# $kind: its number
# $held: how to hold it, such as "red on top, green facing you"
# $is_only_kind: yes if the input has one kind of dice, or no
layer-dice =
    { $is_only_kind ->
        [yes] { n-dice }
       *[no] { $dice ->
            [one] 1 copy
           *[other] { GROUPED($dice) } copies
        } of die { $kind }
    }: { $held }
# $widest: the limit of the width and the depth
# $highest: the limit of the height
# $limit: the most that is allowed
layers-too-large = The layers are left out. They are given for solids up to { $widest } wide and deep and { $highest } high, with up to { GROUPED($limit) } cells in their bounding box.
heading-kind = die
heading-needed = needed
# $number: its number, from 1
listing-tower-heading = Tower { $number }:
# $number: its number, from 1
listing-filling-heading = --- filling { $number } ---
box-unsolvable = The box cannot be filled.
box-stopped = Stopped: no filling found yet, and none ruled out.
box-solvable = The box can be filled.
# $count: arrangements, placements or sets
# $solutions: its value
box-answer =
    { $count ->
       *[arrangements] { $solutions ->
            [one] The box can be filled in exactly one way.
           *[other] The box can be filled in { GROUPED($solutions) } ways.
        } Turning the whole box does not count as another.
        [placements] The box can be filled in { GROUPED($solutions) } ways, counting every turn of every cube.
        [sets] { $solutions ->
            [one] Exactly one choice of cubes can fill the box.
           *[other] { GROUPED($solutions) } different choices of cubes can fill the box.
        }
    }
# $width: the cells to the right
# $depth: the cells to the back
# $height: the cells up
# $rules: the rule messages that hold, with semicolons between them
box-rules = The box is { $width } wide, { $depth } deep and { $height } high; { $rules }.
layer-name-only = The only layer
layer-name-bottom = Layer 1, the bottom
# $number: its number, from 1
layer-name-top = Layer { $number }, the top
# $number: its number, from 1
layer-name = Layer { $number }
# $cubes: how many cubes
box-many-left-over = The other { $cubes } cubes are left over.
heading-cells = cells
heading-showing = showing
heading-numbers-seen = numbers seen
heading-sum = sum
block-parts-heading = The dice:
block-layers-legend =
    Layers go from the bottom up. Each is seen from above, and its last row is the one nearest you.
    A letter is a die that shows. A number is a copy of that die that ends up hidden.
# $number: its number, from 1
block-layer-heading = Layer { $number }:
# $first: the lowest layer's number
# $last: the highest's
block-layers-heading = Layers { $first } to { $last }, each:
reason-none = A search ruled out every tower. Counting the colours does not show why.
# $faces: how many faces
repaint-answer = Repaint { n-faces } to make the cubes identical.
# $lower: the answer is at least this
# $upper: the answer is at most this
repaint-stopped = Stopped: the fewest repaints are between { $lower } and { $upper }.
# $faces: a list of each face's name and label
repaint-target = Every cube ends with { $faces }.
# $face: a face's name
# $from: its label now
# $to: its new label
repaint-change = the { $face } from { $from } to { $to }
repaint-no-change = nothing
heading-repaint = and repaint
tower-unsolvable = These cubes cannot be stacked.
tower-solvable = These cubes can be stacked.
# $count: views, sides, placements or graph
# $solutions: its value
tower-answer =
    { $count ->
       *[graph] { $solutions ->
            [one] These cubes have exactly one solution.
           *[other] These cubes have { GROUPED($solutions) } solutions.
        }
        [views] { $solutions ->
            [one] These cubes can be stacked, and every tower of them looks the same.
           *[other] These cubes can be stacked into { GROUPED($solutions) } towers that look different.
        }
        [sides] { $solutions ->
            [one] These cubes can be stacked, and the sides always show the same pattern.
           *[other] These cubes can be stacked with { GROUPED($solutions) } different patterns on the sides.
        }
        [placements] There are { GROUPED($solutions) } ways to turn these cubes so that they make a tower.
    }
tower-how = Put cube 1 on the table and stack the others on it in order. Hold each one as its row says.
tower-solution-meaning = Two towers count as one solution if the same pairs of opposite faces run front to back and left to right, or the other way round.
# $views: the views count
# $is_more: yes if that is more than the solutions, or no
tower-contest-count =
    The contest's answer is { $views }, since it counts the towers that look different.{ $is_more ->
        [yes] {" "}One solution can give several, for example when every cube is turned over.
       *[no] {""}
    }
# $solutions: how many solutions
tower-makers-count = A puzzle maker would count { n-solutions }.
# $count: a tower-count or a box-count
count-stopped = Stopped: at least { $count }.
obstacle-none = These cubes can be stacked, so there is no obstacle.
obstacle-undecided = Stopped: it is not yet known whether the cubes can be stacked.
# $size: its cubes
# $numbers: a list of their numbers
# $fewer: one less than its size
obstacle-answer = Cubes { $numbers } already cannot be stacked, but any { GROUPED($fewer) } can. So the smallest obstacle has { $size } cubes.
# $lower: the answer is at least this
# $upper: the answer is at most this
# $numbers: a list of the numbers of the smallest one's cubes
obstacle-stopped = Stopped: the smallest obstacle has between { $lower } and { $upper } cubes. Cubes { $numbers } cannot be stacked.
heading-pair-ends = top / bottom
heading-pair-front = front / back
heading-pair-sides = left / right
solution-mismatch = the solution is not this problem's own
cell-front = front
cell-back = back
cell-left = left
cell-right = right
cell-middle = middle
# $number: its number, from 1
cell-row = row { $number } from the front
# $number: its number, from 1
cell-place = place { $number } from the left
same-no-match = This is none of the published puzzles in the catalogue.
# $numbers: a list of their numbers
lesson-obstacle = Look only at cubes { $numbers }. A tower of all the cubes would hold a tower of these.
lesson-no-tower = So there is no tower.
lesson-cases = Try each edge of one cube after another. A branch stops with “too much” of a colour once that colour has three ends.
# $edge: such as "red–green"
# $number: its number, from 1
lesson-case = cube { $number } { $edge }
# $case: a lesson-case
# $label: a label
lesson-case-too-much = { $case }: too much { $label }
# $case: a lesson-case
# $label: a label
lesson-case-too-little = { $case }: too little { $label }
lesson-all-share-edges = So every two share an edge, and there is no tower.
# $cubes: how many cubes
# $numbers: a list of their numbers
box-left-over =
    { $cubes ->
        [one] Left over: cube { $numbers }.
       *[other] Left over: cubes { $numbers }.
    }
# $dice: how many dice
solid-shape = a shape of { n-dice }
# $solid: a solid-box or a solid-shape
# $max: yes for the greatest sum, or no
# $sum: the sum
# $table: yes if the solid stands on a table, or no
block-answer =
    The { $max ->
        [yes] greatest
       *[no] least
    } visible sum is { $sum }, for { $solid } { $table ->
       *[yes] on a table
        [no] with no table
    }.
block-groups-instructions = Set each die so that the numbers of its row are the ones seen.
# $order: the six faces, in words
face-order-note = Each cube was read in the order { $order }.
# $number, $of: which part it is, and of how many
# $count: its name, as it is typed
# $solutions: its value so far
part-count-stopped = part { $number } of { $of } was stopped, with at least { $solutions } of the { $count } count; the whole answer comes from merging all the parts
# $number, $of: which part it is, and of how many
part-solvable = part { $number } of { $of } has a tower; the whole answer comes from merging all the parts
# $number, $of: which part it is, and of how many
part-unsolvable = part { $number } of { $of } has no tower; the whole answer comes from merging all the parts
# $number, $of: which part it is, and of how many
part-stopped = part { $number } of { $of } was stopped before it found a tower; the whole answer comes from merging all the parts
# $cause: the message that says why
dataset-refused = error: { $cause }
dataset-unread = stopped: the input was still being read, so there are no bounds
dataset-unasked = stopped: this dataset was not begun, so there are no bounds
same-stopped = stopped: it is not yet known whether they are the same
repair-goal-tower = the cubes can be stacked
# $solutions: how many solutions
repair-goal-count = the cubes have exactly { n-solutions }
# $title: the puzzle's title
repair-published = No repainting is needed. With the colours below for its unknown faces, this is the published puzzle { $title }.
# $goal: one of the repair-goal messages
# $has_unknown: yes or no
repair-none =
    No repainting is needed: { $has_unknown ->
        [yes] with the colours below for the unknown faces, { $goal }.
       *[no] { $goal }.
    }
# $faces: how many faces
# $goal: one of the repair-goal messages
repair-answer = Repaint { n-faces }, and { $goal }. No fewer will do.
# $lower: the answer is at least this
# $faces: how many faces
# $goal: one of the repair-goal messages
repair-stopped = Stopped: the fewest repaints are between { $lower } and { $faces }. Repaint { n-faces }, and { $goal }.
# $lower: the answer is at least this
repair-stopped-early = Stopped: the fewest repaints are at least { $lower }, and no repair is known yet.
heading-face-as-typed = face, as typed
heading-is = is
heading-opposite = lies opposite
repair-cubes-heading = The cubes are then:
repair-tower-heading = A tower of them:
repair-any-colour = any colour
# $face: a face's name
# $number: the cube's
# $labels: a list of labels, or repair-any-colour
repair-face-could-be = the { $face } of cube { $number }: { $labels }
lesson-disjoint-meaning = Each two that share no edge are one solution, however its tower is turned.
# $title: the puzzle's title
# $name: its name in the catalogue
same-goals = The goals of { $title }, with the answers for the cubes of `cubewright catalogue { $name }`:
# $unknowns: how many faces and cubes are listed
repair-could-be-heading =
    { $unknowns ->
        [one] Everything that would give a tower:
       *[other] Everything that would give a tower, if the other unknown faces are chosen to suit:
    }
# $number: the cube's
repair-cube-could-be = cube { $number }: any cube that has both pairs of opposite faces on one of these lines
same-unknown-filled = The unknown faces are given the colours that suit.
# $others: a list of same-other-match
same-other-fits = It may as well be { $others }. `cubewright repair --show` says where they differ.
# $title: the puzzle's title
repair-as-published = No repainting is needed. The unknown faces are filled in below as for { $title }.
# $is_short: yes or no
# $is_mirrored: yes or no
# $puzzles: how many puzzles
# $titles: a list of their titles
repair-fits =
    { $is_short ->
        [yes] With one more cube, these
       *[no] These
    } cubes { $is_mirrored ->
        [yes] have the opposite pairs of
       *[no] fit
    } { $puzzles ->
        [one] one published puzzle
       *[other] { $puzzles } published puzzles
    } ({ $titles }).
repair-fits-heading = What the cubes with unknown faces would be:
# $title: the puzzle's title
# $number: the cube's
# $line: the cube's labels
repair-fit-cube = { $title }, cube { $number }: { $line }
# $title: the puzzle's title
# $first: another puzzle's title
repair-fit-alike = { $title }: as for { $first }
# $towers: how many towers, by the sides count
lesson-sides =
    { $towers ->
        [one] However a tower is turned, its sides show the same pattern.
       *[other] The sides can show { GROUPED($towers) } different patterns.
    }
# $dead_ends: their number, which is an estimate if it is large
lesson-dead-ends = For someone who tries every way by hand, the number of dead ends is { $dead_ends }.
