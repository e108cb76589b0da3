//! Files as spreadsheets, editors and programs write them: the clean answer, or a message with the cause.

use cubewright_core::text::as_word;
use cubewright_core::{Cubes, Error, ErrorKind, FaceOrder, Remedy};
use cubewright_read as read;
use cubewright_read::{Datasets, Options};
use std::io::{self, Read};

fn cubes_text(cubes: &Cubes) -> String {
    cubes
        .faces()
        .iter()
        .map(|cube| FaceOrder::TOWER.list(&cubes.labels(cube)).map(as_word).join(" ") + "\n")
        .collect()
}

/// Each tower as lines in order `FRBLUD`.
#[track_caller]
fn read_with(text: &str, options: Options) -> Vec<String> {
    let mut datasets = Datasets::tower(text.as_bytes(), options);
    let towers =
        datasets.by_ref().map(|cubes| cubes_text(&cubes.unwrap_or_else(|error| panic!("{text}\n{error}"))));
    towers.collect()
}

#[track_caller]
fn towers(text: &str) -> Vec<String> {
    read_with(text, Options::new())
}

#[track_caller]
fn refusal(text: &str) -> Error {
    Datasets::tower(text.as_bytes(), Options::new())
        .find_map(Result::err)
        .unwrap_or_else(|| panic!("accepted {text}"))
}

const CLEAN: &str = "a b c d e f\ng h i j k l\n";

#[test]
fn other_columns_never_change_or_block_the_answer() {
    let notes = [
        "",
        "worn, chipped",
        "a;b",
        "a|b",
        "see [1]",
        "(spare)",
        "no # 3",
        "# 3",
        "#3",
        "// x",
        "5\" cube",
        "it's",
        "two\nlines",
        "a\n\n# b",
        "top: x",
        "7",
        "a\tb",
    ];
    for (delimiter, note, other) in [',', ';', '\t', '|']
        .into_iter()
        .flat_map(|d| notes.map(|n| (d, n)))
        .flat_map(|(d, n)| [(d, n, n), (d, n, ""), (d, "x", n)])
    {
        let cell = |text: &str| {
            if text.contains([delimiter, '"', '\n']) {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                text.to_owned()
            }
        };
        for column in [0, 3, 6] {
            let row = |faces: &str, note: &str| {
                let mut cells: Vec<String> = faces.split(' ').map(str::to_owned).collect();
                cells.insert(column, cell(note));
                cells.join(&delimiter.to_string()) + "\n"
            };
            let text = row("front right back left top bottom", "notes (if any)")
                + &row("a b c d e f", note)
                + &row("g h i j k l", other);
            if column == 0 && note != other && [note, other].iter().any(|note| note.starts_with(['#', '/'])) {
                assert!(refusal(&text).cause().contains("starts as a comment does"), "{text}");
                assert_eq!(read_with(&text, Options::new().as_typed(true)), [CLEAN], "{text}");
            } else {
                assert_eq!(towers(&text), [CLEAN], "{text}");
            }
        }
    }
}

#[test]
fn a_row_that_may_have_shifted_is_refused_and_one_that_cannot_have_is_read() {
    assert_eq!(towers("F,R,B,L,U,D,notes\na,b,c,d,e,f,worn, chipped\ng,h,i,j,k,l\n"), [CLEAN]);
    assert_eq!(
        towers("\"F\",\"R\",\"B\",\"L\",\"U\",\"D\",\"notes\"\n\"1\",a,b,c,d,e,f,x\n\"2\",g,h,i,j,k,l,y\n"),
        [CLEAN]
    );
    assert_eq!(refusal("name,F,R,B,L,U,D\nold, worn,a,b,c,d,e,f\n").line(), Some(2));
    assert_eq!(refusal("F,R,B,L,U,D\na,b,c,d,e,f,worn\na,b,c,d,e,f,new\n").line(), Some(2));
    assert!(
        refusal("F,R,B,L,U,D,notes\na,b,c,d,e,f,\"worn\ng,h,i,j,k,l,\n").cause().contains("never closed")
    );
    assert_eq!(refusal("F,R,B,L,U,D,notes\na,b,c,d,e,f,\"\ng,h,i,j,k,l,\"\n").line(), Some(2));
    assert_eq!(
        towers("cube,F,R,B,L,U,D,notes\n1,a,b,c,d,e,f,\n2,g,h,i,j,k,l,\n,,,,,,,end\nFrom the attic,,,,,,,\n"),
        [CLEAN]
    );
    assert_eq!(refusal("cube,F,R,B,L,U,D\n1,a,b,c,d,e,f\n2,,,,,,\n").line(), Some(3));
}

