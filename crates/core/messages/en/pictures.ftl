### The words on pictures and on pages to print.

box-legend = Each cube's number is in a circle.
view-front-right = from the front right
view-back-left = from the back left
# $width: the cells to the right
# $depth: the cells to the back
# $height: the cells up
solid-schematic = Not to scale: { GROUPED($width) } wide, { GROUPED($depth) } deep and { GROUPED($height) } high. Each panel stands for all its dice, and shows the commonest.
# $step: the dice along one drawn cube's edge
solid-coarse = Too large for numbers: each cube drawn stands for up to { $step }×{ $step }×{ $step } dice.
solid-without-numbers = Too many faces for numbers: each colour is a group of dice, as listed below.
# $more: how many are left out
solid-more-groups = and { GROUPED($more) } more groups
# $title: the puzzle's title
solution-title = { $title }: the solution
solution-caption = The four sides of the tower, with cube 1 at the bottom. Each cube's number is on its net's top face.
solution-none = These cubes have no solution.
graph-legend-obstacle = cubes that step 4 looks at
graph-legend-others = the other cubes
# $from: a face's name
# $to: the opposite face's
graph-selection-caption = step 5: { $from } to { $to }
layers-parts-title = Parts
# $warning: one of the warning messages
layers-warning = Take care: { $warning }.
# $number: its number, from 1
# $layers: how many layers
layers-sheet-title = Layer { $number } of { $layers }
layers-free-die = hidden
layers-front-edge = front
layers-empty-layer = This layer has no dice.
# $cause: the message that says why
nothing-drawn = Nothing is drawn: { $cause }.
# $difficulty: as it is typed
# $seed: the design's seed
nets-design-title = A tower puzzle: { $difficulty }, seed { $seed }
net-top-mark = top
# $more: how many are left out
nets-left-out = and { $more } more
# $error: the system's own message
render-failed = cannot render the picture: { $error }
render-empty-page = the page has no area
repaint-target-caption = target
repaint-legend = Each cube as it is held, then repainted. A ring marks a face that changes.
# $number: its number, from 1
# $held: how to hold it, such as "red on top, green facing you"
# $faces: how many faces
repaint-cube-caption = cube { $number }: { $held }; repaint { n-faces }
# $cubes: how many cubes
# $drawn: how many are drawn
repaint-summary-caption = All { GROUPED($cubes) } cubes by faces repainted; the first { $drawn } are below.
# $title: the puzzle's title
sheet-continued-title = { $title }, continued
tower-view-front = front, right
tower-view-back = back, left
graph-legend-front-back = pairs that run from front to back
graph-legend-left-right = pairs that run from left to right
graph-legend-hidden = hidden pairs; the numbers are cubes
# $towers: how many towers
gallery-cut-short = The first { $towers } are shown.
# $number: its number, from 1
gallery-tower-caption = tower { $number }
obstacle-legend-members = pairs of the obstacle's cubes
obstacle-legend-others = pairs of the other cubes
worksheet-name-field = Name
# $cubes: how many cubes
worksheet-task = Stack the { n-cubes } so that none of the four sides of the tower shows a colour twice. You may turn each cube any way. If it cannot be done, show why. Each cube is drawn unfolded, with its faces named.
worksheet-graph-heading = 1. Draw the graph
worksheet-graph-instructions = For each cube, join the colours of its three pairs of opposite faces: front and back, right and left, top and bottom. Write the cube's number on each edge. Then find two selections that share no edge. A selection has one edge from each cube, and at most two ends at each colour.
worksheet-graph-whole = all the edges
worksheet-graph-front-back = a selection for front and back
worksheet-graph-left-right = a selection for left and right
worksheet-answer-heading = 2. Your answer
worksheet-answer-instructions = Write the colour that each cube shows on each side of the tower.
worksheet-no-tower-field = There is no tower, because:
# $number: its number, from 1
worksheet-title = Puzzle { $number }
# $number: its number, from 1
key-title = Key to puzzle { $number }
lesson-title = The graph method
picture-needs-render = this build lacks the `render` feature; use .svg or .html
picture-unknown-format = expected the extension .svg, .png, .pdf or .html
render-stopped = it was stopped
merged-without-cubes = stored parts do not hold the cubes
same-first-caption = These cubes
same-second-caption = The second puzzle
# $title: the other puzzle's
same-matched-caption = { $title }, with each cube in the place of the one that becomes it
# $renaming: each label, with an arrow to what it becomes
same-renaming-caption = The colours are renamed: { $renaming }.
repair-legend = Each cube that changes, as it was typed and as it becomes. A ring marks a face that changes.
key-marking-heading = Marking
key-marking = Many tables are right, so check two things. No column may have a colour twice, and each row must fit its cube. For example, a cube with red opposite green and blue opposite yellow fits the row “red, blue, green, yellow” (front, right, back, left). It fits “red, green, blue, yellow” only if it also has red opposite blue and green opposite yellow.
summary-title = Key: all the puzzles
summary-instructions = For a puzzle with one solution, the last column says which pairs the rows must use. For example, “1: red–green, blue–yellow” means that cube 1 shows red opposite green, and blue opposite yellow, in every right table. Each puzzle is worked out on a sheet of its own.
summary-puzzle = puzzle
summary-answer = answer
summary-sign = what each cube shows, or why there is no tower
summary-see-sheet = see its sheet
summary-tower = a tower
summary-no-tower = no tower
summary-stopped = not known
# $numbers: a list of their numbers
# $is_counted: yes or no
summary-obstacle =
    cubes { $numbers } cannot be stacked, by { $is_counted ->
        [yes] counting colours
       *[no] going through the cases
    }
nets-task = Stack the cubes so that no side of the tower shows a colour twice.
# $edge: in millimetres
# $stickers: yes or no
cutouts-instructions =
    Print at 100%, so that an edge is { $edge } mm. { $stickers ->
        [yes] Cut out each square, and stick it on the cube and the face that are named under it.
       *[no] Cut along the solid lines, fold the dashed ones with the print outside, and glue the tabs.
    }
# $least: in millimetres
# $most: in millimetres
# $stickers: yes or no
cutouts-edge =
    on this paper, { $stickers ->
        [yes] a sticker's edge may be from { $least } to { $most } mm
       *[no] a net's edge may be from { $least } to { $most } mm; stickers may be larger
    }
# $limit: the most that is allowed
cutouts-too-many = at most { $limit } cubes of a dataset are printed
layers-instructions = Build from the bottom up, a sheet at a time. Each layer is seen from above, with its front towards you. Each die has a letter, and the list under the layer says which of its numbers must show. Thick lines are the sides that show. Your dice may be mirror images of those listed here, so only which numbers show matters, and not their order. A die that ends up hidden may lie any way up. Dashed squares are the layer below. In a wide layer, hidden dice are blank.
