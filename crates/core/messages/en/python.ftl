remedy-give-path = text is read as the cubes themselves, and no file has this name; a file needs a Path, such as pathlib.Path("cubes.txt")
# $puzzles: how many puzzles
python-several-puzzles = these are { GROUPED($puzzles) } puzzles; choose one, or give them to cubewright.batch
python-columns-uneven = the lists of the faces are not all of one length
python-columns-unnamed = the table's headings do not name the faces; call its columns front, right, back, left, top and bottom, or choose six and give .to_numpy()
# $what: a keyword
# $text: what was given
python-number-not-whole = { $what }= needs a whole number, not { $text }
# $what: a keyword
# $text: what was given
python-number-out-of-range = { $what }= is out of range: { $text }
python-time-limit-unreadable = a time limit is a number of seconds, from 0
# $text: what was given
python-size-unreadable = a size is a width, a depth and a height, not { $text }
python-cell-unreadable = each cell of a shape is three whole numbers
python-solid-missing = give the dice, and either a size or a shape
python-supply-of-text = in text, a supply stands after its die, as in x200
# $kinds: how many kinds of dice
python-supplies-uneven = supply= needs one number for each kind of dice, { GROUPED($kinds) } in all
python-die-not-six = it does not have six numbers
# $number: its number, from 1
# $message: what is said of it
python-at-die = die { $number }: { $message }
python-job-unknown = the jobs are repaint, tower, block, arrange, obstacle, repair and explain
# $text: what was given
python-job-has-no-batch = a batch is for repaint, tower, arrange, obstacle, repair or explain, not { $text }
# $text: what was given
python-form-unknown = by= is "identical" or "equivalent", not { $text }
python-export-needs-proof = export= needs a proof
python-proof-unfinished = the search was stopped, so no proof is written
python-list-stopped = the search was stopped before it had listed every solution
python-parts-not-drawn = stored parts do not hold the cubes, so there is nothing to draw
python-rules-need-box = rules are for a box, so give its size as box=
python-no-answers = nothing here looks like an answer: a row for each cube with its front, right, back and left, or the words "no tower"
# $number: counted from 1
python-rows-unlike = row { $number } does not have the same names as the first
# $number: counted from 1
python-row-unlabelled = row { $number } has no labels; each is text or a whole number
# $text: the name, as Python prints it
python-column-repeated = there are two columns called { $text }
# $text: the result, as Python prints it
python-result-undecided = { $text } was stopped before it was known to be true or false; look at .lower and .upper
# $more: how many are left out
python-text-cut-short = … and { GROUPED($more) } more lines. The method to_text() gives them all.
python-design-count-unknown = count must be "graph" or "sides"
