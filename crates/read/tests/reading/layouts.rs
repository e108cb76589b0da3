//! Any puzzle, written in any supported layout, reads back the same; unclear input is refused.

use cubewright_core::{Cubes, FaceOrder, Faces};
use cubewright_read::{self as read, Datasets, Options};
use fastrand::Rng;

pub type Puzzle<'a> = [Faces<&'a str>];

fn names(order: FaceOrder) -> [&'static str; 6] {
    order.faces().map(|face| face.name())
}

/// The puzzle in every layout that its labels allow. `plain` is the job's own face order.
pub fn layouts(puzzle: &Puzzle, plain: FaceOrder, rng: &mut Rng) -> Vec<String> {
    let mut faces = plain.faces();
    rng.shuffle(&mut faces);
    let any = FaceOrder::new(faces).unwrap();
    let count = puzzle.len();
    let lines = |order: FaceOrder, line: &dyn Fn(usize, [&str; 6]) -> String| -> String {
        puzzle.iter().enumerate().map(|(index, cube)| line(index + 1, order.list(cube)) + "\n").collect()
    };
    let pairs = |open: &str, within: &str, close: &str, between: &str| {
        lines(FaceOrder::PAIRS, &|_, cube| {
            cube.chunks(2)
                .map(|pair| format!("{open}{}{close}", pair.join(within)))
                .collect::<Vec<_>>()
                .join(between)
        })
    };
    let listed = |items: String| format!("[{}]", items.trim_end().replace('\n', ",\n"));
    let keyed = |quote: &str, cube: [&str; 6]| {
        names(any)
            .iter()
            .zip(cube)
            .map(|(face, label)| format!("{quote}{face}{quote}: \"{label}\""))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let mut texts = vec![
        lines(plain, &|_, cube| cube.join(",")),
        lines(plain, &|_, cube| cube.join("\t")),
        lines(plain, &|_, cube| cube.join(" ; ") + ";;") + ";;;;;\n",
        lines(plain, &|_, cube| format!("\"{}\"", cube.join("\" \""))),
        lines(plain, &|n, cube| format!("Cube {n}: {}  // a note", cube.join(", "))),
        format!("{count},,,,,\n{}0,,,,,\n", lines(plain, &|_, cube| cube.join(","))),
        format!(
            "My own set\n\ncube,{}\n{}",
            names(any).join(","),
            lines(any, &|n, cube| format!("{n},{}", cube.join(",")))
        ),
        format!(
            ";{}\n{}",
            any.faces().map(|f| f.to_string()).join(";"),
            lines(any, &|n, cube| format!("{n};{}", cube.join(";")))
        ),
        format!(
            "{},note\n{}",
            names(any).join(","),
            lines(any, &|n, cube| cube.join(",") + [",worn", ","][n % 2])
        ),
        format!(
            "| # | {} |\n|--|--|--|--|--|--|--|\n{}",
            names(any).join(" | "),
            lines(any, &|n, cube| format!("| {n} | {} |", cube.join(" | ")))
        ),
        format!(
            "# mine\ncubes = {}\n",
            listed(lines(plain, &|_, cube| format!("('{}')", cube.join("', '"))))
        ),
        format!(
            "const cubes: Cube[] = {};",
            listed(lines(any, &|_, cube| format!("{{ {} }}", keyed("", cube))))
        ),
        format!(
            "[{}]",
            listed(
                lines(any, &|_, cube| format!("{{{}}}", keyed("\"", cube).replace(", ", ",\n")))
                    .replace(",\n\"", ",\"")
            )
        ),
        format!(
            "{{\"name\": \"puzzle\", \"cubes\": {}}}",
            listed(lines(plain, &|_, cube| format!("{cube:?}")))
        )
        .replace('\n', ""),
        listed(lines(FaceOrder::PAIRS, &|_, cube| format!("{:?}", cube.chunks(2).collect::<Vec<_>>()))),
        lines(plain, &|n, cube| format!("cube{n} = [{}]", cube.join(", "))),
        pairs("(", ",", ")", " "),
        pairs("", " - ", "", ", "),
    ];
    let labels = || puzzle.iter().flat_map(|cube| cube.0);
    if labels().all(|label| !label.contains(' ')) {
        let spaced = lines(plain, &|_, cube| cube.join(" "));
        texts.extend([
            format!("{count}\n{spaced}0\n"),
            format!("My own set\n;so far untried\n#todo\n{count}\n\n{spaced}"),
            spaced.replace(' ', "\u{a0}"),
            lines(plain, &|n, cube| format!("  {n}. {}", cube.join("   "))),
            lines(plain, &|n, cube| format!("cube #{n}:\n{}", cube.join(" "))),
            format!(
                "    {}\n{}",
                names(any).map(|name| format!("{name:9}")).concat(),
                lines(any, &|n, cube| format!("{n:<4}{}", cube.map(|label| format!("{label:9}")).concat()))
            ),
            pairs("", "-", "", " "),
            pairs("", " ", "", "                 "),
            pairs("", " ", "", ", "),
            format!("{count}\n{}", pairs("", " ", "", "\n")),
            spaced,
        ]);
    }
    if labels().all(|label| label.chars().count() == 1 && !label.contains(char::is_numeric)) {
        let together = lines(plain, &|_, cube| cube.concat());
        texts.extend([
            format!("{count}\n{together}"),
            format!("{count}\n{}", lines(plain, &|n, cube| cube.join(["", " "][n % 2]))),
            lines(plain, &|n, cube| format!("Cube {n}: {}", cube.concat())),
        ]);
        if count != 6 {
            texts
                .extend([together.replace('\n', " "), format!("{:?}", together.lines().collect::<Vec<_>>())]);
        }
    }
    texts
}

fn encoded(text: &str, rng: &mut Rng) -> Vec<u8> {
    let text = text.replace('\n', ["\n", "\r\n", "\r"][rng.usize(..3)]);
    let text = [&text, text.trim_end_matches(['\r', '\n'])][rng.usize(..2)].to_owned()
        + ["", "\x1a"][rng.usize(..2)];
    let marked = format!("\u{feff}{text}");
    match rng.u8(..5) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

pub fn labelled(cubes: &Cubes) -> Vec<Faces<&str>> {
    cubes.faces().iter().map(|cube| cubes.labels(cube)).collect()
}

#[test]
fn any_puzzle_in_any_layout_reads_back_the_same() {
    let alphabets: [&[&str]; 7] = [
        &["R", "G", "B", "Y"],
        &["yellow", "orange", "purple", "red"],
        &["1", "2", "3", "4", "17"],
        &["sky blue", "crème", "Red", "écarlate"],
        &["빨강", "파랑", "초록", "하양"],
        &["#d22", "#22d", "#ffffff"],
        &["빨", "파", "초", "노"],
    ];
    let mut rng = Rng::with_seed(1);
    for round in 0..210 {
        let alphabet = alphabets[round % alphabets.len()];
        let puzzle: Vec<Faces<&str>> = (0..rng.usize(1..9))
            .map(|_| Faces([(); 6].map(|()| alphabet[rng.usize(..alphabet.len())])))
            .collect();
        let plain = [FaceOrder::TOWER, FaceOrder::REPAINT][round % 2];
        for text in layouts(&puzzle, plain, &mut rng) {
            let bytes = encoded(&text, &mut rng);
            let open = if plain == FaceOrder::TOWER { Datasets::tower } else { Datasets::repaint };
            let cubes =
                open(&bytes[..], Options::new()).only().unwrap_or_else(|error| panic!("{text}\n{error}"));
            assert_eq!(labelled(&cubes), puzzle, "{text}");
        }
    }
}

#[test]
fn an_older_encoding_is_refused_until_it_is_named() {
    for (encoding, labels) in [
        (encoding_rs::EUC_KR, ["빨강", "파랑", "초록", "노랑", "하양", "검정"]),
        (encoding_rs::SHIFT_JIS, ["あか", "あお", "みどり", "黄色", "白", "黒"]),
        (encoding_rs::GBK, ["红色", "蓝色", "绿色", "黄色", "白色", "黑色"]),
        (encoding_rs::WINDOWS_1252, ["crème", "écarlate", "doré", "bleu", "vert", "noir"]),
    ] {
        let bytes = encoding.encode(&(labels.join(",") + "\n").repeat(4)).0.into_owned();
        let read = |options| Datasets::tower(&bytes[..], options).only();
        assert_eq!(read(Options::new()).unwrap_err().remedy(), Some(cubewright_core::Remedy::SetEncoding));
        let named = Options::new().encoding(encoding.name().parse::<read::Encoding>().unwrap());
        assert_eq!(labelled(&read(named).unwrap()), [FaceOrder::TOWER.arrange(labels); 4]);
    }
}

#[test]
fn contest_input_reads_the_same_however_its_tokens_are_wrapped() {
    let read = |text: &str| {
        Datasets::repaint(text.as_bytes(), Options::new())
            .collect::<Result<Vec<_>, _>>()
            .unwrap_or_else(|error| panic!("{error}"))
    };
    let mut rng = Rng::with_seed(2);
    let sample = include_str!("../../../../samples/repaint.in").strip_suffix("0\n").unwrap();
    let tricky = "2\nu d f b l r\nu d f b l r\n2\na-b c-d e-f a-b c-d e-f\nyellow orange purple yellow orange purple\n";
    for (body, copies) in [(sample, 1), (tricky, 1), (sample, 120), (tricky, 700)] {
        let clean = body.repeat(copies) + "0\n";
        let words = || clean.split_whitespace();
        let mut wrappings: Vec<String> = (0..8)
            .map(|_| words().flat_map(|word| [word, [" ", "\n", " ", "\t", "  "][rng.usize(..5)]]).collect())
            .collect();
        wrappings.extend([1, 2, 3, 6, 7, usize::MAX].map(|width| {
            words().collect::<Vec<_>>().chunks(width).map(|line| line.join(" ") + "\n").collect()
        }));
        wrappings.push(body.to_owned() + &clean[body.len()..].replace(' ', "\n"));
        for (index, wrapped) in wrappings.iter().enumerate() {
            assert!(read(wrapped) == read(&clean), "wrapping {index} of {copies} copies");
        }
    }
}

#[test]
fn a_list_of_puzzles_gives_a_dataset_each() {
    let sizes = |text: &str| {
        Datasets::tower(text.as_bytes(), Options::new()).map(|cubes| cubes.unwrap().len()).collect::<Vec<_>>()
    };
    assert_eq!(sizes("[[[1,2,3,4,5,6]], [[1,2,3,4,5,6], [1,2,3,4,5,6]]]"), [1, 2]);
    assert_eq!(sizes("[[[[1,2],[3,4],[5,6]]], [[[1,2],[3,4],[5,6]]]]"), [1, 1]);
    assert_eq!(sizes("1\nRGBYRG\n2\nRGBYRG\nRGBYRG\n"), [1, 2]);
    assert_eq!(sizes("cube,U,D,F,B,L,R\n#REF!,1,2,3,4,5,6\n#remark\n2,1,2,3,4,5,6\n"), [2]);
    assert_eq!(sizes("cube,f1,f2,f3,f4,f5,f6\n1,a,b,c,d,e,f\n2,a,b,c,d,e,f\n"), [2]);
    assert_eq!(sizes("Puzzle\ntop,bottom,front,back,left,right\na,b,c,d,e,f\n"), [1]);
    assert_eq!(sizes("123412\n234123\n341234\n"), [3]);
    assert_eq!(sizes("Tantalizer (1947)\nRGBYRG\nRGBYRG\n"), [2]);
}

#[test]
fn unclear_or_damaged_input_is_refused_at_its_line() {
    for (text, line, cause) in [
        ("Puzzle\nRGBYRG\nRGBYRG\n", 1, "may be a title"),
        ("RGBY\nRGBYRG\nRGBYRG\n", 1, "4 letters"),
        ("red green blue\nred green blue red green blue\n", 1, "3 labels"),
        ("v w x y z\na b c d e f\n", 1, "5 labels"),
        ("red green blue red green blue\nyellow\n", 2, "run together"),
        ("a b c d e f g\n", 1, "7 labels"),
        ("1 2 3 4 5 6 7\n3 1 2 3 4 5 6\n", 1, "7 labels"),
        ("a,b,c,d,e,f\na,b,,c,d,e,f\n", 2, "empty"),
        ("a,b,c,d,e,f\nsky blue,a,b,c,d\n", 2, "5 labels"),
        ("1,a,b,c,d,e,f\n2,a,b,c,d,e,f\n3,a,b,c,d,e,\n", 3, "5 labels"),
        ("cube,top,bottom,front,back,left,right\n1,a,b,c,d,e\n", 2, "5 labels"),
        ("top,bottom,front,back,left,rihgt\na,b,c,d,e,f\n", 1, "header"),
        ("R-G B-Y G-G\nR-G B-Y G-G\nR-G B-Y G\n", 3, "three pairs"),
        ("green red   white red   blues green\n", 1, "only align six columns"),
        ("#d22 #22d #fff #d22 #22d\n#d22 #22d #fff #d22 #22d #fff\n", 1, "5 labels"),
        ("[[1,2,3,4,5,6],\n[1,2,3,4,5]]", 2, "5 labels"),
        ("[[1,2,3,4,5,6],\n[1,2,3,4,5,6]", 1, "never closed"),
        ("[{\"top\":1,\"bottom\":2,\"front\":3,\"back\":4,\"left\":5}]", 1, "right face is missing"),
        ("[[1,2,3,4,5,null]]", 1, "null"),
        ("(1,2) (3,4)\n(1,2) (3,4) (5,6) (7,8)\n", 1, "2 pairs"),
        ("puzzle,F,R,B,L,U,D\n1,a,a,a,a,a,a\n2,a,a,a,a,a,a\n1,a,a,a,a,a,a\n", 4, "do not stand together"),
        ("\x1b[31mR\x1b[0m G B Y R G\nR G B Y R G\n", 1, "colour codes"),
        ("F\tR\tB\tL\tU\tD\tnotes\na\tb\tc\td\te\tf\na b c d e\n", 3, "has no tab"),
        ("Cube 1: RGBYRG\nCube 2:\nCube 3: RGBYRG\n", 2, "no labels follow the name `Cube 2`"),
        ("1\na b c d e f\na b c d e f\n", 3, "beyond the count"),
        ("1\na b c d e f\n0\na b c d e f\n", 4, "beyond the count"),
        ("a b c d e 'f\n", 1, "quote"),
    ] {
        for open in [Datasets::tower, Datasets::repaint] {
            let error = open(text.as_bytes(), Options::new())
                .find_map(Result::err)
                .unwrap_or_else(|| panic!("accepted {text}"));
            assert!(error.line() == Some(line) && error.to_string().contains(cause), "{text}\n{error}");
        }
    }
}

#[test]
fn faces_settles_what_it_can_and_must_not_contradict_the_input() {
    let with = |text: &str, order: &str| {
        Datasets::tower(text.as_bytes(), Options::new().faces(order.parse::<FaceOrder>().unwrap())).only()
    };
    assert_eq!(with("a-b c-d e-f", "UDFBLR").unwrap().order().to_string(), "UDFBLR");
    assert!(with("a-b c-d e-f", "FRBLUD").is_err() && with("a b  c d  e f", "FRBLUD").is_ok());
    assert!(
        with("U D F B L R\n1 2 3 4 5 6", "FRBLUD").is_err()
            && with("U D F B L R\n1 2 3 4 5 6", "udfblr").is_ok()
    );
}

#[test]
fn dice_read_the_same_in_any_layout() {
    let read = |text: &str| read::block(text.as_bytes(), None, Options::new());
    let clean = read("2 3 4\n1000 -2 3 4 5 6 x1200\n6 5 4 3 2 1\n").unwrap();
    for text in [
        "My dice\nsize: 2x3x4\n1,000 −2 3 4 5 6 ×1,200\n6, 5, 4, 3, 2, 1 # plenty\n",
        "2;3;4;;;;\r\n\"1,000\";-2;3;4;5;6;x1200\r\n6;5;4;3;2;1;\r\n;;;;;;\r\n",
        "2 3 4\ndie,front,right,bottom,top,left,back,supply\n1,1000,-2,3,4,5,6,1200\n2,6,5,4,3,2,1,\n",
        "U D F B L R\n2 × 3 × 4\n4 3 1000 6 5 -2 x 1200\n3 4 6 1 2 5\n",
        "2 3 4\nDie 1: 1000 -2 3 4 5 6 x1200\nDie 2: 6 5 4 3 2 1\n",
        "2 3 4\n(1000,6) (-2,5) (4,3) x1200\n(6,1) (5,2) (3,4)\n",
        "2 3 4\n[{\"faces\": [1000,-2,3,4,5,6], \"supply\": 1200},\n{\"faces\": [6,5,4,3,2,1]}]\n",
    ] {
        let problem = read(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!((problem.solid(), problem.dice()), (clean.solid(), clean.dice()), "{text}");
    }
    assert_eq!(read("3 1\n2 3 4\n5 6").unwrap(), read("3\n1 2 3 4 5 6").unwrap());
    for text in [
        "2\n1 2 3 4 5 6 7\n",
        "1 2 3 4 5 6\n",
        "2\n",
        "2\n1 2 3 4 5 6.5\n",
        "2\n1 2 3 4 5 6 x-1\n",
        "2\n123456\n",
        "1,100,100\n1 2 3 4 5 6\n",
    ] {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn plain_lines_of_dice_read_as_they_do_with_a_comment_after_each() {
    let mut rng = Rng::with_seed(5);
    let read = |text: String| read::block(text.as_bytes(), None, Options::new());
    for (separator, end) in [(" ", "\n"), (",", "\r\n"), ("\t", "\r"), (";", "\n")] {
        let mut die = |_| {
            let largest = 10i64.pow(rng.u32(..10));
            let numbers = [(); 6].map(|()| rng.i64(-largest..=largest).to_string()).join(separator);
            let supply = rng.u128(..) >> rng.u32(30..128);
            if rng.bool() { format!("{numbers}{separator}x{supply}") } else { numbers }
        };
        let mut lines: Vec<String> = ["9".into()].into_iter().chain((0..3000).map(&mut die)).collect();
        let plain = read(lines.join(end)).unwrap();
        assert_eq!(plain.dice().len(), 3000);
        assert_eq!(plain, read(lines.join(&format!(" # a kind{end}"))).unwrap());
        lines[2500] = ["1000000001"; 6].join(separator);
        assert_eq!(read(lines.join(end)).unwrap_err().line(), Some(2501));
    }
}
