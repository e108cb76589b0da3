//! The reader never guesses: an input gives the clean cubes, or a refusal whose advice does.

use crate::layouts::{Puzzle, labelled, layouts};
use cubewright_core::{Error, Face, FaceOrder, Faces, Job, Remedy};
use cubewright_read as read;
use cubewright_read::{Datasets, Options};
use fastrand::Rng;

const WORDS: &str = "front,right,back,left,top,bottom";

/// The datasets' sizes, with `None` for a refusal.
fn sizes(job: Job, text: &str, options: Options) -> Vec<Option<usize>> {
    Datasets::of(job, text.as_bytes(), options).map(|cubes| Some(cubes.ok()?.len())).collect()
}

#[track_caller]
fn refusal(job: Job, text: &str) -> Error {
    let error = Datasets::of(job, text.as_bytes(), Options::new()).find_map(Result::err);
    error.unwrap_or_else(|| panic!("{job:?} accepts\n{text}"))
}

/// A text, and what its author knows of it that the reader may have to ask.
#[derive(Clone)]
struct Written {
    text: String,
    order: FaceOrder,
    has_header: bool,
    /// The text after the edit that a refusal of it asks for.
    edited: Option<String>,
    encoding: &'static encoding_rs::Encoding,
}

impl Written {
    fn new(text: String, order: FaceOrder) -> Written {
        Written { text, order, has_header: false, edited: None, encoding: encoding_rs::UTF_8 }
    }

    fn headed(text: String, order: FaceOrder) -> Written {
        Written { has_header: true, ..Written::new(text, order) }
    }

