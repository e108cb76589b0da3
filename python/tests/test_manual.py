"""Runs each Python example of the manual. A comment after an expression, if it is a number, is its value."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = [
    pytest.param(code, id=page.name)
    for page in sorted(DOCS.glob("*.md"))
    for code in re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
]


def test_the_examples_are_found():
    assert len(EXAMPLES) >= 2


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs_and_has_the_values_that_it_says(code, tmp_path):
    checked = re.sub(r"(?m)^(\S.*?) +# (\d+)$", r"assert \1 == \2", code)
    (tmp_path / "example.py").write_text(checked, encoding="utf-8")
    subprocess.run([sys.executable, "example.py"], cwd=tmp_path, check=True, timeout=300)
