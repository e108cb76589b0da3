### What is asked, and how a cube is held.
### A `held-` message follows a label, as in "red on top".

held-top = on top
held-bottom = underneath
held-front = facing you
held-back = at the back
held-left = on the left
held-right = on the right
held-any-way = hidden in the end, so any way up
rule-in-order = the cubes are in order
# $face: a face's name
# $label: a label
rule-target-face = the { $face } is { $label }
rule-touching-match = touching faces match
rule-touching-differ = touching faces differ
# $held: how to hold it, such as "red on top, green facing you"
held-mirrored = { $held }, with left and right swapped
# $count: views, sides, placements or graph, as it is typed
# $solutions: its value
tower-count =
    { $count ->
       *[views] { $solutions ->
            [one] 1 tower
           *[other] { $solutions } towers that look different
        }
        [sides] { $solutions ->
            [one] 1 pattern on the sides
           *[other] { $solutions } different patterns on the sides
        }
        [placements] { $solutions ->
            [one] 1 way to turn the cubes
           *[other] { $solutions } ways to turn the cubes
        }
        [graph] { $solutions ->
            [one] 1 solution
           *[other] { $solutions } solutions
        }
    }
# $count: arrangements, placements or sets
# $solutions: its value
box-count =
    { $count ->
       *[arrangements] { $solutions ->
            [one] 1 arrangement
           *[other] { GROUPED($solutions) } arrangements
        }, not counting turns of the whole box
        [placements] { $solutions ->
            [one] 1 placement
           *[other] { GROUPED($solutions) } placements
        }, counting each cube and each of its turns
        [sets] { $solutions ->
            [one] 1 set
           *[other] { GROUPED($solutions) } sets
        }, counting only which cubes are used
    }
# $faces: all, sides or ends
rule-distinct =
    { $faces ->
       *[all] no label is twice on any face
        [sides] no label is twice on any side
        [ends] no label is twice on the top or the bottom
    }
# $faces: all, sides or ends
rule-uniform =
    { $faces ->
       *[all] there is one label all over each face
        [sides] there is one label all over each side
        [ends] there is one label all over the top, and the bottom
    }
# $faces: all, sides or ends
# $sum: the sum
rule-sum =
    { $faces ->
       *[all] the numbers add up to { $sum } on each face
        [sides] the numbers add up to { $sum } on each side
        [ends] the numbers add up to { $sum } on the top, and the bottom
    }
# $width: the cells to the right
# $depth: the cells to the back
# $height: the cells up
solid-box = a { $width }×{ $depth }×{ $height } box
# $mirrors: yes if mirror images count as the same, or no
ask-repaint =
    What are the fewest faces to repaint so that the cubes are identical{ $mirrors ->
        [yes] , counting mirror images as the same?
       *[no] ?
    }
# $count: its name, as it is typed
ask-tower-count =
    { $count ->
       *[views] How many towers that look different can be stacked from the cubes
        [sides] How many different patterns can the sides of a tower of the cubes show
        [placements] In how many ways can the cubes be turned to make a tower
        [graph] How many solutions do the cubes have as a tower puzzle
    } (the { $count } count)?
ask-tower-any = Can the cubes be stacked so that no side repeats a colour?
# $number, $of: which part it is, and of how many
# $count: its name, as it is typed
ask-part-count = How many towers of the cubes are in part { $number } of { $of } of the search, by the { $count } count?
# $number, $of: which part it is, and of how many
ask-part-any = Is any tower of the cubes in part { $number } of { $of } of the search?
ask-obstacle = Which are the fewest cubes that already cannot be stacked?
ask-explain = How does the graph method decide whether the cubes can be stacked?
# $solid: a solid-box
# $rules: the rule messages that hold, with semicolons between them
# $count: its name, as it is typed
ask-box-count = By the { $count } count, in how many ways can the cubes fill { $solid } so that { $rules }?
# $solid: a solid-box
# $rules: the rule messages that hold, with semicolons between them
ask-box-any = Can the cubes fill { $solid } so that { $rules }?
# $max: yes for the greatest sum, or no
# $table: yes if the solid stands on a table, or no
ask-block =
    What is the { $max ->
        [yes] greatest
       *[no] least
    } sum that a solid of the dice can show { $table ->
       *[yes] on a table
        [no] with no table
    }?
ask-same = Are the cubes the other puzzle in other colours?
ask-catalogue = Which published puzzle are the cubes?
# $asked: one of the ask messages
# $order: the six faces, in words
ask-in-order = { $asked } Each cube is read in the order { $order }.
# $number, $of: which part it is, and of how many
# $count: its name, as it is typed
# $solutions: its value in this part
part-count = part { $number } of { $of } has { $solutions } of the { $count } count; the whole answer comes from merging all the parts
ask-repair = What are the fewest faces to repaint so that the cubes can be stacked?
# $solutions: how many solutions
ask-repair-count = What are the fewest faces to repaint so that the cubes have exactly { n-solutions }?
# $faces: how many faces are seen
# $numbers: a list of their numbers
# $places: a list of the faces' names
held-showing =
    { $faces ->
        [one] { $numbers } showing on the { $places }
       *[other] { $numbers } showing on the { $places }, in any order
    }
# $sides: how many
held-outer-sides =
    { $sides ->
        [one] outer side
       *[other] { $sides } outer sides
    }
