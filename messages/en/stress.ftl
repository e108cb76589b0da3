takes-dice-show = it takes { $text } dice to show { $shown }, but there are { $right }
two-faces = two faces
block-cure = N reaches 1,000,000, so do not visit the dice: count those that show one, two and three faces with a formula.
overflows-32-bits-answer-reaches = it overflows 32 bits; the answer reaches 250,000,000,000,000, so every product needs 64
one-die-hides-smallest = at N = 1 it hides the smallest face, but the largest belongs on the table
one-die-hides-last = at N = 1 it hides the last number listed, but the largest belongs on the table
one-die-hides-nothing = at N = 1 it counts all six faces, but the table hides one
uses-general-formula-n-1 = it uses the general formula at N = 1, where the one die shows five faces
shows-smallest-numbers-on-edges = it shows the smallest numbers on edges and corners even if they are on opposite faces
number-dice-on-faces-overflows = the number of dice on the faces overflows 32 bits before it is widened; N itself must be 64 bits
computes-single-precision-floats = it computes in single-precision floats, which lose the last digits
counts-underside-which-table-hides = it counts the underside, which the table hides
shows-smallest-number-everywhere-edges = it shows the smallest number everywhere, but edges and corners show several faces of a die
compares-numbers-text-10-less = it compares the numbers as text, so that 10 is less than 9
one-die-compares-text = at N = 1 it finds the largest number by comparing text, so that 9 is more than 10
takes-smaller-number-each-opposite = it takes the smaller number of each opposite pair, but does not sort the three
wrong-opposites = it takes the positions { $order } as opposite faces, but the opposite positions are { $right }
tally-of-inputs = on { $seen } inputs, { $wrong } of them wrongly
likely-mistake =
    Likely mistake: { $alone }.
    The program answered exactly as that mistake does { $tally }.
or-another-mistake = ; or
two-likely-mistakes =
    Likely mistake: { $first }.
    And another: { $second }.
    Wherever only one of them matters, the program answered exactly as that one does.
no-known-mistake-matches-program = No known mistake matches the program's answers, so none is named.{ $seen }
right-whenever-which-inputs-tried = It was right whenever { $size } { $relation } { $bound }, which is { $inputs } of the inputs tried.
each-wrong-answers-too = Each of its wrong answers was too { $which }.
too-large = large
too-small = small
rotation-table-incomplete = its rotation table is incomplete: { $explanation }
allows-mirror-images-rotation-table = it allows mirror images: its rotation table includes reflections
repaints-only-towards-one-given = it repaints only towards one of the given cubes, but the best target may be none of them
repaints-every-cube-match-first = it repaints every cube to match the first, but the first may need repainting too
turns-each-cube-suit-first = it turns each cube to suit the first alone, but the turns must be chosen together
fixes-each-cube-turn-before = it fixes each cube's turn before looking at the next, but the turns must be chosen together
never-turns-fourth-cube = it never turns the fourth cube
does-not-reset-best-answer = it does not reset its best answer between datasets
drops-hyphens-from-names = it drops the hyphens from names, which makes different colours equal
reads-name-only-up-first = it reads a name only up to its first hyphen
never-turns-cubes = it never turns the cubes
compares-names-by-their-first = it compares names by their first { $length } of up to 24 characters
only-spins-cubes-about-their = it only spins cubes about their { $name } face
never-brings-face = it never brings the { $face } face to the { $position }
lacks-rotation-reorders-line = it lacks the rotation that reorders a line as { $line }, or the inverse
size-is-cubes = the number of cubes
repaint-cure = Keep the first cube fixed, work out the 24 turns of the others once, and compare numbers, not names.
prints-lines-besides-right-answer = it prints lines besides the right answer, such as debug prints or a prompt. Remove them, or send them to standard error
prints-text-beside-right-answer = it prints text beside the right answer, such as a prompt for input. Print only the number
its-times = Its times:
time-at-size = { $time } s when { $measure } is { $size }
time-grows-about-n = The time grows about as N{ $power }.
judge-allows = { $text }The judge allows { $judges_seconds } s. { $cure }
answers-not-each-alone-start = its answers are not each alone at the start of a line, which an exact judge such as `oj test` rejects
slowest-input-took-judge-allows = its slowest input took { $slowest } s, and the judge allows { $judges_seconds } s
witness-and-diagnosis =
    Witness:
    { $witness }
    { $diagnosis }
printed-nothing = (nothing)
crash = Crash ({ $status })
timeout-no-answer-within = Timeout: no answer within { $timeout } s
endless-output-program-kept-printing = Endless output: the program kept printing
malformed-answer-expected-one-whole = Malformed answer: expected one whole number a line for each dataset, and nothing else
wrong-answer = Wrong answer
failure-report =
    { $what }. Inputs passed before it: { $passed }.

    Input:
    { $case }
    Right answer:
    { $answers }
    Program's answer:
    { $output }
end-standard-error =
    The end of its standard error:
    { $lines }
right-on-datasets-one-time = It is right on these datasets one at a time and fails on them together: look for state that is not reset between datasets.
size-is-answer = the right answer
tower-cure = Test each cube against those below it as soon as it is turned, and keep the towers seen in a set, not a list.
sides-and-top = { $sides }, with { $u } on top
every-tower-counts-front-right =
    Every tower that counts, as its front, right, back and left, each from the bottom up:
    { $lines }
counts-placements-ways-turn-cubes = it counts placements, the ways to turn the cubes, but those that look the same are one tower
ignores-top-takes-tower-turned = it ignores the top and takes a tower turned upside down as the same, but those look different
counts-pairs-selections-puzzle-books = it counts pairs of selections, as puzzle books do, not towers that look different
divides-by-4-symmetric-tower = it divides by 4, but a symmetric tower has fewer than 4 different looks
ignores-top-colour-which-seen = it ignores the top colour, which is seen and tells towers apart
tells-towers-apart-by-bottom = it tells towers apart by the bottom colour, which is hidden
puts-first-cube-on-top = it puts the first cube on top, but the first is at the bottom
tells-towers-apart-by-faces = it tells towers apart by the faces between cubes, which are hidden
tells-towers-apart-by-every = it tells towers apart by every cube's top face, but only the last is seen
counts-tower-again-when-turned = it counts a tower again when it is turned about its vertical axis
takes-tower-sides-reverse-order = it takes a tower with its sides in reverse order as the same, but that is a mirror image
sorts-tower-four-sides-compare = it sorts a tower's four sides to compare it, but only turning it keeps it the same
compares-each-cube = it compares each cube only with the one under it, but no colour may be twice anywhere on a side
only-says-whether-tower = it only says whether there is a tower, not how many
allows-mirror-images-cubes-rotations = it allows mirror images of cubes: its rotations include reflections
never-turns-first-cube = it never turns the first cube, which has three different ways to lie
size-is-side = N
