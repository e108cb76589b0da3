//! Where the reader has to guess, the result is the clean one or it comes with a message.

use crate::layouts::{Puzzle, labelled, layouts};
use cubewright::read::{Datasets, Options};
use cubewright::{Face, FaceOrder, Faces, Job, Warning};
use fastrand::Rng;

const WORDS: &str = "front,right,back,left,top,bottom";

/// The datasets' sizes, with `None` for a refusal, and the warnings.
fn sizes(job: Job, text: &str, options: Options) -> (Vec<Option<usize>>, Vec<Warning>) {
    let mut datasets = Datasets::of(job, text.as_bytes(), options);
    (datasets.by_ref().map(|cubes| Some(cubes.ok()?.len())).collect(), datasets.take_warnings())
}

fn rows(puzzle: &Puzzle, order: FaceOrder, row: impl Fn(usize, [&str; 6]) -> String) -> String {
    puzzle.iter().enumerate().map(|(index, cube)| row(index, order.list(cube)) + "\n").collect()
}

/// Nets of three lines, or crosses of four, so many side by side.
fn nets(puzzle: &Puzzle, is_cross: bool, abreast: usize, gap: &str) -> String {
    let squares = |cube: &Faces<&str>| {
        let [u, d, f, b, l, r] =
            [Face::U, Face::D, Face::F, Face::B, Face::L, Face::R].map(|face| cube[face].to_owned());
        let lone = |label| [String::new(), label, String::new(), String::new()];
        match is_cross {
            true => vec![lone(u), [l, f, r, String::new()], lone(d), lone(b)],
            false => vec![lone(u), [l, f, r, b], lone(d)],
        }
    };
    let width = puzzle.iter().flat_map(|cube| cube.0).map(|label| label.len()).max().unwrap();
    let block = |cubes: &Puzzle| {
        let line = |at: usize| {
            let net = |cube| {
                squares(cube)[at].iter().map(|label| format!("{label:width$}{gap}")).collect::<String>()
            };
            Vec::from_iter(cubes.iter().map(net)).join("  ").trim_end().to_owned() + "\n"
        };
        (0..3 + usize::from(is_cross)).map(line).collect::<String>()
    };
    Vec::from_iter(puzzle.chunks(abreast).map(block)).join("\n")
}

/// The layouts in which a coincidence can hide.
fn tricky_layouts(puzzle: &Puzzle, plain: FaceOrder, number: usize) -> Vec<String> {
    let commas = rows(puzzle, plain, |_, cube| cube.join(","));
    let named = rows(puzzle, FaceOrder::TOWER, |_, cube| cube.join(","));
    let column =
        |face: Face| format!("{:?}: {:?}", face.name(), Vec::from_iter(puzzle.iter().map(|cube| cube[face])));
    let mut texts = vec![
        format!("0,1,2,3,4,5\n{commas}"),
        format!("V1,V2,V3,V4,V5,V6\n{commas}"),
        format!(",0,1,2,3,4,5\n{}", rows(puzzle, plain, |at, cube| format!("{at},{}", cube.join(",")))),
        format!("face 1 face 2 face 3 face 4 face 5 face 6\n{}", commas.replace(',', " ")),
        format!("vorne,rechts,hinten,links,oben,unten\n{commas}"),
        format!("south,east,north,west,top,bottom\n{named}"),
        format!("S E N W top bottom\n{}", named.replace(',', " ")),
        format!("{WORDS}\n{named}"),
        format!("F,R,B,L,U,D\n{named}"),
        format!(
            "puzzle,{WORDS}\n{}",
            rows(puzzle, FaceOrder::TOWER, |_, cube| format!("{number},{}", cube.join(",")))
        ),
        format!("{{{}}}\n", Face::ALL.map(column).join(", ")),
        rows(puzzle, FaceOrder::TOWER, |_, cube| {
            WORDS.split(',').zip(cube).map(|(face, label)| format!("{face}: {label}\n")).collect()
        }),
    ];
    for (is_cross, abreast) in [(false, 1), (true, 1), (false, 8), (true, 8)] {
        texts.push(nets(puzzle, is_cross, abreast, " "));
        let are_letters = puzzle.iter().all(|cube| cube.0.concat().len() == 6);
        texts.push(nets(puzzle, is_cross, abreast, if are_letters { "" } else { "  " }));
    }
    texts
}

