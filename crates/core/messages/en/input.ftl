### Why an input cannot be read.
### An `expected-` message says what would have been right. It completes `expectation`.

# $given: the face order that was set
# $order: the six faces, in words
header-order-conflict = the header gives the faces as { $order }, but the order is set to { $given }
expected-order-or-header = no order set, or no header
expected-whole-header = top, bottom, front, back, left and right once each, or no header
header-incomplete = this looks like a header, but does not name each face once
expected-marked-title = `# ` before a title, or a line with the number of cubes before a cube
# $error: the system's own message
source-failed = cannot read: { $error }
several-datasets = the input has several datasets
expected-one-dataset = one set of cubes
strict-no-shapes = the contest has no shapes
expected-bracketed-cube = a cube: six labels, three pairs, or the six faces by name
bracket-unopened = this bracket closes nothing that is open
expected-matching-brackets = matching brackets
quote-unclosed = this quote is not closed
expected-closing-quote = a closing quote on the same line
# $word: the input's word, in backticks
word-is-no-label = { $word } is not a label
# $key: the key, in backticks
key-unsupported = the key { $key } is not read
expected-face-keys-or-order = cubes keyed by face, or the face order set apart from the input
# $limit: the most that is allowed
brackets-too-deep = brackets are nested past the limit of { $limit } levels
expected-cube-list = a list of cubes
list-mixed-separators = this list has both spaces and commas between its words
expected-one-separator = a comma between every two cubes, or none
# $key: the key, in backticks
keys-name-no-face = no key in these brackets names a face; the first is { $key }
expected-face-keys = the keys top, bottom, front, back, left and right, each with its label
list-too-many-pairs = this is a fourth pair in one list
expected-bracketed-pairs = each cube's three pairs in brackets of their own
# $word: the input's word, in backticks
list-stray-word = { $word } stands in a list of cubes, but is not one
list-uneven-nesting = this cube is not nested as deeply as the first
expected-even-nesting = a list of cubes, or a list of such lists
# $pairs: how many pairs
pairs-left-over = this line leaves a cube with { n-pairs }
expected-three-pairs-a-line = three pairs a line
# $word: the input's word, in backticks
word-outside-brackets = { $word } stands outside the brackets
expected-only-lists = one layout throughout; of source code, only the lists of cubes
bracket-unclosed = this bracket is never closed
# $close: the bracket
expected-closing-bracket = `{ $close }` before the input ends
cube-cut-short = the input ends in the middle of a cube
brackets-of-a-call = this is a call in source code, with no labels in its brackets
brackets-empty = these brackets are empty
# $contents: a list of counts, such as "2 labels and 1 pair"
brackets-hold-no-cube = these brackets hold { $contents }
cell-empty = a cell is empty
labels-run-together = it is unclear which words of this line belong to one label
expected-delimiters = a delimiter between every two labels
named-lines-ambiguous = it is unclear whether the named lines are one set of cubes or several
expected-one-cube-a-name = one cube after each name
line-after-dataset = this line follows a dataset that is complete
expected-count-line = the number of cubes, alone on its line
dashed-pairs-broken = this line is not three pairs, unlike the others
expected-dashed-pairs = three pairs such as `R-G B-Y G-G`
face-line-broken = this line is not one face with one label, unlike the others
expected-face-line = a line such as `Up: red`
expected-six-labels = six labels for each cube
expected-each-face-once = top, bottom, front, back, left and right once each
# $order: a face order, such as FRBLUD
pairs-order-conflict = this cube is written as pairs of opposite faces, but the face order { $order } does not pair opposites
expected-order-in-pairs = no face order, or one in pairs such as FBRLUD or UDFBLR
label-empty = a label is empty
# $bytes: how many bytes
# $limit: the most that is allowed
label-too-long = a label of { n-bytes } is over the limit of { GROUPED($limit) }
expected-shorter-labels = shorter labels
expected-net = a net: the top, a ring of four, and the bottom, with the top and the bottom each in line with one of the four; or a cross of four lines, whose column has the top, front, bottom and back
net-stray-line = this line is not a title, nor the start of a net
# $top: the labels on the first line
# $ring: those on the second
# $labels: those on the third
net-wrong-lengths = this line and the next two have { $top }, { $ring } and { n-labels }
# $face: a face's name
net-misaligned = this net's { $face } is not in line with one face of its ring
# $lines: how many lines
net-cut-short = this net has only { n-lines }
pair-line-broken = this line is not a pair
expected-pair-line = two opposite faces on each line
expected-cube-cells = a cube in each of those cells: six letters, six labels with spaces between them, or three pairs
# $cells: how many cells
# $headings: the header's cells
row-wrong-width = this row has { $cells } cells, but the header has { $headings }
expected-quoted-cell = quotes around a cell that holds the delimiter
# $heading: the column's heading
cell-is-no-cube = the cell under { $heading } is not a cube
# $name: the name, in backticks
name-without-labels = no labels follow the name { $name }
# $name: the name, in backticks
name-is-heading = { $name } is a heading or source code, not a cube
expected-marked-heading = six labels for each cube, and `# ` before a heading
row-mixed-layouts = this line has brackets or keys, unlike the first cube
row-too-long = this line has too many words
expected-one-layout = one layout throughout, and quotes around a label with such marks
# $labels: how many labels
cube-label-count = this cube has { n-labels }
expected-marked-supply = six numbers, with `x` before a supply (`x200`) or `:` after a die's name
expected-die = six numbers and perhaps a supply, as in `1 2 3 4 5 6 x200`
expected-marked-name = six labels, with `:` after a cube's name, or commas between labels of several words
expected-labels-or-count = six labels, or the number of cubes on a line above one pair a line
expected-labels-or-pairs = six labels, or three pairs such as `R-G B-Y G-G`
# $letters: how many letters
word-letter-count = this line has one word of { n-letters }
expected-labels-or-letters = six labels, or six letters run together
# $labels: how many labels
# $heading: the column's heading
row-empty-cell = this row has { n-labels }: its cell under { $heading } is empty
# $delimiter: the delimiter, in backticks
row-lacks-delimiter = this line has no { $delimiter }, unlike the header
expected-header-delimiter = the header's delimiter in every row, and `# ` before a remark
spaced-pairs-ambiguous = the gaps may set three pairs of opposite faces apart, or only align six columns
expected-face-order = a face order that settles it
spaced-pairs-broken = this line is not set out in pairs, unlike those before it
expected-same-gaps = the same gaps on every line
tower-line-broken = this line is not a tower, unlike the first
expected-tower-line = six labels for each cube, with `|` between cubes
contest-stray-mark = this mark has no place in contest input
# $word: the input's word, in backticks
contest-count-missing = { $word } stands where the number of cubes should
contest-zero-missing = the input ends in or after this dataset, without the final 0
# $limit: the most that is allowed
expected-fewer-cubes = at most { GROUPED($limit) } cubes
# $cubes: how many cubes
expected-promised-cubes = { n-cubes } with six labels each
count-is-zero = there are no cubes
expected-some-cubes = at least one cube
count-comes-late = this line is a lone number, but the cubes before it have no count
supply-on-cube = only dice have a supply
cubes-input-empty = the input is empty: there are no cubes
# $label: a label
letters-beside-words = this line is not six labels, and cannot be letters run together beside the label { $label }
cube-beyond-count = this cube is beyond the count before it
letters-lost = there are question marks in place of letters. Windows PowerShell does that to what is piped through it, and so does saving as ANSI
expected-named-file = a file saved as UTF-8, and given by its name
expected-larger-count = a larger count, or the count of a new dataset before this line
expected-dice = a line for each kind of dice: six whole numbers, and perhaps a supply such as `x200`
expected-fewer-kinds = equal kinds joined, with their supplies added
block-input-empty = the input is empty: there is no size and no data
expected-size-and-dice = a size, then the dice
size-without-dice = no dice follow this size
dice-input-empty = the input is empty: there are no dice
expected-more-dice = larger supplies, or a kind with no supply, which is unlimited
# $label: a label
die-face-not-a-number = { $label } is not a whole number
# $label: a label
# $limit: the most that is allowed
die-face-too-large = { $label } is beyond the limit of { GROUPED($limit) } in magnitude
# $text: what was given, in backticks
supply-not-a-number = the supply { $text } is not a whole number from 0 up
supply-without-die = this supply follows no die of its own
expected-size = the size first: `N`, `W D H` or `WxDxH`
size-not-whole = this is not a size in whole numbers
# $side: the one number
# $width: the cells to the right
# $depth: the cells to the back
# $height: the cells up
size-ambiguous = this may be one number, { $side }, or the three sides { $width }, { $depth } and { $height }
# $side: the one number
# $width: the cells to the right
# $depth: the cells to the back
# $height: the cells up
expected-unambiguous-size = `{ $side }` for a cube, or `{ $width }x{ $depth }x{ $height }` for a box
size-unreadable = this is not a size
# $limit: the most that is allowed
expected-side-in-range = sides from 1 to { GROUPED($limit) }
side-is-zero = a side of 0 leaves nothing to build
# $limit: the most that is allowed
side-too-large = a side is over the limit of { GROUPED($limit) }
# $expected: one of the strict-expected messages
strict-expected = { $expected }, as the contest has it
# $code: the character's code point, in hexadecimal
strict-bad-character = the character U+{ $code } is not allowed
strict-expected-ascii = printable ASCII with LF line ends
strict-line-too-long = the line is too long
strict-line-end-missing = the last line has no line end
strict-expected-short-line = a short line that ends in LF
strict-input-empty = the input is empty
strict-input-cut-short = the input ends early
strict-blank-line = the line is blank
strict-extra-space = a space too many
# $word: the input's word, in backticks
strict-bad-word = { $word } is not allowed here
# $what: one of the strict-expected messages
# $least: the least that is allowed
# $most: the most that is allowed
strict-expected-in-range = { $what } from { $least } to { GROUPED($most) }
strict-text-after-end = there is more after the last line
strict-expected-end = the end of the input
strict-expected-count = the final 0 or a number of cubes, so a number
strict-expected-names = six names of at most 24 characters, each lower-case words joined by hyphens
strict-expected-letters = four lines of six letters from RGBY
strict-expected-size = a size
strict-expected-die = six numbers
expected-shape = rows of `#` and `.` of one length, in layers of one depth with a blank line between them
# $rows: how many rows
# $depth: the first layer's rows
shape-uneven-layers = this layer has { n-rows }, but the first has { $depth }
expected-smaller-shape = a smaller shape
# $character: the character, in backticks
shape-bad-character = { $character } is not `#` or `.`
shape-uneven-indent = this row is not indented like the first
# $cells: how many cells
# $width: the first row's cells
shape-uneven-rows = this row has { n-cells }, but the first has { $width }
# $cause: the message that says why
vox-scene-damaged = the .vox file's scene is damaged: { $cause }
# $models: how many models
vox-scene-missing = the .vox file has { $models } models, but no scene that says where they stand
expected-vox-scene = one model, or a file saved by MagicaVoxel 0.99 or later
vox-damage-cycle = its nodes form a cycle
# $limit: the most that is allowed
vox-scene-too-large = the .vox file's scene is over the limit of { GROUPED($limit) } nodes
# $number: its number, from 1
vox-damage-model-missing = model { $number } is missing
# $number: its number, from 1
vox-damage-node-missing = node { $number } is missing
# $at: the byte's offset
# $cause: the message that says why
vox-damaged = the .vox file is damaged at byte { $at }: { $cause }
expected-vox = a file as MagicaVoxel saves it
# $chunk: the chunk's name
# $at: the byte's offset
vox-compressed = the .vox file keeps its voxels in a { $chunk } chunk at byte { $at }, a compressed form that is unsupported
expected-plain-vox = a file saved without compression, as MagicaVoxel saves it
# $limit: the most that is allowed
vox-too-many-voxels = the scene places more than the limit of { GROUPED($limit) } voxels
vox-damage-stray-voxel = a voxel lies outside its model
vox-damage-truncated = the file is truncated
vox-damage-no-main = the MAIN chunk is missing
vox-damage-long-chunk = a chunk runs past the end
vox-damage-size-late = voxels come before their model's size
vox-damage-voxel-count = the number of voxels does not match their chunk
vox-damage-bad-node = a scene node cannot be read
vox-damage-node-twice = two scene nodes have one number
vox-damage-bad-chunk = a chunk has the wrong length or place
vox-damage-no-voxels = a model has a size but no voxels
# $limit: the most that is allowed
line-too-long = the line is over the limit of 64 MiB ({ GROUPED($limit) } bytes)
expected-shorter-lines = one cube a line
# $encoding: the encoding's name
encoding-broken = these bytes are not { $encoding } text
expected-known-encoding = text that is saved as UTF-8; in Excel, choose "CSV UTF-8" when you save
row-quote-unclosed = a quote in this row is never closed
expected-row-quote = a closing quote, and `""` for a quote within quotes
# $text: the line, in backticks
title-or-cube = { $text } may be a title or a cube
# $text: the line, in backticks
title-or-cubes = { $text } may be a title or cubes
# $cause: the message that says why
batch-cannot-go-on = { $cause }; no dataset can be found after it
# $face: a face's name
face-missing = this cube's { $face } face is missing
# $face: a face's name
face-given-twice = this cube's { $face } face is given twice
# $labels: how many labels
line-label-count = this line has { n-labels }
# $numbers: how many numbers
line-number-count = this line has { n-numbers }
# $words: how many words
line-word-count = this line has { n-words }
# $delimiter: the delimiter, in backticks
expected-quoted-delimiter = six labels for each cube, and quotes around a cell that holds a { $delimiter }
expected-contest-layout = a count, six labels for each cube, and at last 0
# $limit: the most that is allowed
tower-past-limit = this is past the limit of { GROUPED($limit) } cubes in a tower
# $limit: the most that is allowed
dataset-past-limit = this is past the limit of { GROUPED($limit) } cubes in a dataset
# $found: the cubes that there are
# $cubes: how many cubes
# $line: the line's number
cubes-missing-before-line = this line promises { n-cubes }, but there are only { $found } before line { $line }
# $found: the cubes that there are
# $cubes: how many cubes
cubes-missing-at-end = this line promises { n-cubes }, but there are only { $found } before the input ends
# $text: what was given, in backticks
value-is-no-label = a label is text or a whole number, not { $text }
value-is-no-cube = it is not a list of six labels
# $labels: how many labels
value-too-few-labels = it has { n-labels }, not six
value-too-many-labels = it has more than six labels
value-not-strict = only text and files can be held to the contest's format
# $number: the cube's, from 1
# $limit: the most that is allowed
value-past-limit = cube { GROUPED($number) } is past the limit of { GROUPED($limit) } cubes
line-has-colour-codes = this line has a terminal's colour codes in it
expected-no-colour-codes = plain text; print it again with the colours turned off, or copy it from the screen
# $name: its cell in the puzzles' column, in backticks
puzzle-scattered = the rows of puzzle { $name } do not stand together
expected-sorted-rows = a table that is sorted by its puzzles
# $is_tab: whether it is a tab
# $mark: the character
delimiter =
    { $is_tab ->
       *[no] `{ $mark }`
        [yes] tab
    }
