### What testing a contestant's program finds.
### A `mistake-` message completes a `diagnosis-` one.

mistake-block-overflow = it overflows 32 bits; the answer reaches 250,000,000,000,000, so every product needs 64
mistake-block-hides-smallest = at N = 1 it hides the smallest face, but the largest belongs on the table
mistake-block-hides-last = at N = 1 it hides the last number listed, but the largest belongs on the table
mistake-block-hides-nothing = at N = 1 it counts all six faces, but the table hides one
mistake-block-no-special-case = it uses the general formula at N = 1, where the one die shows five faces
mistake-block-shows-opposites = it shows the smallest numbers on edges and corners even if they are on opposite faces
mistake-block-widens-late = the number of dice on the faces overflows 32 bits before it is widened; N itself must be 64 bits
mistake-block-floats = it computes in single-precision floats, which lose the last digits
mistake-block-counts-underside = it counts the underside, which the table hides
mistake-block-one-number = it shows the smallest number everywhere, but edges and corners show several faces of a die
mistake-block-compares-text = it compares the numbers as text, so that 10 is less than 9
mistake-block-one-die-text = at N = 1 it finds the largest number by comparing text, so that 9 is more than 10
mistake-block-unsorted-minima = it takes the smaller number of each opposite pair, but does not sort the three
# $taken: the pairs of positions that it takes
# $right: the right pairs
mistake-wrong-opposites = it takes the positions { $taken } as opposite faces, but the opposite positions are { $right }
# $first: a mistake message
# $second: another
diagnosis-two-mistakes =
    Likely mistake: { $first }.
    And another: { $second }.
    Wherever only one of them matters, the program answered exactly as that one does.
# $measure: one of the measure messages
# $relation: ≥ or ≤
# $bound: a number
diagnosis-right-range = It was right whenever { $measure } { $relation } { $bound }, also on fresh inputs that were chosen to break that.
# $mistake: one of the mistake-rotations messages
mistake-repaint-rotations = its rotation table is incomplete: { $mistake }
mistake-repaint-mirrors = it allows mirror images: its rotation table includes reflections
mistake-repaint-given-target = it repaints only towards one of the given cubes, but the best target may be none of them
mistake-repaint-first-target = it repaints every cube to match the first, but the first may need repainting too
mistake-repaint-suits-first = it turns each cube to suit the first alone, but the turns must be chosen together
mistake-repaint-greedy = it fixes each cube's turn before looking at the next, but the turns must be chosen together
mistake-repaint-fourth-fixed = it never turns the fourth cube
mistake-repaint-no-reset = it does not reset its best answer between datasets
mistake-repaint-drops-hyphens = it drops the hyphens from names, which makes different colours equal
mistake-repaint-stops-at-hyphen = it reads a name only up to its first hyphen
mistake-rotations-none = it never turns the cubes
# $length: the characters that it compares
mistake-repaint-short-names = it compares names by their first { $length } of up to 24 characters
# $face: a face's name
mistake-rotations-one-axis = it only spins cubes about their { $face } face
# $face: a face's name
# $position: another face's name
mistake-rotations-lack-face = it never brings the { $face } face to the { $position }
# $positions: the six positions in their new order
mistake-rotations-lack-one = it lacks the rotation that reorders a line as { $positions }, or the inverse
measure-cubes = the number of cubes
malformed-extra-lines = it prints lines besides the right answer, such as debug prints or a prompt. Remove them, or send them to standard error
malformed-extra-text = it prints text beside the right answer, such as a prompt for input. Print only the number
slowness-heading = Its times:
# $power: nothing, ² or ³
slowness-growth = The time grows about as N{ $power }.
note-untidy-output = its answers are not each alone at the start of a line, which an exact judge such as `oj test` rejects
failure-no-output = (nothing)
# $status: the system's words for how it ended
fault-crash = Crash ({ $status })
# $seconds: a time in seconds
fault-timeout = Timeout: no answer within { $seconds } s
fault-endless-output = Endless output: the program kept printing
fault-malformed = Malformed answer: expected one whole number a line for each dataset, and nothing else
fault-wrong-answer = Wrong answer
failure-state-kept = It is right on these datasets one at a time and fails on them together: look for state that is not reset between datasets.
measure-answer = the right answer
# $sides: the colours of each side
# $label: a label
witness-tower = { $sides }, with { $label } on top
# $lines: a witness-tower for each
witness-towers =
    Every tower that counts, as its front, right, back and left, each from the bottom up:
    { $lines }
