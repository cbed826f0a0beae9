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


def printed_after(page, language):
    """For each program, the next block of plain text."""
    return re.findall(rf"^```{language}\n.*?^```text\n(.*?)^```", page.read_text(), re.M | re.S)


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


@pages_with("c")
def test_c(page, knight):
    library = Path(knight.path).parent / "c"
    paths = shlex.join([f"-I{ROOT}/include", f"-L{library}", f"-Wl,-rpath,{library}"])
    compile_input = f"cc -std=c99 -pedantic -Wall -Wextra -Werror -xc - {paths} -lknightpath_c"
    for program, expected in zip(blocks(page, "c"), printed_after(page, "c"), strict=True):
        result = knight.shell(f"{compile_input} && ./a.out", program)
        assert (result.stdout, result.returncode) == (expected, 0), result.stderr


def test_java_calls_c(knight):
    page = ROOT / "docs/c.md"
    (program,) = blocks(page, "java")
    library = shlex.quote(f"-Djna.library.path={Path(knight.path).parent / 'c'}")
    run = f"cat > Knight.java && java {library} -cp /usr/share/java/jna.jar Knight.java"
    result = knight.shell(run, program)
    assert [result.stdout] == printed_after(page, "java"), result.stderr


@pytest.mark.javascript
def test_javascript(knight):
    """A line that ends in `// => VALUE` must have that value."""
    for example in blocks(ROOT / "docs/javascript.md", "js"):
        program, checks = re.subn(r"^(.*); // => (.*)$", r"same(\1, \2);", example, flags=re.M)
        assert checks > 0
        knight.node('import { deepStrictEqual as same } from "node:assert";\n' + program)


@pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])
def test_links(page):
    for path, anchor in re.findall(r'(?:\]\(|src=")([^)"#]*)#?([^)"]*)', page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            assert re.search(rf"^#+ {anchor.replace('-', ' ')}$", target.read_text(), re.M | re.I)
