no-rule-hint =
    { $error }
    hint: give --sides, --ends, --touching or --target
after-name-dataset = , dataset { $datasets }
shape-dice-cannot-both-come = the shape and the dice cannot both come from standard input
cells-lists-up-cells-solid = --cells lists up to { $most_cells_listed } cells, and the solid has { $cells }
no-one-puzzle-called-names = no one puzzle is called `{ $name }`; the names are { $names }
dataset-divider = --- dataset { $datasets } ---
graph-method = The graph method
two-puzzles-cannot-both-come = the two puzzles cannot both come from standard input
repeat-it-with =
    { $failure }{ $cause }
    Repeat it with:
      { $command }
stress-note = Note: { $note }.
kinds-of-input = { $aimed } were from the test set, and { $random } were random
all-passed =
    All { $passed } inputs passed (seed { $seed }).
    { $kinds }.
    { $notes }
stopped-before-test-over-after = Stopped before the test was over, after { $runs }.
action-write = write
exists-nothing-written-force-overwrites = it exists, so nothing was written; --force overwrites
action-make-folder = make the folder
cnf-prints-only-formula = `--cnf -` prints only the formula, so there is no answer to prove
part-takes-one-tower-input = --part takes one tower, but the input has several
what-not-confirmed-too-large = what is not confirmed is too large to work out plainly
only-one-input-result-proof = only one of the input, the result and the proof can come from standard input
unreadable-result-hint =
    { $result }: { $error }
    hint: --json prints a result
merge-parts-json-verify-result = merge the parts with --json, and verify that result
run-job-again-proof-path = { $too_large }; run the job again with --proof PATH, and give that to verify --proof
cannot-export = cannot export: { $error }
rejected = rejected: { $rejection }
confirmed = { $prefix }confirmed: { $sentence }
not-confirmed-witness-cannot-confirm = { $prefix }not confirmed: a witness cannot confirm { $sentence }
action-read = read
result-shape-not-give-shape = the result's shape is not there; give it with --shape
action-draw = draw
build-lacks-render-feature-use = this build lacks the `render` feature; use .svg or .html
expected-extension-svg-png-pdf = expected the extension .svg, .png, .pdf or .html
only-first-datasets-drawn-more = only the first { $drawn } datasets are drawn; { $left_out } more are left out
korean-font-such-noto-sans = a Korean font such as Noto Sans CJK KR
font-has-them = a font that has them, such as one of the Noto fonts
no-font-on-machine = no font on this machine has the characters { $sample }, so they show as boxes here; install { $font }
cannot-write-standard-output = cannot write to standard output: { $cause }
level-error = error
level-warning = warning
level-note = note
cannot-do = cannot { $action } { $path }: { $cause }
level-hint = hint:
not-utf-8-or-utf = it is not UTF-8 or UTF-16 text
is-a-folder = it is a folder
folder-does-not-exist = the folder { $folder } does not exist
no-file-can-made = no file can be made in { $folder }: { $kind }
is-the-input = it is the input
two-options-name = two options name it
cannot-run = cannot run `{ $name }`: { $error }
progress-nodes = { $started } s, { $nodes } nodes
progress-bounds = , answer between { $lower } and { $upper }
progress-share = , about { $share }% done
standard-output-has-result-proof = standard output has the result, so --proof needs a path
stopped-before-proof-finished = stopped before the proof was finished, so { $path } is not written
faces-sets-face-order = --faces sets the face order
try-faces = try --faces { $order }
faces-pairs-gives-first-reading = --faces pairs gives the first reading, and --faces { $order } the second
leave-out-faces = leave out --faces
shape-gives-shape-place-size = --shape gives a shape in place of a size
without-strict-other-layouts-sizes = without --strict, other layouts and sizes are read too
cubewright-explain-shows-why-cubewright = `cubewright explain` shows why, and `cubewright obstacle` finds the fewest of them that already cannot be stacked
cubewright-explain-goes-through-cases = `cubewright explain` goes through the cases, and --cnf writes these cubes as a formula for any SAT solver
stats-line = { $nodes } nodes in { $total } s, with { $reading } s to read the first dataset
needs-which-not-installed = { $name } needs `{ $tool }`, which is not installed or not on the path
does-not-compile =
    { $name } does not compile:
    { $lines }
cause-package-line = the `package` line. A judge runs the class by its bare name, so remove that line
cause-opens-a-file = it opens a file in place of standard input or output, as `freopen` does. A judge has no such file, so remove that line
unknown-source = expected a .c, .cpp, .java, .py, .js or .rs file; to run any other program, put `--` before it
action-build = build
stopped-while-writing-output-cut = stopped while writing, so the output is cut short
stopped-while-drawing-picture = stopped while drawing, so the picture is not finished
standard-output-can-take = standard output can take only one formula; give --cnf a path for several
package-folder-name = Kattis takes the folder's name for the problem's, and allows only lower-case letters and digits in it