# $layout: one of the layout messages
decision-layout = the layout is { $layout }
layout-contest = a contest's, with counts among the labels
layout-puzzle-rows = a table with a puzzle on each row
layout-tower-lines = a list with a puzzle on each line
layout-face-lines = one face a line
layout-nets = nets
layout-table = a table with a header
layout-brackets = lists in brackets
layout-pair-lines = one pair of opposite faces a line
layout-spaced-pairs = three pairs of opposite faces a line, set apart by gaps
layout-dashed-pairs = three pairs of opposite faces a line, joined by dashes or run together
layout-columns = six labels for each cube, in lines
decision-title = a title, which is skipped
decision-header = a header
decision-comment = a comment, which is skipped
# $cubes: how many cubes
decision-count =
    { $cubes ->
       *[other] a count, of the { n-cubes } that follow
        [0] the 0 that ends the input
    }
# $stated: whether the line says so itself
decision-divided =
    { $stated ->
       *[yes] a new puzzle starts, as this line says
        [no] this gap is taken to start a new puzzle
    }
# $order: a face order, such as FRBLUD
# $origin: assumed, named, set, comment or pairs
decision-order =
    { $origin ->
       *[assumed] the input names no faces, so the default order is used: { $order }
        [named] the input shows which face is which: { $order }
        [set] the face order was set: { $order }
        [comment] a comment gives the face order: { $order }
        [pairs] the labels come in pairs of opposite faces: { $order }
    }
