likely-cause = Likely cause: { $cause }.
dataset-prefix = dataset { $number }:
hold-it-with = hold it with
cube-number = cube { $number }
cube-held = cube { $number }: { $held }
cause-at-line = line { $line }: { $cause }
expected = expected { $expected }
input-has-no-cubes = the input has no cubes
a-tower = a tower
n-bytes = { $number } { $form ->
    [one] byte
   *[other] bytes
  }
n-cells = { $number } { $form ->
    [one] cell
   *[other] cells
  }
n-colours = { $number } { $form ->
    [one] colour
   *[other] colours
  }
n-cubes = { $number } { $form ->
    [one] cube
   *[other] cubes
  }
n-dice = { $number } { $form ->
    [one] die
   *[other] dice
  }
n-different-puzzles = { $number } { $form ->
    [one] different puzzle
   *[other] different puzzles
  }
n-faces = { $number } { $form ->
    [one] face
   *[other] faces
  }
n-fillings = { $number } { $form ->
    [one] filling
   *[other] fillings
  }
n-labels = { $number } { $form ->
    [one] label
   *[other] labels
  }
n-letters = { $number } { $form ->
    [one] letter
   *[other] letters
  }
n-lines = { $number } { $form ->
    [one] line
   *[other] lines
  }
n-numbers = { $number } { $form ->
    [one] number
   *[other] numbers
  }
n-pairs = { $number } { $form ->
    [one] pair
   *[other] pairs
  }
n-repaints = { $number } { $form ->
    [one] repaint
   *[other] repaints
  }
n-rows = { $number } { $form ->
    [one] row
   *[other] rows
  }
n-runs = { $number } { $form ->
    [one] run
   *[other] runs
  }
n-solutions = { $number } { $form ->
    [one] solution
   *[other] solutions
  }
n-towers = { $number } { $form ->
    [one] tower
   *[other] towers
  }
n-words = { $number } { $form ->
    [one] word
   *[other] words
  }
n-lists = { $number } { $form ->
    [one] list
   *[other] lists
  }
n-arrangements = { $number } { $form ->
    [one] arrangement
   *[other] arrangements
  }
n-placements = { $number } { $form ->
    [one] placement
   *[other] placements
  }
n-sets = { $number } { $form ->
    [one] set
   *[other] sets
  }
n-looks = { $number } { $form ->
    [one] look of the tower
   *[other] different looks of the tower
  }
n-patterns-of-sides = { $number } { $form ->
    [one] pattern of sides
   *[other] different patterns of sides
  }
n-ways-to-turn = { $number } { $form ->
    [one] way to turn the cubes
   *[other] ways to turn the cubes
  }
n-pairs-of-selections = { $number } { $form ->
    [one] solution, counting pairs of selections
   *[other] solutions, counting pairs of selections
  }
one-face = one face
face-top = top
face-bottom = bottom
face-front = front
face-back = back
face-left = left
face-right = right
