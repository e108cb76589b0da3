### Counts and words that the other files refer to.

# $cause: the message that says why
failure-likely-cause = Likely cause: { $cause }.
heading-held = hold it with
# $number: its number, from 1
cube-name = cube { $number }
# $number: its number, from 1
# $held: how to hold it, such as "red on top, green facing you"
cube-held = cube { $number }: { $held }
# $line: the line's number
# $message: what is said of that place
at-line = line { $line }: { $message }
# $expected: what would have been right
expectation = expected { $expected }
no-cubes = the input has no cubes
# $bytes: how many bytes
n-bytes =
    { $bytes ->
        [one] 1 byte
       *[other] { GROUPED($bytes) } bytes
    }
# $cells: how many cells
n-cells =
    { $cells ->
        [one] 1 cell
       *[other] { GROUPED($cells) } cells
    }
# $colours: how many colours
n-colours =
    { $colours ->
        [one] 1 colour
       *[other] { GROUPED($colours) } colours
    }
# $cubes: how many cubes
n-cubes =
    { $cubes ->
        [one] 1 cube
       *[other] { GROUPED($cubes) } cubes
    }
# $dice: how many dice
n-dice =
    { $dice ->
        [one] 1 die
       *[other] { GROUPED($dice) } dice
    }
# $faces: how many faces
n-faces =
    { $faces ->
        [one] 1 face
       *[other] { GROUPED($faces) } faces
    }
# $fillings: how many fillings
n-fillings =
    { $fillings ->
        [one] 1 filling
       *[other] { GROUPED($fillings) } fillings
    }
# $labels: how many labels
n-labels =
    { $labels ->
        [one] 1 label
       *[other] { GROUPED($labels) } labels
    }
# $letters: how many letters
n-letters =
    { $letters ->
        [one] 1 letter
       *[other] { GROUPED($letters) } letters
    }
# $lines: how many lines
n-lines =
    { $lines ->
        [one] 1 line
       *[other] { GROUPED($lines) } lines
    }
# $numbers: how many numbers
n-numbers =
    { $numbers ->
        [one] 1 number
       *[other] { GROUPED($numbers) } numbers
    }
# $pairs: how many pairs
n-pairs =
    { $pairs ->
        [one] 1 pair
       *[other] { GROUPED($pairs) } pairs
    }
# $repaints: how many faces are repainted
n-repaints =
    { $repaints ->
        [one] 1 repaint
       *[other] { GROUPED($repaints) } repaints
    }
# $rows: how many rows
n-rows =
    { $rows ->
        [one] 1 row
       *[other] { GROUPED($rows) } rows
    }
# $runs: how many runs
n-runs =
    { $runs ->
        [one] 1 run
       *[other] { GROUPED($runs) } runs
    }
# $solutions: how many solutions
n-solutions =
    { $solutions ->
        [one] 1 solution
       *[other] { GROUPED($solutions) } solutions
    }
# $towers: how many towers
n-towers =
    { $towers ->
        [one] 1 tower
       *[other] { GROUPED($towers) } towers
    }
# $words: how many words
n-words =
    { $words ->
        [one] 1 word
       *[other] { GROUPED($words) } words
    }
# $lists: how many lists
n-lists =
    { $lists ->
        [one] 1 list
       *[other] { GROUPED($lists) } lists
    }
face-top = top
face-bottom = bottom
face-front = front
face-back = back
face-left = left
face-right = right
# $number: its number, from 1
# $message: what is said of that place
at-dataset = dataset { $number }: { $message }
# $number: its number, from 1
# $message: what is said of that place
at-cube = cube { $number }: { $message }
# The first colours of a design, in this order, each as one word.
colour-names = red green blue yellow white orange purple black pink brown cyan grey lime navy
