"""Prints the licence files of every crate that a package links for a target: `notices.py MANIFEST TARGET`.

They are the crates' own files, so that copyright lines and the licences of bundled fonts and tables are kept.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

IS_NOTICE = re.compile(r"(licen[cs]e|copying|copyright|notice)(?!.*\.rs$)", re.IGNORECASE)
# A comment at the top of a source file, which some crates have in place of a licence file.
SOURCE_NOTICE = re.compile(r"\A/\*+(?:\[[\w.]*\])?\n(Copyright .*?)\n\*+/", re.DOTALL)
# What a crate's repository acknowledges in a file that the published crate leaves out.
ACKNOWLEDGED = {"krilla": "krilla.txt", "krilla-svg": "krilla.txt"}


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], text=True)


def notices_in_source(folder: Path) -> list[str]:
    found = (SOURCE_NOTICE.match(path.read_text(errors="replace")) for path in sorted(folder.rglob("*.rs")))
    return [notice[1] for notice in found if notice]


def main(manifest: str, target: str) -> None:
    tree = cargo(
        "tree",
        "--manifest-path",
        manifest,
        "--target",
        target,
        "--edges=normal,no-proc-macro",
        "--prefix=none",
    )
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = cargo(
        "metadata", "--manifest-path", manifest, "--filter-platform", target, "--format-version=1"
    )
    users: dict[str, list[str]] = defaultdict(list)
    for crate in json.loads(metadata)["packages"]:
        name = f"{crate['name']} v{crate['version']}"
        if name not in linked or crate["source"] is None:
            continue
        files = [
            path for path in Path(crate["manifest_path"]).parent.rglob("*") if IS_NOTICE.match(path.name)
        ]
        texts = [path.read_text(errors="replace").strip() for path in sorted(files) if path.is_file()]
        authors = ", ".join(crate["authors"]) or "its authors"
        bare = f"Copyright {authors}. Licensed under {crate['license']}, as set out in LICENSE-MIT and LICENSE-APACHE."
        texts = texts or [bare, *notices_in_source(Path(crate["manifest_path"]).parent)]
        if crate["name"] in ACKNOWLEDGED:
            texts = [
                *texts,
                bare,
                (Path(__file__).parent / "notices" / ACKNOWLEDGED[crate["name"]]).read_text(),
            ]
        for text in dict.fromkeys(texts):
            users[text].append(name)
    for text, names in users.items():
        print("=" * 80, f"For {', '.join(names)}:", "", text, "", sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