#[test]
fn drawings_and_source_code_give_the_clean_cubes() {
    for text in [
        "  e\nd a b c\n  f\n\n  k\nj g h i\n  l\n",
        "My set\n2\nCube 1:\ne\na b c d\n    f\nCube 2:\n      k\nh i j g\nl\n",
        " e\ndabc\n f\n\n k\njghi\n l\n",
        "  e         k\nd a b c   j g h i\n  f         l\n",
        ",e,,\nd,a,b,c\n,f,,\n,,,\n,k,,\nj,g,h,i\n,l,,\n",
        "    +---+\n    | e |\n+---+---+---+---+\n| d | a | b | c |\n+---+---+---+---+\n    | f |\n    +---+\n\n    | k |\n| j | g | h | i |\n    | l |\n",
        "Cube 1:\n Up: e\n Down: f\n Left: d\n Right: b\n Back: c\n Front: a\nSecond\n Up: k\n Down: l\n Left: j\n Right: h\n Back: i\n Front: g\n",
        "U=e\nD=f\nL=d\nR=b\nB=c\nF=a\n\nU=k\nD=l\nL=j\nR=h\nB=i\nF=g\n",
        "top,e\nbottom,f\nleft,d\nright,b\nback,c\nfront,a\n,\ntop,k\nbottom,l\nleft,j\nright,h\nback,i\nfront,g\n",
        "% mine\ncube(1, [a,b,c,d,e,f]).\ncube(2, [g,h,i,j,k,l]). % last\n",
        "cube(a,b,c,d,e,f).\ncube(g,h,i,j,k,l).\n",
        "char[][] cubes = {\n /* one */ {'a','b','c','d','e','f'},\n /* two,\n {'x'} */ {'g','h','i','j','k','l'}\n};\n",
        "var cubes = new[] {\n new[] {\"a\",\"b\",\"c\",\"d\",\"e\",\"f\"},\n new string[6] {\"g\",\"h\",\"i\",\"j\",\"k\",\"l\"},\n};\n",
        "string[,] cubes = new string[2, 6]\n{\n {\"a\",\"b\",\"c\",\"d\",\"e\",\"f\"},\n {\"g\",\"h\",\"i\",\"j\",\"k\",\"l\"}\n};\n",
        "var all = new List<Cube>() { new Cube(a,b,c,d,e,f), new Cube(g,h,i,j,k,l) };\n",
        "(a-c)(b-d)(e-f)\n(g-i)(h-j)(k-l)\n",
        "name,cube2,cube1\nmine,ghijkl,\"a, b, c, d, e, f\"\n",
        "Sunday puzzles,,\n,,\nname,cube1,cube2\nmine,abcdef,ghijkl\n",
        "a b c d e f | g h i j k l\n1\n",
        "# top, bottom, front, back, left, right\ne f a c d b\nk l g i j h\n",
        "2\n// order: UDFBLR\ne f a c d b\nk l g i j h\n",
    ] {
        assert_eq!(towers(text), [CLEAN], "{text}");
    }
}

#[test]
fn damaged_drawings_and_other_code_are_refused_with_the_cause() {
    for (text, line, cause) in [
        ("   e\nd a b c\n  f\n", 1, "top is not in line"),
        ("  e\nd a b c\n        f\n", 3, "bottom is not in line"),
        ("  e\nd a b c\n  f\n\n  k\nj g h\n  l\n", 5, "1, 3 and 1"),
        ("  e\nd a b c\n  f\n  k\n", 4, "only 1 line"),
        ("Up: e\nDown: f\nLeft: d\nRight: b\nBack: c\n\nFront: a\n", 1, "front face is missing"),
        ("[{Pos.ONE: a, Pos.TWO: b}]", 1, "no key in these brackets names a face"),
        ("cubes = []", 1, "brackets are empty"),
        ("name,cube1,cube2\nmine,abcdef,ghijk\n", 2, "under `cube2`"),
        (&format!("[{},]", ["RGBYRG"; 66].join(" ")), 1, "both spaces and commas"),
    ] {
        let error = refusal(text);
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{text}\n{error}");
    }
}