    /// Reads it, doing what each refusal says. Also gives how many there were.
    fn read(mut self, job: Job, is_several: bool) -> Result<(Vec<cubewright_core::Cubes>, usize), Error> {
        let mut options = Options::new();
        for refusals in 0.. {
            let bytes = self.encoding.encode(&self.text).0;
            let error = match Datasets::of(job, &bytes[..], options).collect() {
                Ok(read) => return Ok((read, refusals)),
                Err(error) => error,
            };
            let advised = match error.remedy() {
                Some(Remedy::SettlePuzzles) => options.several(is_several),
                Some(Remedy::SettleHeader) => options.header(self.has_header),
                Some(Remedy::SettleHeaderAndOrder) if self.has_header => {
                    options.header(true).faces(self.order)
                }
                Some(Remedy::SettleHeaderAndOrder) => options.header(false),
                Some(
                    Remedy::SetOrder
                    | Remedy::ChooseOrder(..)
                    | Remedy::ChoosePublished(_)
                    | Remedy::ChoosePairsOr(_),
                ) => options.faces(self.order),
                Some(Remedy::SetEncoding) => {
                    options.encoding(self.encoding.name().parse::<read::Encoding>().unwrap())
                }
                _ if self.edited.is_some() => {
                    self.text = self.edited.take().unwrap();
                    continue;
                }
                Some(Remedy::AsTyped) => options.as_typed(true),
                Some(Remedy::WritePlainly(_)) if self.text.contains("\nSet number") => {
                    self.text = self.text.replace("\nSet number", "\n# Set number");
                    continue;
                }
                remedy
                    if refusals < 9
                        && (matches!(remedy, Some(Remedy::WritePlainly(_)))
                            || error.to_string().contains("`# `")) =>
                {
                    let commented = |(number, line)| {
                        format!("{}{line}\n", if error.line() == Some(number) { "# " } else { "" })
                    };
                    self.text = (1..).zip(self.text.lines()).map(commented).collect();
                    continue;
                }
                _ => options,
            };
            if advised == options {
                return Err(error);
            }
            options = advised;
        }
        unreachable!("each option is set only once")
    }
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
        if is_cross {
            vec![lone(u), [l, f, r, String::new()], lone(d), lone(b)]
        } else {
            vec![lone(u), [l, f, r, b], lone(d)]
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
fn tricky_layouts(puzzle: &Puzzle, plain: FaceOrder, number: usize) -> Vec<Written> {
    let commas = rows(puzzle, plain, |_, cube| cube.join(","));
    let named = rows(puzzle, FaceOrder::TOWER, |_, cube| cube.join(","));
    let column =
        |face: Face| format!("{:?}: {:?}", face.name(), Vec::from_iter(puzzle.iter().map(|cube| cube[face])));
    let headed = [
        format!("0,1,2,3,4,5\n{commas}"),
        format!("V1,V2,V3,V4,V5,V6\n{commas}"),
        format!(",0,1,2,3,4,5\n{}", rows(puzzle, plain, |at, cube| format!("{at},{}", cube.join(",")))),
        format!("face 1 face 2 face 3 face 4 face 5 face 6\n{}", commas.replace(',', " ")),
        format!("vorne,rechts,hinten,links,oben,unten\n{commas}"),
        format!("south,east,north,west,top,bottom\n{named}"),
        format!("S E N W top bottom\n{}", named.replace(',', " ")),
        format!("{WORDS}\n{named}"),
        format!("F,R,B,L,U,D\n{named}"),
    ];
    let mut texts = vec![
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
    let headed = headed.into_iter().map(|text| Written::headed(text, plain));
    headed.chain(texts.into_iter().map(|text| Written::new(text, plain))).collect()
}

/// One puzzle as people write it when they do not think of a program's reading it.
fn careless_layouts(puzzle: &Puzzle, plain: FaceOrder) -> Vec<Written> {
    let other: FaceOrder = "UDFBLR".parse().unwrap();
    let joined = |order, between: &str| rows(puzzle, order, |_, cube| cube.join(between));
    let numbered =
        |order, after: &str| rows(puzzle, order, |at, cube| format!("{},{}{after}", at + 1, cube.join(",")));
    let (spaced, commas, own) = (joined(other, " "), joined(other, ","), joined(plain, " "));
    let table = format!("cube,{WORDS}\n{}", numbered(FaceOrder::TOWER, ""));
    let first = FaceOrder::TOWER.list(&puzzle[0]);
    let mut written = Vec::new();
    for text in [
        format!("상,하,전,후,좌,우\n{commas}"),
        format!("위쪽 아래쪽 앞면 뒷면 왼쪽 오른쪽\n{spaced}"),
        format!("topColor,bottomColor,frontColor,backColor,leftColor,rightColor\n{commas}"),
        format!(
            "Colour on top,Colour on bottom,Colour on front,Colour on back,Colour on left,Colour on right\n{commas}"
        ),
        format!("oben,unten,vorne,hinten,links,rechts\n{commas}"),
        format!("Würfel,oben,unten,vorne,hinten,links,rechts\n{}", numbered(other, "")),
        format!("# oben, unten, vorne, hinten, links, rechts\n{spaced}"),
        format!("haut bas avant arrière gauche droite\n{}\n{spaced}", puzzle.len()),
        format!("Each row gives a cube's top, bottom, front, back, left and right.\n{spaced}"),
        format!("My cubes\nFrom left to right they are top, bottom, front, back, left, right\n{commas}"),
        format!("# Faces: top, bottom,\n# front, back, left, right\n{spaced}"),
        format!("# T B F B L R\n{spaced}"),
        format!("{spaced}# top, bottom, front, back, left, right\n"),
        format!("{}\n{spaced}\n# top, bottom, front, back, left, right\n", puzzle.len()),
        format!(
            "cubes = [  # top, bottom, front, back, left, right\n{}]",
            rows(puzzle, other, |_, cube| format!("{cube:?},"))
        ),
    ] {
        written.push(Written::headed(text, other));
    }
    written.push(Written {
        encoding: encoding_rs::EUC_KR,
        ..Written::headed(format!("상,하,전,후,좌,우\n{commas}"), other)
    });
    for text in [
        rows(puzzle, plain, |_, cube| cube.join(", ") + "."),
        rows(puzzle, plain, |_, cube| cube.join(" ") + ";"),
        rows(puzzle, other, |_, cube| {
            let faces = other.faces().map(Face::name).into_iter().zip(cube);
            Vec::from_iter(faces.map(|(face, label)| format!("{face} ({label})"))).join(", ")
        }),
        format!("My four cubes from the attic\n{own}# the top one is chipped\n"),
        format!("cube,{WORDS},grams,note\n{}", numbered(FaceOrder::TOWER, ",1967,wood")),
        format!("set,{WORDS}\n{}", rows(puzzle, FaceOrder::TOWER, |_, cube| format!("A,{}", cube.join(",")))),
        own.chars()
            .map(|c| if c.is_ascii_alphanumeric() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c })
            .collect(),
    ] {
        written.push(Written::new(text, plain));
    }
    for (text, edited) in [
        (format!("{table}Total,4,4,4,4,4,4\n"), &table),
        (format!("{table}# 9,{}\n", first.join(",")), &table),
        (format!("{table}9 {},,,,,,\n", first.join(" ")), &table),
        (format!("{own}#{}\n", first.join(" ")), &own),
        (format!("cube,{WORDS},note\n{}", numbered(FaceOrder::TOWER, ",\"")), &table),
    ] {
        written.push(Written { edited: Some(edited.clone()), ..Written::new(text, plain) });
    }
    written
}

const ALPHABETS: [&str; 4] = [
    "R G B Y W K O P C M T S A E H J",
    "red green blue yellow white black orange purple cyan tan plum teal gold pink grey lime",
    "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15",
    "U D F B L R N S E W T X Y Z A C",
];

/// Fails unless it is read rightly, at once or after what its refusals say. True if that was at once.
#[track_caller]
fn comes_out_clean(written: Written, job: Job, puzzles: &[Vec<Faces<&str>>]) -> bool {
    let text = written.text.clone();
    let (read, refusals) =
        written.read(job, puzzles.len() > 1).unwrap_or_else(|error| panic!("{job:?}: {error}\n{text}"));
    assert_eq!(Vec::from_iter(read.iter().map(labelled)), puzzles, "{job:?} misreads\n{text}");
    refusals == 0
}

#[test]
fn a_careless_file_gives_the_clean_cubes_at_once_or_after_its_refusals_advice() {
    let mut rng = Rng::with_seed(4);
    for round in 0..120 {
        let (alphabet, size) = (Vec::from_iter(ALPHABETS[round % 3].split(' ')), 2 + round % 7);
        let (job, plain) =
            [(Job::Tower, FaceOrder::TOWER), (Job::Repaint, FaceOrder::REPAINT)][rng.usize(..2)];
        let puzzle = Vec::from_iter((0..size).map(|_| Faces([(); 6].map(|()| alphabet[rng.usize(..size)]))));
        for written in careless_layouts(&puzzle, plain) {
            comes_out_clean(written, job, std::slice::from_ref(&puzzle));
        }
    }
}

#[test]
fn puzzles_in_any_layout_give_the_clean_cubes_at_once_or_after_their_refusals_advice() {
    let mut rng = Rng::with_seed(3);
    let (mut files, mut right) = (0, 0);
    for (round, size) in (0..4 * 3 * 7).map(|round| (round, 2 + round % 7)) {
        let alphabet = Vec::from_iter(ALPHABETS[round % 4].split(' '));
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
            let usual = layouts(puzzle, plain, &mut Rng::with_seed(seed));
            [
                tricky_layouts(puzzle, plain, number),
                usual.into_iter().map(|text| Written::new(text, plain)).collect(),
            ]
            .concat()
        }));
        for layout in 0..written.iter().map(Vec::len).min().unwrap() {
            for above in ["\n", "# the next one\n", "Puzzle N\n", "\nPuzzle N:\n", "\nSet number N\n"] {
                let is_of_nets = |text: &str| text.starts_with(' ') && text.contains("\n\n");
                if above == "\n"
                    && puzzles.len() > 1
                    && (layout == 11 || is_of_nets(&written[0][layout].text))
                {
                    // A blank line already stands between any two of these cubes.
                    continue;
                }
                let starts_with_count =
                    |text: &str| text.lines().next().unwrap().trim().parse::<u8>().is_ok();
                if is_of_nets(&written[0][layout].text) && starts_with_count(&written[0][layout].text) {
                    // A net of digits with no blanks is refused, as its top face is a count of cubes.
                    continue;
                }
                let part = |(number, texts): (usize, &Vec<Written>)| {
                    above.replace('N', &(number + 1).to_string()) + texts[layout].text.trim_end() + "\n"
                };
                let text: String = written.iter().enumerate().map(part).collect();
                let is_right = comes_out_clean(Written { text, ..written[0][layout].clone() }, job, &puzzles);
                (files, right) = (files + 1, right + usize::from(is_right));
            }
        }
    }
    assert!(4 * right > 3 * files, "only {right} of {files} are read at once");
}