choices-encoding = the name of an encoding, such as euc-kr or windows-1252
order-unclear = this may give the order of the faces, but it does not plainly name each of the six once
expected-order-in-words = a line above the cubes that names the faces in their order, such as `# top, bottom, front, back, left, right`
# $order: the six faces, in words
# $used: the other six
order-comes-late = this gives the faces as { $order }. The cubes above it may be in that order, or in the order { $used }
expected-order-above = this line above the cubes that it is meant for
# $given: the face order that was set
# $order: the six faces, in words
comment-order-conflict = this gives the faces as { $order }, but the order is set to { $given }
expected-order-or-comment = no order set, or no such line
header-or-cube = this row may be a header, or it may be a cube
unknown-header-or-cube = this row may be a header whose words are not understood, or it may be a cube
expected-header-or-count = a header that names the columns with the words top, bottom, front, back, left and right, or a line with the number of cubes before a first cube
unknown-header-or-remark = this may be a header that gives the order of the faces in words that are not understood, or it may be only a remark
header-without-order = the words of this header are not understood, so it is not known which face each column is
# $name: a puzzle's title
# $assumed: the usual six
# $order: the six faces, in words
published-in-other-order = the input does not name its faces. Read in the usual order ({ $assumed }), these cubes are no published puzzle. Read as { $order }, they are { $name }
gap-may-divide = the cubes above and below this line may be one puzzle, or several
expected-counts = a line with the number of cubes before each puzzle
totals-or-cube = this row may hold totals, or it may be a cube
expected-no-totals = no row of totals, so take it out if it is one
remark-or-cube = no other cube has any of these six words, so this line may be a remark, or it may be a cube
expected-marked-remark = `# ` before a remark
comment-or-cube = this row starts as a comment does, so it may be a cube that was left out, or one that counts
expected-no-commented-cube = no such row if the cube is left out, and no mark before it if it counts
row-without-faces = this row has nothing in the columns for cubes, so it may be a cube whose cells have run together or are missing, or it may be a remark
expected-faces-or-comment = each label in its own cell if it is a cube, and otherwise no such row
quote-may-swallow-rows = a quote opens here and closes on a later line, so the lines between may be rows, or a part of one cell
expected-no-stray-quote = no lone `"` in a cell if they are rows, and otherwise that cell on one line
# $heading: the column's heading, in backticks
column-may-be-quantity = the number under { $heading } may say how many of this cube there are, or it may be only a note
expected-row-for-each-copy = a row for each copy and no such column, or the heading `note` if it is a note
# $heading: the column's heading, in backticks
column-may-be-supply = the number under { $heading } may say how many of these dice there are, or it may be only a note
expected-supply-heading = the heading `supply` if it says how many, and `note` if it does not
# $first: a label, in backticks
# $second: the same letter in the other case
letter-in-both-cases = { $first } and { $second } differ only in case, so they may be one colour, or two
expected-one-case = one way to write each colour
# $label: a label, in backticks
# $number: the cube's, from 1
unknown-or-colour = { $label } on cube { $number } may stand for a colour that is not known, or it may be a colour itself
expected-known-faces = a colour on every face
# $label: a label, in backticks
# $number: the cube's, from 1
# $meant: another label
slip-or-colour = { $label } is on only one face, of cube { $number }, so it may be a slip for { $meant }, or a colour of its own
# $meant: a label, in backticks
expected-no-slip = { $meant } in its place, if it is a slip
named-faces-broken = this line does not have each label in brackets after its face, unlike the others
expected-named-faces = a line such as `top (W), bottom (W), front (G), back (C), left (G), right (G)`
layout-named-faces = a cube on each line, with each label after the name of its face
# $name: the puzzle's name
puzzle-named-late = this row is of puzzle { $name }, and the rows above name no puzzle, so they may be of this one or of another
expected-puzzle-in-first-row = the puzzle's name in its first row
