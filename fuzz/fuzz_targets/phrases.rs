//! Input made of runs of the readers' own words, which reaches lengths and nestings that single bytes do not.
#![no_main]

mod reading;

const WORDS: [&str; 40] = [
    "RGBYRG",
    "RGBYRG ",
    "a",
    "a ",
    "1",
    "1 ",
    "0",
    "2\n",
    "a-b",
    "é",
    " ",
    ",",
    ";",
    "\t",
    "|",
    "\n",
    "\"",
    ":",
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    "# ",
    "/*",
    "*/",
    "new ",
    "x2",
    "Cube 1",
    "top",
    "a b c d e f\n",
    "a,b,c,d,e,f",
    "name,U,D,F,B,L,R,supply\n",
    "cube1,cube2\n",
    "  a\nb c d e\n  f\n",
    "Up: a\nDown: a\nLeft: b\nRight: b\nFront: 1\nBack: 1\n",
    "1 2 3 4 5 6\n",
    "# top bottom left right front back\n",
    ".",
];

libfuzzer_sys::fuzz_target!(|phrases: &[u8]| {
    // Two bytes are a word and how often it comes, which is mostly once.
    let run = |&[word, times]: &[u8; 2]| {
        WORDS[usize::from(word) % WORDS.len()].repeat(usize::from(times.saturating_sub(160)) + 1)
    };
    reading::check(phrases.as_chunks().0.iter().take(40).map(run).collect::<String>().as_bytes());
});