#[test]
fn gaps_separate_puzzles_only_when_the_whole_could_not_be_one() {
    let two = "a a a a b b\nb b b b a a\n";
    assert_eq!(towers(&format!("{two}\n{two}# next\n{two}\n")), [two; 3]);
    assert_eq!(towers(&format!("{two}\n").repeat(600)).len(), 600);
    assert_eq!(towers(&format!("{two}\nc c c c d d\nd d d d c c\n")).len(), 2);
    assert_eq!(towers(&format!("{two}\na c c c d d\nd d d d c c\n")).len(), 1);
    assert_eq!(towers(&format!("{two}\na b a b a b\n")).len(), 1);
    assert_eq!(
        towers(&format!("{two}# top bottom front back left right\n{two}"))[1],
        "a b a b a a\nb a b a b b\n"
    );
    let error = refusal(&"a b c d e f\n\n".repeat(600));
    assert!(error.line() == Some(1025) && matches!(error.kind(), ErrorKind::OverLimit { limit: 512, .. }));
}

#[test]
fn a_set_order_must_not_contradict_a_comment_or_a_header() {
    let set = Options::new().faces(FaceOrder::TOWER);
    for above in ["# top bottom front back left right", "U D F B L R"] {
        let error = Datasets::tower(format!("{above}\n{CLEAN}").as_bytes(), set).only().unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::OrderConflict { .. }));
        assert_eq!((error.line(), error.remedy()), (Some(1), Some(Remedy::UnsetOrder)));
        assert!(!error.to_string().contains("--"));
    }
}

#[test]
fn dice_may_have_zero_decimals_and_what_may_be_a_supply_is_refused() {
    let read = |text: &str| read::block(text.as_bytes(), None, Options::new());
    let clean = read("2\n1 2 3 4 5 6 x8\n").unwrap();
    assert_eq!(read("2.0\n1.0 2.0 3.00 4.0 5.0 6.0 x8.0\n").unwrap(), clean);
    assert_eq!(read("2\nF;R;D;U;L;B;supply\n1,0;2,0;3,0;4,0;5,0;6,0;8,0\n").unwrap(), clean);
    assert!(read("2\n1.000 2 3 4 5 6\n").is_err());
    for text in [
        "2\n[{\"faces\": [1,2,3,4,5,6], \"name\": \"red\", \"supplies\": 1}]",
        "2\nF,R,D,U,L,B,supplies\n1,2,3,4,5,6,1\n",
        "2\nF: 1\nR: 2\nD: 3\nU: 4\nL: 5\nB: 6\nsupplies: 1\n",
    ] {
        assert!(read(text).unwrap_err().cause().contains("`supplies`"), "{text}");
        assert_eq!(read(&text.replace("supplies", "weight")).unwrap().dice()[0].supply(), None);
    }
}

/// Fails once, and then seems to have ended.
struct FailsOnce(bool);

impl Read for FailsOnce {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        if std::mem::replace(&mut self.0, true) { Ok(0) } else { Err(io::Error::other("the disk is gone")) }
    }
}

#[test]
fn a_read_error_is_never_taken_for_the_end() {
    for before in [
        "",
        "a",
        "a b c d e f\n",
        "1\na b c d e f\n",
        "é b c d e f\n",
        &"a b c d e f\n".repeat(3000),
        &format!("1500\n{}", "a b\n".repeat(4500)),
    ] {
        let last = Datasets::repaint(before.as_bytes().chain(FailsOnce(false)), Options::new()).last();
        assert_eq!(last.unwrap().unwrap_err().kind(), ErrorKind::Io, "{before:.20}");
    }
}
