//! How judges build and run each language. `docs/contest.md` says where these come from.
//!
//! In a command, a word with `{mark}` stands once for each of the judge's marks, `{main}` is the built program, and
//! `{tool}` is the language's own.

use super::tools::{self, Tool};
use crate::run::{Allowance, Bonus};
use std::path::Path;

/// What a judge tells programs, so that they can behave otherwise on their authors' machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judge {
    pub marks: &'static [&'static str],
}

impl Judge {
    pub const BAEKJOON: Judge = Judge { marks: &["ONLINE_JUDGE", "BOJ"] };
    /// UVa, Aizu and Peking.
    const OTHER: Judge = Judge { marks: &["ONLINE_JUDGE"] };

    /// The one that gives a problem this number. A job's own name means Baekjoon, which has all three.
    pub fn of(problem: &str) -> Judge {
        if ["1259", "2741", "1352"].iter().any(|number| problem.ends_with(number)) {
            Judge::OTHER
        } else {
            Judge::BAEKJOON
        }
    }
}

/// One way to build and run a language. A judge offers several, and a solution needs to suit only one.
#[derive(Debug)]
pub struct Recipe {
    pub build: &'static str,
    pub run: &'static str,
}

#[derive(Debug)]
pub struct Language {
    pub extensions: &'static [&'static str],
    /// What the judge calls the source.
    pub file: &'static str,
    /// In the order in which they are tried. `{dialect}` is each of `dialects` in turn.
    pub recipes: &'static [Recipe],
    pub dialects: &'static [&'static str],
    pub tool: Option<Tool>,
    /// Added to the build for a program that reports its own faults.
    pub sanitizers: Option<&'static str>,
    pub allowance: Allowance,
    /// Whether it gets the judge's marks.
    pub is_told_of_judge: bool,
}

const NATIVE: Language = Language {
    extensions: &[],
    file: "",
    recipes: &[],
    dialects: &[""],
    tool: None,
    sanitizers: None,
    allowance: Allowance::NATIVE,
    is_told_of_judge: true,
};

/// Each limit is the problem's so many times, plus so many seconds or megabytes.
const fn allowing([times, plus]: [u64; 2], memory: [u64; 2]) -> Language {
    let [time, memory] = [Some(Bonus { times, plus }), Some(Bonus { times: memory[0], plus: memory[1] })];
    Language { allowance: Allowance { time, memory }, ..NATIVE }
}

const MANAGED: Language = allowing([2, 1], [2, 16]);
const NODE: Language = allowing([3, 2], [2, 0]);
const SANITIZERS: Option<&str> = Some("-O0 -g -fsanitize=address,undefined");

/// What `{stack}` stands for. On Windows a program has the stack that it was linked with, and no limit to inherit.
pub const STACK_FLAG: Option<&str> = if cfg!(windows) { Some("-Wl,--stack,536870912") } else { None };

const PYTHON: &[Recipe] =
    &[Recipe { build: "{tool} -W ignore -m py_compile Main.py", run: "{tool} -W ignore Main.py" }];

