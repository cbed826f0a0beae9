"""assemble.py LIBRARY.js OUTPUT.html NAME=LICENCE...: puts the whole explorer into one file."""

import base64
import gzip
import html
import json
import sys
from pathlib import Path

HERE = Path(__file__).parent
WEB = HERE.parent / "web"
LARGEST_FILE = 2_000_000
# The page can load nothing from anywhere else.
POLICY = (
    "default-src 'none'; script-src data: blob: 'unsafe-inline' 'wasm-unsafe-eval'; "
    "worker-src blob:; style-src 'unsafe-inline'; img-src data:"
)


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def in_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def json_script(attributes: str, value: object) -> str:
    text = json.dumps(value).replace("<", "\\u003c")
    return f"<script {attributes}>{text}</script>"


def import_map() -> str:
    """Each module as a data URL. That has no folder to import from, so imports go by the map."""
    modules = {path.name: path for path in [*sorted(WEB.glob("*.js")), HERE / "library.js"]}
    imports = {}
    for name, path in modules.items():
        source = read(path).replace('from "./', 'from "knight/').encode()
        imports[f"knight/{name}"] = f"data:text/javascript;charset=utf-8;base64,{in_base64(source)}"
    return json_script('type="importmap"', {"imports": imports})


def compiled_library(loader: Path) -> str:
    module = gzip.compress(loader.with_suffix(".wasm").read_bytes(), mtime=0)
    parts = {"script": read(loader) + read(HERE / "worker.js"), "module": in_base64(module)}
    return json_script('id="compiled" type="application/json"', parts)


def licence_section(licences: list[str]) -> str:
    pairs = (licence.split("=", 1) for licence in licences)
    text = html.escape("\n".join(f"== {name} ==\n\n{read(Path(path))}" for name, path in pairs))
    return f"<details><summary>Licences</summary><pre>{text}</pre></details>"


def main() -> None:
    loader, output, *licences = sys.argv[1:]
    page = read(WEB / "index.html")
    replacements = {
        "<title>": f'<meta http-equiv="Content-Security-Policy" content="{POLICY}" /><title>',
        '<link rel="stylesheet" href="style.css" />': f"<style>{read(WEB / 'style.css')}</style>",
        '<script type="module" src="app.js"></script>': (
            f'{import_map()}<script type="module">import "knight/app.js";</script>'
        ),
        "</form>": f"{licence_section(licences)}</form>",
        "</body>": f"{compiled_library(Path(loader))}</body>",
    }
    for mark, content in replacements.items():
        if page.count(mark) != 1:
            sys.exit(f"index.html must hold {mark} exactly once")
        page = page.replace(mark, content)
    data = page.encode()
    if len(data) >= LARGEST_FILE:
        sys.exit(f"the page has {len(data)} bytes, and must stay under {LARGEST_FILE}")
    Path(output).write_bytes(data)


if __name__ == "__main__":
    main()