#[test]
fn each_job_divides_at_what_the_rules_say() {
    let (a, b) = ("a a a a b b\nb b b b a a\n", "c c c c d d\nd d d d c c\n");
    let net = "  a\nb a b a\n  b\n";
    let nets = format!("{net}\n{net}");
    let asks = &[][..];
    for (text, as_towers, otherwise) in [
        (format!("{a}\n{b}"), &[2, 2][..], asks),
        (format!("{a}# more\n{a}"), &[2, 2], asks),
        (format!("Monday's set\n{a}Tuesday's set\n{a}"), &[2, 2], &[2, 2]),
        (format!("Puzzle 1\n{a}a b a b a b\nPuzzle 2\nc a b d e f\n"), &[3, 1], &[3, 1]),
        (format!("{a}{WORDS}\n{}", b.replace(' ', ",")), &[2, 2], &[2, 2]),
        (format!("{}\n{}", a.replace('\n', "\n\n"), a.replace('\n', "\n\n")), &[2, 2], asks),
        (format!("{nets}# the next\n{nets}"), &[2, 2], asks),
        (format!("First set\n{nets}Second set\n{nets}"), &[2, 2], &[2, 2]),
        (format!("Puzzle 1: easy\n{a}\nMutando\n{a}"), &[2, 2], &[2, 2]),
        (format!("2\n{nets}\n1\n{net}"), &[2, 1], &[2, 1]),
        (format!("{a}\na c c c d d\nd d d d c c\n"), &[4], asks),
        (format!("{a}\na c c c d d\nd d d d e e\n"), asks, asks),
        ("a b c a b c\n".repeat(2) + "\n" + &"a b c a b c\n".repeat(2), asks, asks),
    ] {
        for (job, expected) in [(Job::Tower, as_towers), (Job::Repaint, otherwise), (Job::Arrange, otherwise)]
        {
            if expected.is_empty() {
                assert_eq!(refusal(job, &text).remedy(), Some(Remedy::SettlePuzzles), "{job:?}\n{text}");
            } else {
                let found = sizes(job, &text, Options::new());
                assert!(
                    found.iter().copied().eq(expected.iter().copied().map(Some)),
                    "{job:?}: {found:?}\n{text}"
                );
            }
        }
        if !text.starts_with('2') {
            for several in [false, true] {
                let found = sizes(Job::Repaint, &text, Options::new().several(several));
                assert!(
                    found.len() == 1 + usize::from(several) && !found.contains(&None),
                    "{found:?}\n{text}"
                );
            }
        }
    }
}