#[test]
fn puzzles_in_any_layout_are_read_rightly_or_with_a_message() {
    let alphabets = [
        "R G B Y W K O P C M T S A E H J",
        "red green blue yellow white black orange purple cyan tan plum teal gold pink grey lime",
        "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15",
        "U D F B L R N S E W T X Y Z A C",
    ];
    let mut rng = Rng::with_seed(3);
    let (mut files, mut right) = (0, 0);
    for (round, size) in (0..4 * 3 * 7).map(|round| (round, 2 + round % 7)) {
        let alphabet = Vec::from_iter(alphabets[round % 4].split(' '));
        let (job, plain) =
            [(Job::Tower, FaceOrder::TOWER), (Job::Repaint, FaceOrder::REPAINT)][rng.usize(..4) / 3];
        // Later puzzles have the same colours, or all others.
        let shift = 8 * rng.usize(..2);
        let mut puzzle = |number: usize| -> Vec<Faces<&str>> {
            let label = |rng: &mut Rng| alphabet[(number * shift + rng.usize(..size)) % 16];
            (0..size).map(|_| Faces([(); 6].map(|()| label(&mut rng)))).collect()
        };
        let puzzles = Vec::from_iter((0..1 + round / 28).map(&mut puzzle));
        let seed = rng.u64(..);
        let written = Vec::from_iter(puzzles.iter().enumerate().map(|(number, puzzle)| {
            [tricky_layouts(puzzle, plain, number), layouts(puzzle, plain, &mut Rng::with_seed(seed))]
                .concat()
        }));
        for layout in 0..written.iter().map(Vec::len).min().unwrap() {
            for above in ["\n", "# the next one\n", "Puzzle N\n", "\nPuzzle N:\n", "\nSet number N\n"] {
                let is_of_nets = |text: &str| text.starts_with(' ') && text.contains("\n\n");
                if above == "\n" && puzzles.len() > 1 && (layout == 11 || is_of_nets(&written[0][layout])) {
                    // A blank line already stands between any two of these cubes.
                    continue;
                }
                let part = |(number, texts): (usize, &Vec<String>)| {
                    above.replace('N', &(number + 1).to_string()) + texts[layout].trim_end() + "\n"
                };
                let text: String = written.iter().enumerate().map(part).collect();
                let mut datasets = Datasets::of(job, text.as_bytes(), Options::new());
                let read: Result<Vec<_>, _> = datasets.by_ref().collect();
                let is_right =
                    read.as_ref().is_ok_and(|read| read.iter().map(labelled).eq(puzzles.iter().cloned()));
                assert!(
                    is_right || read.is_err() || !datasets.take_warnings().is_empty(),
                    "{job:?} misreads\n{text}"
                );
                (files, right) = (files + 1, right + usize::from(is_right));
            }
        }
    }
    assert!(4 * right > 3 * files, "only {right} of {files} are read rightly");
}

#[test]
fn each_job_divides_at_what_the_rules_say() {
    let (a, b) = ("a a a a b b\nb b b b a a\n", "c c c c d d\nd d d d c c\n");
    let net = "  a\nb a b a\n  b\n";
    let nets = format!("{net}\n{net}");
    for (text, as_towers, otherwise) in [
        (format!("{a}\n{b}"), &[2, 2][..], &[4][..]),
        (format!("{a}# more\n{a}"), &[2, 2], &[4]),
        (format!("Monday's set\n{a}Tuesday's set\n{a}"), &[2, 2], &[2, 2]),
        (format!("Puzzle 1\n{a}a b a b a b\nPuzzle 2\nc a b d e f\n"), &[3, 1], &[3, 1]),
        (format!("{a}{WORDS}\n{}", b.replace(' ', ",")), &[2, 2], &[2, 2]),
        (format!("{}\n{}", a.replace('\n', "\n\n"), a.replace('\n', "\n\n")), &[2, 2], &[4]),
        (format!("{nets}# the next\n{nets}"), &[2, 2], &[4]),
        (format!("First set\n{nets}Second set\n{nets}"), &[2, 2], &[2, 2]),
        (format!("Puzzle 1: easy\n{a}\nMutando\n{a}"), &[2, 2], &[2, 2]),
        (format!("2\n{nets}\n1\n{net}"), &[2, 1], &[2, 1]),
        (format!("{a}\na c c c d d\nd d d d c c\n"), &[4], &[4]),
    ] {
        for (job, expected) in [(Job::Tower, as_towers), (Job::Repaint, otherwise), (Job::Arrange, otherwise)]
        {
            let (found, warnings) = sizes(job, &text, Options::new());
            assert!(
                found.iter().flatten().eq(expected) && !found.contains(&None),
                "{job:?}: {found:?}\n{text}"
            );
            let is_pooled = matches!(warnings[..], [Warning::Pooled { .. }]);
            assert!(
                if expected.len() == 1 { is_pooled } else { warnings.is_empty() },
                "{warnings:?}\n{text}"
            );
        }
        if !text.starts_with('2') {
            for several in [false, true] {
                let (found, warnings) = sizes(Job::Repaint, &text, Options::new().several(several));
                assert!(found.len() == 1 + usize::from(several) && warnings.is_empty(), "{found:?}\n{text}");
            }
        }
    }
}

