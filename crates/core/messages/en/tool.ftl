### Files, options and progress, in the tool and in Python.

usage-shape-and-dice-piped = the shape and the dice cannot both come from standard input
# $name: the name, in backticks
# $names: all the puzzles' names
catalogue-unknown-name = no one puzzle is called `{ $name }`; the names are { $names }
# $number: its number, from 1
dataset-divider = --- dataset { $number } ---
usage-two-puzzles-piped = the two puzzles cannot both come from standard input
# $note: one of the note messages
stress-note = Note: { $note }.
file-exists = it exists, so nothing was written; --force overwrites
usage-proof-of-formula = `--cnf -` prints only the formula, so there is no answer to prove
usage-part-of-several = --part takes one tower, but the input has several
usage-verify-piped = only one of the input, the result and the proof can come from standard input
verify-next-merge = merge the parts with --json, and verify that result
# $error: the system's own message
verify-export-failed = cannot export: { $error }
# $cause: the message that says why
verify-rejected = rejected: { $cause }
verify-shape-missing = the result's shape is not there; give it with --shape
# $cause: the message that says why
output-failed = cannot write to standard output: { $cause }
level-error = error
level-warning = warning
level-note = note
file-not-text = it is not UTF-8 or UTF-16 text
file-is-folder = it is a folder
file-is-locked = another program has it open. Close it there, or choose another name
# $folder: its path
file-folder-missing = the folder { $folder } does not exist
# $folder: its path
# $error: the system's own message
file-folder-closed = no file can be made in { $folder }: { $error }
file-is-input = it is an input
file-named-twice = two of the outputs would be this one file
usage-proof-needs-path = standard output has the result, so --proof needs a path
# $path: the file's path
proof-unfinished = stopped before the proof was finished, so { $path } is not written
remedy-give-shape = --shape gives a shape in place of a size
remedy-find-obstacle = `cubewright explain` shows why, and `cubewright obstacle` finds the fewest of them that already cannot be stacked
remedy-write-formula = `cubewright explain` goes through the cases, and --cnf writes these cubes as a formula for any SAT solver
stopped-while-writing = stopped while writing, so the output is cut short
stopped-while-drawing = stopped while drawing, so the picture is not finished
usage-formulas-of-several = standard output can take only one formula; give --cnf a path for several
package-folder-name = Kattis takes the folder's name for the problem's, and allows only lower-case letters and digits in it
# $controls: flags in the tool, or keywords in Python
remedy-set-order =
    { $controls ->
       *[flags] --faces sets the face order, such as --faces UDFBLR for up, down, front, back, left, right
        [keywords] faces= sets the face order, such as faces="UDFBLR" for up, down, front, back, left, right
    }
# $controls: flags in the tool, or keywords in Python
# $order: a face order, such as FRBLUD
remedy-choose-pairs =
    { $controls ->
       *[flags] --faces pairs gives the first reading, and --faces { $order } the second
        [keywords] faces="pairs" gives the first reading, and faces="{ $order }" the second
    }
# $controls: flags in the tool, or keywords in Python
remedy-unset-order =
    { $controls ->
       *[flags] leave out --faces
        [keywords] leave out faces=
    }
# $controls: flags in the tool, or keywords in Python
remedy-unset-strict =
    { $controls ->
       *[flags] without --strict, other layouts and sizes are read too
        [keywords] without strict=True, other layouts and sizes are read too
    }
# $controls: flags in the tool, or keywords in Python
remedy-give-rule =
    { $controls ->
       *[flags] give --sides, --ends, --touching or --target
        [keywords] give sides=, ends=, touching= or target=
    }
# $message: an error
# $remedy: one of the remedy messages
with-hint =
    { $message }
    hint: { $remedy }
# $path: the input's
# $number: the dataset's, from 1
# $message: why it is refused
at-file-dataset = { $path }, dataset { $number }: { $message }
# $action: read, write, draw or make-folder
# $path: the file's path
# $cause: the message that says why
file-failed =
    cannot { $action ->
       *[read] read
        [write] write
        [draw] draw
        [make-folder] make the folder
    } { $path }: { $cause }
# $command: the whole command
stress-repeat =
    Repeat it with:
      { $command }
# $passed: how many inputs were answered rightly
# $seed: that of the random inputs
# $aimed, $random: how many were of each kind
stress-passed =
    All { $passed } inputs passed (seed { $seed }).
    { $aimed } were from the test set, and { $random } were random.