#[test]
fn a_first_row_that_may_be_a_header_is_refused_until_it_is_settled() {
    let words = "a,a,b,b,c,c\nc,c,a,b,a,b\n";
    for (text, cubes) in [
        (format!("0,1,2,3,4,5\n{words}"), Some(2)),
        (format!("haut,bas,devant,derrière,gauche,droite\n{words}"), None),
        ("O U V H L R\nR R G G B B\nG G R B R B\n".into(), None),
        ("F B L R T B\nR R G G B B\nG G R B R B\n".into(), None),
        ("0,1,2,3,4,5\n0,0,1,1,2,2\n2,2,0,1,0,1\n".into(), None),
        ("[[top,bottom,front,back,left,right],\n[a,a,b,b,c,c],[a,b,c,a,b,c]]".into(), Some(2)),
        ("[[u,v,w,x,y,z],\n[a,a,b,b,c,c],[a,b,c,a,b,c]]".into(), None),
        ("1 2 3 4 5 6\n7 7 8 8 9 9\n9 9 7 8 7 8\n".into(), None),
        ("1 2 3 4 5 6\n6 5 4 3 2 1\n2 1 3 4 5 6\n".into(), Some(3)),
        ("U D F B L R\nF B U D L R\nU U D D L R\n".into(), None),
        (format!("red,tan,blue,pink,gold,teal\n{words}"), Some(3)),
    ] {
        assert_eq!(sizes(Job::Repaint, &text, Options::new()), [cubes], "{text}");
        assert!(cubes.is_some() || refusal(Job::Repaint, &text).line() == Some(1), "{text}");
        let order = "UDFBLR".parse::<FaceOrder>().unwrap();
        assert_eq!(sizes(Job::Repaint, &text, Options::new().header(true).faces(order)), [Some(2)], "{text}");
        assert_eq!(sizes(Job::Repaint, &text, Options::new().header(false)), [Some(3)], "{text}");
    }
    let foreign = format!("haut,bas,devant,derrière,gauche,droite\n{words}");
    let error = Datasets::tower(foreign.as_bytes(), Options::new().header(true)).only().unwrap_err();
    assert_eq!(error.remedy(), Some(Remedy::SetOrder));
}