#[test]
fn a_first_row_that_may_be_a_header_is_doubted_until_it_is_settled() {
    let words = "a,a,b,b,c,c\nc,c,a,b,a,b\n";
    for (text, cubes, is_doubted) in [
        (format!("0,1,2,3,4,5\n{words}"), 2, false),
        (format!("haut,bas,devant,derrière,gauche,droite\n{words}"), 3, true),
        ("0,1,2,3,4,5\n0,0,1,1,2,2\n2,2,0,1,0,1\n".into(), 3, true),
        ("[[top,bottom,front,back,left,right],\n[a,a,b,b,c,c],[a,b,c,a,b,c]]".into(), 2, false),
        ("[[u,v,w,x,y,z],\n[a,a,b,b,c,c],[a,b,c,a,b,c]]".into(), 3, true),
        ("1 2 3 4 5 6\n7 7 8 8 9 9\n9 9 7 8 7 8\n".into(), 2, true),
        ("1 2 3 4 5 6\n6 5 4 3 2 1\n2 1 3 4 5 6\n".into(), 3, false),
        ("U D F B L R\nF B U D L R\nU U D D L R\n".into(), 2, true),
    ] {
        let (found, warnings) = sizes(Job::Repaint, &text, Options::new());
        assert_eq!(found, [Some(cubes)], "{text}");
        assert_eq!(
            Vec::from_iter(warnings.iter().map(Warning::line)),
            Vec::from_iter(is_doubted.then_some(Some(1)))
        );
        for (header, cubes) in [(true, 2), (false, 3)] {
            assert_eq!(
                sizes(Job::Repaint, &text, Options::new().header(header)),
                (vec![Some(cubes)], vec![]),
                "{text}"
            );
        }
    }
}

#[test]
fn headings_that_count_are_not_taken_for_a_die_in_silence() {
    for (header, kinds, warnings) in
        [("V1,V2,V3,V4,V5,V6", 1, 0), ("0,1,2,3,4,5", 2, 1), ("0 1 2 3 4 5", 2, 0)]
    {
        let dice =
            cubewright::read::dice(format!("3\n{header}\n1,2,3,4,5,6\n").as_bytes(), true, Options::new())
                .unwrap();
        assert_eq!((dice.kinds.len(), dice.warnings.len()), (kinds, warnings), "{header}");
    }
}

#[test]
fn a_named_cube_whose_labels_count_is_not_dropped_as_a_header() {
    let (found, _) = sizes(Job::Repaint, "A,1,2,3,4,5,6\nB,1,1,2,2,3,3\nC,4,4,5,5,6,6\n", Options::new());
    assert_eq!(found, [Some(3)]);
    let (_, warnings) = sizes(Job::Repaint, "A,1,2,3,4,5,6\nB,7,7,8,8,9,9\nC,9,9,8,8,7,7\n", Options::new());
    assert!(matches!(warnings[..], [Warning::MayBeCube { line: 1, .. }]), "{warnings:?}");
    let dice = cubewright::read::dice(&b"2\nred,1,2,3,4,5,6\nblue,9,9,9,9,9,9\n"[..], true, Options::new());
    assert_eq!(dice.unwrap().kinds.len(), 2);
}

#[test]
fn colour_codes_in_a_cell_are_warned_of() {
    let (_, warnings) =
        sizes(Job::Repaint, &format!("{WORDS}\n\x1b[31ma\x1b[0m,a,a,b,b,b\n"), Options::new());
    assert!(matches!(warnings[..], [Warning::ColourCodes { line: 2, .. }]), "{warnings:?}");
}

#[test]
fn a_bad_line_spoils_only_its_own_puzzle() {
    let good = r#"[["a","a","a","b","b","b"],["a","b","a","b","a","b"]]"#;
    let row = |puzzle| format!("{puzzle},a,a,a,b,b,b\n").repeat(2);
    for text in [
        format!("{good}\n[[\"a\", \"b\"]]\n{good}\n"),
        format!("{good}\n{}\n{good}\n", &good[..31]),
        format!("{good}\nnull\n{good}\n"),
        format!("puzzle,{WORDS}\n{}2,a,a,,b,b,b\n{}{}", row(1), row(2), row(3)),
    ] {
        assert_eq!(
            sizes(Job::Tower, &text, Options::new().keep_going(true)).0,
            [Some(2), None, Some(2)],
            "{text}"
        );
    }
}