mistake-tower-placements = it counts placements, the ways to turn the cubes, but those that look the same are one tower
mistake-tower-sides = it ignores the top and takes a tower turned upside down as the same, but those look different
mistake-tower-graph = it counts solutions as puzzle books do, by the pairs of faces that show, but the contest counts towers that look different
mistake-tower-divides-by-four = it divides by 4, but a symmetric tower looks the same from several sides
mistake-tower-ignores-top = it ignores the top colour, which is seen and tells towers apart
mistake-tower-sees-bottom = it tells towers apart by the bottom colour, which is hidden
mistake-tower-upside-down = it puts the first cube on top, but the first is at the bottom
mistake-tower-sees-inner-faces = it tells towers apart by the faces between cubes, which are hidden
mistake-tower-sees-every-top = it tells towers apart by every cube's top face, but only the last is seen
mistake-tower-counts-turns = it counts a tower again when it is turned about its vertical axis
mistake-tower-reversed-sides = it takes a tower with its sides in reverse order as the same, but that is a mirror image
mistake-tower-sorts-sides = it sorts a tower's four sides to compare it, but only turning it keeps it the same
mistake-tower-neighbours-only = it compares each cube only with the one under it, but no colour may be twice anywhere on a side
mistake-tower-only-decides = it only says whether there is a tower, not how many
mistake-tower-mirrors = it allows mirror images of cubes: its rotations include reflections
mistake-tower-first-fixed = it never turns the first cube, which has three different ways to lie
measure-side = N
# $formula: the program's, in N
# $faces: 1 or 2
# $right: the right formula
mistake-block-miscount =
    it takes { $formula } dice to show { $faces ->
        [one] one face
       *[other] two faces
    }, but there are { $right }
# $mistakes: a mistake message, or diagnosis-either
# $wrong: those of them that it answered wrongly
# $inputs: how many inputs
diagnosis-one-mistake =
    Likely mistake: { $mistakes }.
    The program answered exactly as that mistake does on { $inputs } inputs, { $wrong } of them wrongly.
# $first, $second: mistakes that give the same answers
diagnosis-either = { $first }; or { $second }
diagnosis-none = No known mistake matches the program's answers, so none is named.
diagnosis-too-large = Each of its wrong answers was too large.
diagnosis-too-small = Each of its wrong answers was too small.
# $measure: one of the measure messages
# $size: its value
# $seconds: a time in seconds
slowness-time = { DECIMAL($seconds, places: 2) } s when { $measure } is { GROUPED($size) }
# $limit: the judge's, in seconds
slowness-limit = The judge allows { $limit } s.
# $limit: the judge's, in seconds
# $seconds: a time in seconds
note-slow = its slowest input took { DECIMAL($seconds, places: 2) } s, and the judge allows { $limit } s
# $name: the program's
# $error: the system's own message
program-cannot-run = cannot run `{ $name }`: { $error }
# $path: the file's path
# $tool: the compiler's name
source-tool-missing = { $path } needs `{ $tool }`, which is not installed or not on the path
# $path: the file's path
# $lines: what the compiler said
source-does-not-compile =
    { $path } does not compile:
    { $lines }
suspicion-package-line = the `package` line. A judge runs the class by its bare name, so remove that line
# $runs: how many runs
stress-stopped = Stopped before the test was over, after { n-runs }.
# $path: the file's path
# $cause: the message that says why
source-not-built = cannot build { $path }: { $cause }
# $path: the file's path
# $error: the system's own message
source-unreadable = cannot read { $path }: { $error }
program-missing = there is no program to run
job-is-no-contest = the contest problems are repaint, tower and block
# $fault: one of the fault messages
# $passed: how many inputs
failure-heading = { $fault }. Inputs passed before it: { $passed }.
# $input: indented lines
# $answers: indented lines
# $output: indented lines
failure-evidence =
    Input:
    { $input }
    Right answer:
    { $answers }
    Program's answer:
    { $output }
# $witness: indented lines
failure-witness =
    How the right answer is reached:
    { $witness }
# $lines: indented lines
failure-standard-error =
    Its standard error:
    { $lines }
# $cause: a sentence
# $input: indented lines
failure-writes-outside =
    Memory fault. Its answers were right here, but on a judge this can crash it or change them.

    { $cause }

    Input:
    { $input }
# $line: the line's number
# $path: the source file's
# $fault: another sanitizer message
# $code: that line
sanitizer-line = on line { $line } of { $path }, { $fault }: `{ $code }`
# $writes: yes or no
# $is_string: yes or no
sanitizer-outside-array =
    it { $writes ->
        [yes] writes
       *[no] reads
    } outside an array{ $is_string ->
        [yes] . A string needs one more place than it has letters
       *[no] {""}
    }
# $kind: the sanitizer's name for it
sanitizer-memory = it uses memory that is not its own ({ $kind })
# $is_overflow: yes or no
# $detail: the sanitizer's own words
sanitizer-undefined =
    { $is_overflow ->
        [yes] a number overflows
       *[no] it does something undefined
    } ({ $detail })