const LANGUAGES: &[Language] = &[
    Language {
        extensions: &["c"],
        file: "Main.c",
        recipes: &[Recipe {
            // New compilers refuse what these allow, where the judge's only warns.
            build: "{tool} Main.c -o {main} -O2 {stack} -lm -D{mark} -std={dialect} -Wno-implicit -Wno-int-conversion \
                -Wno-incompatible-pointer-types -Wno-return-mismatch",
            run: "{main}",
        }],
        dialects: &["gnu11", "gnu2x", "gnu89"],
        tool: Some(tools::C),
        sanitizers: SANITIZERS,
        ..NATIVE
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        file: "Main.cc",
        recipes: &[Recipe {
            build: "{tool} Main.cc -o {main} -O2 {stack} -lm -D{mark} -std={dialect} -idirafter ..",
            run: "{main}",
        }],
        dialects: &["gnu++17", "gnu++20", "gnu++2b", "gnu++14", "gnu++11", "gnu++98"],
        tool: Some(tools::CPP),
        sanitizers: SANITIZERS,
        ..NATIVE
    },
    Language {
        extensions: &["rs"],
        file: "Main.rs",
        recipes: &[Recipe { build: "rustc Main.rs -o {main} -O --edition={dialect}", run: "{main}" }],
        dialects: &["2021", "2024", "2018", "2015"],
        ..allowing([1, 0], [1, 16])
    },
    Language {
        extensions: &["go"],
        file: "Main.go",
        recipes: &[Recipe { build: "go build -o {main} Main.go", run: "{main}" }],
        ..allowing([1, 2], [1, 512])
    },
    Language {
        extensions: &["java"],
        file: "Main.java",
        recipes: &[Recipe {
            build: "javac -encoding UTF-8 Main.java",
            run: "java -Xss512m -Xms32m -Xmn16m -XX:+UseSerialGC -Dfile.encoding=UTF-8 -D{mark}=1 -cp . Main",
        }],
        ..MANAGED
    },
    Language {
        extensions: &["kt"],
        file: "Main.kt",
        recipes: &[Recipe {
            build: "kotlinc -include-runtime -d Main.jar Main.kt",
            run: "java -Xss512m -Xms32m -Xmn16m -XX:+UseSerialGC -Dfile.encoding=UTF-8 -D{mark}=1 -jar Main.jar",
        }],
        ..MANAGED
    },
    Language {
        extensions: &["cs"],
        file: "Main.cs",
        recipes: &[
            Recipe {
                build: "dotnet build ../Main.csproj --nologo --disable-build-servers -v:q -c Release -o .",
                run: "dotnet Main.dll",
            },
            Recipe { build: "mcs -optimize+ -unsafe -r:System.Numerics Main.cs", run: "mono Main.exe" },
        ],
        is_told_of_judge: false,
        ..MANAGED
    },
    Language {
        extensions: &["py"],
        file: "Main.py",
        recipes: PYTHON,
        tool: Some(tools::PYTHON),
        ..allowing([3, 2], [2, 32])
    },
    Language {
        extensions: &["js", "cjs"],
        file: "Main.js",
        recipes: &[Recipe {
            build: "node --check Main.js",
            run: "node --stack-size=65536 --max-semi-space-size=8 -r ../linux.js Main.js",
        }],
        ..NODE
    },
    Language {
        extensions: &["mjs"],
        file: "Main.mjs",
        recipes: &[Recipe {
            build: "node --check Main.mjs",
            run: "node --stack-size=65536 --max-semi-space-size=8 -r ../linux.js Main.mjs",
        }],
        ..NODE
    },
];

/// What the judge also offers for Python.
pub const PYPY: Language =
    Language { file: "Main.py", recipes: PYTHON, tool: Some(tools::PYPY), ..allowing([3, 2], [2, 128]) };

/// These runtimes size a heap for new objects by the machine, and would seem to use what merely lies idle. Java's and
/// Node's are set in their commands.
pub const SMALL_HEAPS: [(&str, &str); 2] = [("DOTNET_GCgen0size", "1000000"), ("PYPY_GC_NURSERY", "4MB")];

/// They stand just outside the solution's folder.
pub const SURROUNDINGS: [(&str, &str); 4] = [
    ("bits/stdc++.h", include_str!("../../surroundings/stdc++.h")),
    // Node looks for one in every folder above a script.
    ("package.json", "{}"),
    ("linux.js", include_str!("../../surroundings/linux.js")),
    ("Main.csproj", include_str!("../../surroundings/Main.csproj")),
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }

    /// The language that one word of a command shows: a source file, or the program that runs it.
    pub fn in_command(word: &Path) -> Option<&'static Language> {
        let runs =
            |recipe: &Recipe| recipe.run.split(' ').next() == word.file_stem().and_then(|stem| stem.to_str());
        Language::of(word).or_else(|| LANGUAGES.iter().find(|language| language.recipes.iter().any(runs)))
    }
}