#[test]
fn puzzles_between_gaps_are_answered_before_the_input_ends() {
    struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);
    impl std::io::Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            Ok(buffer.iter_mut().zip(&mut self.0).map(|(place, byte)| *place = byte).count())
        }
    }
    let input = Endless("a a a a b b\nb b b c a a\nc c c c c c\n\n".bytes().cycle());
    let towers = Vec::from_iter(Datasets::tower(input, Options::new()).take(1000).map(Result::unwrap));
    assert!(towers[0].len() == 3 && towers.iter().all(|tower| *tower == towers[0]));
}

#[cfg(feature = "cli")]
mod through_the_tool {
    use crate::common::{answer, run};

    #[test]
    fn what_any_command_prints_every_job_reads_back_alone_and_after_cat() {
        let printed = [
            answer("catalogue mutando", ""),
            answer("catalogue instant-insanity", ""),
            answer("design --seed 1 --cubes 5", ""),
            answer("design --seed 2 --puzzles 2", ""),
            answer("cubes samples/schossow-1900.in --show", ""),
        ];
        let faces = |table: String| {
            Vec::from_iter(table.lines().skip(1).map(|row| row.split_once(',').unwrap().1.to_owned()))
        };
        let read = |options: &str, text: &str| faces(answer(&format!("cubes {options}"), text));
        for (first, second) in
            printed.iter().flat_map(|first| printed.iter().map(move |second| (first, second)))
        {
            let (both, expected) = (format!("{first}{second}"), [read("", first), read("", second)].concat());
            for options in ["", "--as repaint --puzzles many", "--as arrange --puzzles many"] {
                assert_eq!(read(options, &both), expected, "{options}\n{both}");
            }
        }
        for (command, input) in [
            ("generate tower-balanced 5 --puzzles 2", ""),
            ("generate repaint-judge 3", ""),
            ("design --seed 1 --json", ""),
            ("tower --all", &*printed[0]),
            ("arrange --box 2x2x1 --sides uniform --ends uniform --all", &*printed[0]),
        ] {
            let text = answer(command, input);
            assert_eq!(
                read("--as repaint", &text.repeat(2)),
                [read("--as repaint", &text), read("--as repaint", &text)].concat()
            );
        }
    }

    #[test]
    fn a_message_points_to_cubes_as_its_own_job_reads_them() {
        let twice = "aaaabb\nbbbbaa\n\naaaabb\nbbbbaa\n";
        assert!(run("repaint", twice).err.contains("`cubewright cubes FILE --as repaint --show`"));
        assert!(run("tower", "a b c").err.contains("`cubewright cubes FILE --show`"));
        assert!(run("cubes", "600\n").err.contains("--as repaint"));
    }

    #[test]
    fn the_table_keeps_any_labels() {
        let input = r##"[["sky blue", "a,b", "# x", "say \"hi\"", "'q'", "빨강"], ["front", "right", "back", "left", "top", "bottom"]]"##;
        let table = answer("cubes", input);
        let again = run("cubes", &table);
        assert!(
            table.lines().count() == 3 && again.out == table && again.err.is_empty(),
            "{table}{}",
            again.err
        );
        assert_eq!(answer("repaint --json", &table), answer("repaint --json", format!("# FRBLUD\n{input}")));
    }

    #[test]
    fn show_says_how_the_input_was_read() {
        let input = "My two\n# top bottom front back left right\naaaabb\nbbbbaa\n\nccccdd\nddddcc\n";
        insta::assert_snapshot!("show", answer("cubes --show", input));
    }

    #[test]
    fn a_result_is_verified_as_its_input_was_read() {
        let folder = tempfile::tempdir().unwrap();
        let (input, path) = ("aaaabb\nbbbbaa\n\nccccdd\nddddcc\n", folder.path().join("result"));
        std::fs::write(&path, answer("tower --json --puzzles one", input)).unwrap();
        answer(&format!("verify - {} --complete", path.display()), input);
        // An earlier release read them as one, and recorded nothing.
        std::fs::write(&path, answer("tower --json", input.replace("\n\n", "\n"))).unwrap();
        assert_eq!(run(&format!("verify - {}", path.display()), input).code, 1);
        answer(&format!("verify - {} --complete --puzzles one", path.display()), input);
    }

    #[test]
    fn same_names_the_order_in_which_the_cubes_are_a_published_puzzle() {
        let in_pairs = "RGRRBY\nYBGGRB\nGYRBRY\nRGYBGY\n";
        let ran = run("same", in_pairs);
        assert!(
            ran.out == "different\n" && ran.err.contains("FBRLUD these are the cubes of `instant-insanity`"),
            "{}",
            ran.err
        );
        assert_eq!(run("same --faces FRBLUD", in_pairs).err, "");
    }
}