#[test]
fn a_header_or_a_row_of_totals_is_never_taken_for_a_die() {
    let kinds = |rows: &str| {
        let dice = read::dice(format!("3\n{rows}\n").as_bytes(), true, Options::new());
        dice.map(|dice| dice.kinds.len()).map_err(|error| error.line())
    };
    assert_eq!(kinds("V1,V2,V3,V4,V5,V6\n1,2,3,4,5,6"), Ok(1));
    assert_eq!(kinds("0,1,2,3,4,5\n1,2,3,4,5,6"), Err(Some(2)));
    assert_eq!(kinds("0 1 2 3 4 5\n1,2,3,4,5,6"), Ok(2));
    assert_eq!(kinds("1 2 3 4 5 6\n2 2 2 2 2 2\n3 4 5 6 7 8"), Err(Some(4)));
    assert_eq!(kinds("1 1 1 1 1 1\n2 2 2 2 2 2\n3 3 3 3 3 3"), Ok(3));
    assert_eq!(kinds("1 2 3 4 5 6\n# top bottom front back left right"), Err(Some(3)));
    assert_eq!(kinds("red,1,2,3,4,5,6\nblue,9,9,9,9,9,9"), Ok(2));
}

#[test]
fn a_named_cube_whose_labels_count_is_not_dropped_as_a_header() {
    assert_eq!(
        sizes(Job::Repaint, "A,1,2,3,4,5,6\nB,1,1,2,2,3,3\nC,4,4,5,5,6,6\n", Options::new()),
        [Some(3)]
    );
    let error = refusal(Job::Repaint, "A,1,2,3,4,5,6\nB,7,7,8,8,9,9\nC,9,9,8,8,7,7\n");
    assert_eq!((error.line(), error.remedy()), (Some(1), Some(Remedy::SettleHeader)));
}

#[test]
fn a_doubtful_label_is_refused_at_its_line_unless_it_is_counted_or_taken_as_typed() {
    for (first, second, colours) in [
        ("yellow red red red yellow red", "red red yelow red red red", 3),
        ("yellow red red red yellow red", "red red yellwo red red red", 3),
        ("빨강 파랑 빨강 파랑 빨강 파랑", "빨강 빨깡 빨강 파랑 빨강 파랑", 3),
        ("R G B R G B", "R G b R G B", 4),
        ("R G B R G B", "R G ? R G B", 4),
        ("R G B R G B", "- - - - - -", 4),
        ("R G B R G B", "R G ?? R G B", 4),
        ("R G B R G B", "4 4 4 4 4 4", 4),
        ("R G B R G B", "Exported yesterday using Puzzle Helper Lite", 9),
    ] {
        let text = format!("{first}\n{first}\n{second}\n{first}\n");
        for job in [Job::Tower, Job::Repaint] {
            assert_eq!(refusal(job, &format!("# mine\n\n{text}")).line(), Some(5), "{text}");
            for (text, options) in
                [(format!("4\n{text}"), Options::new()), (text.clone(), Options::new().as_typed(true))]
            {
                let cubes = Datasets::of(job, text.as_bytes(), options).only().unwrap();
                assert_eq!((cubes.len(), cubes.colours().len()), (4, colours), "{text}");
            }
        }
    }
    let lost = Datasets::of(Job::Repair, &b"R G B R G B\n- - - - - -\n"[..], Options::new()).only().unwrap();
    assert_eq!(labelled(&lost)[1], Faces(["?"; 6]));
    assert_eq!(refusal(Job::Repaint, &format!("{WORDS}\n\x1b[31ma\x1b[0m,a,a,b,b,b\n")).line(), Some(2));
}