# $cause: sanitizer-line
note-sanitizer = its answers were right, but { $cause }
suspicion-main-class = a judge saves Java as `Main.java` and runs the class `Main`, so give yours that name
source-unknown-language = expected a .c, .cpp, .cs, .go, .java, .js, .kt, .py or .rs file; to run any other program, put `--` before it
crash-recursion = it recurses too deeply. Use a loop or a formula
crash-memory = it runs out of memory
crash-end-of-input = it reads on after the end of the input
crash-parsing = it expects the input in another form, such as one number on each line, or numbers where there are words
crash-index = an index is outside its array or list
crash-division = it divides by zero
endless-output-cause = a loop never ends, perhaps because it does not notice the end of the input
malformed-float = it prints a floating-point number, such as `Math.pow`, `pow` and `/` give. Compute in whole numbers, or convert the answer to one
malformed-not-a-number = it computes with something that is no number, such as an unsplit line or an element past the end of an array
malformed-big-integer = it prints a BigInt with its `n`. Print `String(answer)`
malformed-no-line-ends = it prints its answers with no line end between them
malformed-too-few = it answers only some of the datasets. Read on until a count of 0
mistake-one-product-overflows = one product overflows 32 bits before it is widened: each wrong answer is off by a multiple of 2³². Make N itself 64 bits
mistake-block-sorts-text = it sorts the three smaller numbers as text, as JavaScript's plain `.sort()` does, so that 10 comes before 9
mistake-block-only-at-one = it fails only at N = 1, where the one die shows all its faces but the largest
mistake-repaint-one-cube = it fails only on a dataset of one cube, whose answer is 0
witness-no-tower = No tower can be stacked.
# $mistake: one of the mistake messages
diagnosis-inferred = Likely mistake: { $mistake }.
# $side: N
# $taken: the program's number
# $faces: how many faces
# $right: the right number
mistake-block-count = at N = { $side } it takes { $taken } dice to show { n-faces }, but there are { $right }
# $taken: the program's number
# $faces: how many faces
# $right: the right number
# $why: start, opposite or misses
mistake-block-least-sum =
    for this die it takes { $taken } as the least that { n-faces } can show together, but that is { $right }. { $why ->
        [start] It never takes more than that, so its minimum may start at { $taken }, or never be set
        [opposite] It may allow faces that are opposite each other
       *[misses] It shows faces that could be shown, but not always the smallest
    }
# $rotations: how many
# $has_mirrors: yes or no
# $positions: six numbers
mistake-repaint-table =
    its rotation table has only { $rotations } of the 24 rotations{ $has_mirrors ->
        [yes] , beside some mirror images
       *[no] {""}
    }. It lacks the one that reorders a line as { $positions }, or the inverse
method-block =
    How it is solved: do not visit the dice, but count them by how many faces they show.
      Take the smaller number of each opposite pair (positions 1-6, 2-5 and 3-4), and sort the three: a ≤ b ≤ c.
      4 dice show a + b + c, 8N − 12 show a + b, and (N − 2)(5N − 6) show a. Add them up in 64 bits.
      N = 1 is a case of its own: all six numbers but the largest.
method-repaint =
    How it is solved: make the 24 rotations by repeating two quarter turns, and give each colour's name a number.
      Keep the first cube still, and try every rotation of the others: at most 24³ = 13,824 ways.
      For each way, every position keeps its commonest colour, and its other faces are repainted.
      The answer is the least total. Start afresh for each dataset.
method-tower =
    How it is solved: make each cube's 24 rotations, and stack the cubes in their order, the first at the bottom.
      Drop a rotation as soon as it repeats a colour that is already on one of the four sides.
      Write each whole tower as its four sides and its top colour, once from each side, and take the least of the four.
      Put those in a set. The answer is the size of the set.
suspicion-redirects = it puts a file in place of standard input or output, as `freopen` does. A judge has no such file, so remove that line
suspicion-reads-file = it reads its input from a file. A judge has no such file, so read standard input in its place: in JavaScript, `readFileSync(0)`
# $path: the source's
source-is-a-class = { $path } is a class for TopCoder, and stress runs whole programs. Add a main program that reads N and the six numbers from standard input, calls your method and prints its result. In Java that is `public class Main`, and CubeOfDice is then not public
# $path: the source's
source-narrow-long = { $path } cannot be tested on this system: it uses `long`, which has 32 bits here and 64 on the judge. Write `long long` and `%lld`, which have 64 everywhere
# $seconds: how long it took
fault-over-time = Time limit exceeded on this machine: the answer is right, but it took { DECIMAL($seconds, places: 2) } s, and a second run agreed
# $megabytes: how much it used
# $limit: the most that is allowed
fault-over-memory = Memory limit exceeded: it used { $megabytes } MB, and the judge allows { $limit } MB
# $answer: what it prints
# $is_zero: yes or no
diagnosis-one-answer =
    Its answer never changes: it is { $answer } whatever the input.{ $is_zero ->
        [yes] {""}
       *[no] {" "}Look for an input that is fixed in the program, such as a sample that was left in.
    }
mistake-some-number-overflows = a number overflows 32 bits, or is cut down to them as by `(int)`: it is wrong only where the answer does not fit in 32 bits. Make N and every count 64 bits
pypy-not-tried = The judge also offers PyPy, which is often ten times as fast. Install `pypy3`, and it is tried too.
pypy-too-slow = It is too slow with PyPy too.
pypy-fails = That is with PyPy, since with Python 3 it was too slow.
pypy-passes = that is with PyPy. With Python 3 it is too slow, so choose PyPy3 when you submit it
crash-exit-status = its answer is right, but it does not end with exit status 0, which a judge takes for a crash
