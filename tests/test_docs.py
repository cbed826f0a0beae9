"""Every example in the README and the manual is run."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REJECTIONS = ("illegal", "not shortest", "wrong answer", "crashed", "too slow")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    assert pages
    return pytest.mark.parametrize("page", pages, ids=[page.name for page in pages])


@pages_with("console")
def test_commands(page, knight):
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        line, expected = example.split("\n", 1)
        result = knight.shell(line)
        code = 1 if expected.startswith(REJECTIONS) or "\nMistakes:\n" in expected else 0
        assert (result.stdout, result.returncode) == (expected, code), line


@pages_with("pycon")
def test_python(page, knight, monkeypatch):
    monkeypatch.setenv("PATH", knight.environment["PATH"])
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0
    )
    assert doctest.DocTestRunner().run(examples).failed == 0


@pages_with("cpp")
def test_cpp(page, knight):
    build = Path(knight.path).parent
    paths = shlex.join([f"-I{ROOT}/include", f"-I{build}/include", f"-L{build}/src"])
    compile_input = f"c++ -std=c++20 -Wall -Werror -xc++ - {paths} -lknightpath -lfmt -lgmp -lhwy"
    for program in blocks(page, "cpp"):
        result = knight.shell(f"{compile_input} && ./a.out", program)
        assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])
def test_links(page):
    for path, anchor in re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            assert re.search(rf"^#+ {anchor.replace('-', ' ')}$", target.read_text(), re.M | re.I)