verify-next-proof = the proof of what is not confirmed was not finished in time; give verify a longer --time-limit
# $claim: one of the confirm messages
verify-confirmed = confirmed: { $claim }
# $claim: one of the unconfirmed messages
verify-unconfirmed = not confirmed: { $claim }
# $seconds: the time so far
# $nodes: the search nodes so far
progress-time = { DECIMAL($seconds, places: 1) } s, { GROUPED($nodes) } nodes
# $lower: the answer is at least this
# $upper: the answer is at most this
progress-bounds = answer between { $lower } and { $upper }
# $percent: an estimate
progress-share = about { DECIMAL($percent, places: 1) }% done
# $nodes: the search nodes
# $total, $reading: times in seconds
stats = { $nodes } nodes in { DECIMAL($total, places: 6) } s, with { DECIMAL($reading, places: 6) } s to read the first dataset
remedy-ask-each = cubewright.batch answers several
# $number: its number, from 1
# $message: what is said of it
at-puzzle = puzzle { $number }: { $message }
# $number: the last that was answered, from 1
stopped-after-dataset = stopped after dataset { $number }, so any that follow are not answered
tower-number-meaning = the number counts the towers that look different, as the contest does. Add --show to see how many solutions there are, and how to hold each cube
# $controls: flags in the tool, or keywords in Python
remedy-settle-puzzles =
    { $controls ->
       *[flags] --puzzles one reads them as one, and --puzzles many as several
        [keywords] split=False reads them as one, and split=True as several
    }
# $controls: flags in the tool, or keywords in Python
remedy-settle-header =
    { $controls ->
       *[flags] --header yes reads it as a header, and --header no as a cube
        [keywords] header=True reads it as a header, and header=False as a cube
    }
# $controls: flags in the tool, or keywords in Python
# $option: --as and a job, after a space, or nothing
remedy-write-plainly =
    { $controls ->
       *[flags] one cube a line always works, as in `red green blue red white blue`, with `# ` before a title; `cubewright cubes FILE{ $option } --show` shows how a file is read
        [keywords] one cube a line always works, as in `red green blue red white blue`, with `# ` before a title
    }
remedy-read-as-repaint = --as repaint reads far more cubes
# $question: what was asked, and of which cubes
verify-question = question: { $question }
verify-next-formula = what is not confirmed is too large to work out plainly; arrange --cnf PATH lets any SAT solver say whether the box can be filled
# $controls: flags or keywords
remedy-repair =
    { $controls ->
       *[flags] `cubewright repair`
        [keywords] cubewright.repair
    } finds the fewest faces to repaint so that they can be stacked, and a colour for each face typed as `?`
usage-table-has-no-proof = a table is marked by itself; --proof and --shape are for a --json result
remedy-give-result = --json prints a result; a person's tower is a table with a row for each cube, and the columns front, right, back and left
verify-next-as-typed = if an earlier release stored this result, `verify --as-typed` reads the input as that release did
# $controls: flags in the tool, or keywords in Python
# $first: a face order, such as FRBLUD
# $second: another
remedy-choose-order =
    { $controls ->
       *[flags] --faces { $first } or --faces { $second } settles it
        [keywords] faces="{ $first }" or faces="{ $second }" settles it
    }
# $controls: flags in the tool, or keywords in Python
# $order: a face order, such as FRBLUD
# $mirrored: its mirror image
# $assumed: the order that was assumed
remedy-choose-published =
    { $controls ->
       *[flags] --faces { $order } or --faces { $mirrored } gives the published puzzle, and --faces { $assumed } the other
        [keywords] faces="{ $order }" or faces="{ $mirrored }" gives the published puzzle, and faces="{ $assumed }" the other
    }
# $controls: flags in the tool, or keywords in Python
remedy-settle-header-and-order =
    { $controls ->
       *[flags] if it is a header, give --header yes and its order, such as --faces UDFBLR for up, down, front, back, left, right; if it is not, give --header no
        [keywords] if it is a header, give header=True and its order, such as faces="UDFBLR" for up, down, front, back, left, right; if it is not, give header=False
    }
# $controls: flags in the tool, or keywords in Python
remedy-as-typed =
    { $controls ->
       *[flags] if it is meant as it stands, --as-typed takes each label and row literally
        [keywords] if it is meant as it stands, as_typed=True takes each label and row literally
    }
# $controls: flags in the tool, or keywords in Python
remedy-repair-or-as-typed =
    { $controls ->
       *[flags] `cubewright repair` finds the colours of unknown faces, and --as-typed takes it for a colour
        [keywords] cubewright.repair finds the colours of unknown faces, and as_typed=True takes it for a colour
    }
# $controls: flags in the tool, or keywords in Python
remedy-set-encoding =
    { $controls ->
       *[flags] or name its encoding: --encoding euc-kr for Korean, windows-1252 for Western Europe, shift_jis for Japanese or gbk for Chinese
        [keywords] or name its encoding: encoding="euc-kr" for Korean, "windows-1252" for Western Europe, "shift_jis" for Japanese or "gbk" for Chinese
    }
# $claim: one of the open messages
verify-open = left open: { $claim }
# $kind: picture, formula, proof or grades
file-of-other-kind =
    it is there already, and is not { $kind ->
       *[picture] a picture that cubewright drew
        [formula] a formula
        [proof] a proof
        [grades] a grade sheet
    }, so it was left alone. Choose another name, or replace it with --force (force=True in Python)
file-of-older-set = it may be left from an earlier set of sheets, and would be taken for one of the new. Move it, choose another name, or keep it there with --force
# $drawn: how many fit
# $datasets: how many there are
picture-too-large = only { $drawn } of the { $datasets } datasets fit in the 32 MB that one command can draw, so nothing was written; divide the input
handouts-unfinished = not every puzzle was reached, so no worksheets, key or nets were written
usage-result-has-no-grades = --grades is for people's answers, and this is a --json result