#[test]
fn what_typing_adds_to_a_label_makes_no_other_colour() {
    for text in [
        "R G B R G B\nr g b b g r\nR R G G B B",
        "R g b r g b\nG g b b g r\nR r g g b b",
        "Red green Blue RED Green blue\nred red Green green BLUE Blue",
        "1 2 3 1.0 2.0 3.00\n１ ２ ３ 1 2 3.",
        "=1+1 a b =1+1 a b",
        "front,right,back,left,top,bottom\n'=1+1,a,b,\"'=1+1\",=1+1,b;",
    ] {
        assert_eq!(
            read::tower(text).unwrap_or_else(|error| panic!("{text}\n{error}")).colours().len(),
            3,
            "{text}"
        );
    }
}

#[test]
fn a_puzzles_number_is_one_however_it_is_typed_and_is_in_its_first_row() {
    let table = |numbers: [&str; 3]| {
        format!("puzzle,{WORDS}\n{}", numbers.map(|number| format!("{number},a,b,c,a,b,c\n")).concat())
    };
    for numbers in [["１", "1", "1.0"], ["1", "", ""], ["", "", ""]] {
        assert_eq!(sizes(Job::Tower, &table(numbers), Options::new()), [Some(3)]);
    }
    assert_eq!(refusal(Job::Tower, &table(["", "1", "1"])).line(), Some(3));
}

#[test]
fn a_column_that_may_count_cubes_is_refused_in_every_layout() {
    let faces = r#""front": "a", "right": "b", "back": "c", "left": "a", "top": "b", "bottom": "c""#;
    for text in [
        format!("{WORDS},qty\na,b,c,a,b,c,N\n"),
        format!("{} count\na b c a b c N\n", WORDS.replace(',', " ")),
        format!("number of copies,{WORDS}\nN,a,b,c,a,b,c\n"),
        format!("[{{{faces}, \"count\": N}}]"),
        "front: a\nright: b\nback: c\nleft: a\ntop: b\nbottom: c\nquantity: N\n".into(),
    ] {
        assert!(refusal(Job::Repaint, &text.replace('N', "3")).cause().contains("how many"), "{text}");
        assert_eq!(sizes(Job::Repaint, &text.replace('N', "1"), Options::new()), [Some(1)], "{text}");
    }
    let records = format!("[{{\"set\": 1, {faces}}}, {{\"set\": 1, {faces}}}, {{\"set\": 2, {faces}}}]");
    assert_eq!(sizes(Job::Repaint, &records, Options::new()), [Some(2), Some(1)]);
}

#[test]
fn a_contests_input_is_never_refused() {
    // Instant Insanity in pairs, and words that are slips of each other, faces' names, totals or a header.
    assert_eq!(sizes(Job::Tower, "RGRRBY\nYBGGRB\nGYRBRY\nRGYBGY\n", Options::new()), [Some(4)]);
    let words = Vec::from_iter(
        "top bottom front back left right white whie total u d f b l r t top-color set cube x".split(' '),
    );
    let mut rng = Rng::with_seed(6);
    for _ in 0..3000 {
        let mut cube = |_| {
            let mut labels = words[..[6, 8, words.len()][rng.usize(..3)]].to_vec();
            rng.shuffle(&mut labels);
            labels[..6].join(" ") + "\n"
        };
        let text = [1, 4, 2]
            .map(|cubes| format!("{cubes}\n{}", String::from_iter((0..cubes).map(&mut cube))))
            .concat()
            + "0\n";
        let read = |options| Vec::from_iter(Datasets::repaint(text.as_bytes(), options).map(Result::unwrap));
        assert_eq!(read(Options::new()), read(Options::new().strict(true)), "{text}");
        let letters = String::from_iter(
            (0..28).map(|at| if at % 7 == 6 { '\n' } else { ['R', 'G', 'B', 'Y'][rng.usize(..4)] }),
        );
        assert_eq!(sizes(Job::Tower, &letters, Options::new()), [Some(4)], "{letters}");
    }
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
            sizes(Job::Tower, &text, Options::new().keep_going(true)),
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
