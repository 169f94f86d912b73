"""No module imports itself by way of others, even only for its types."""

import ast
import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def circle_in(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_the_python_has_no_circle():
    packages = ("engine", "vision", "device", "web", "weathergage")
    paths = (path for package in packages for path in (ROOT / package).rglob("*.py"))
    modules = {
        ".".join(p.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): p for p in paths
    }

    def imported(path):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                inner = (f"{node.module}.{alias.name}" for alias in node.names)
                yield from (name if name in modules else node.module for name in inner)

    imports = {name: set(imported(path)) for name, path in modules.items()}
    assert "engine.core.draft" in imports["engine.core.game"]
    assert circle_in(imports) is None


def test_the_pages_scripts_have_no_circle():
    def imported(path):
        names = re.findall(
            r'(?m)^(?:import|export|\})[^"\n]* from "([^"]+)"', path.read_text(encoding="utf-8")
        )
        return {(path.parent / name).resolve() for name in names}

    static = (ROOT / "web/static").resolve()
    imports = {path: imported(path) for path in static.rglob("*.js")}
    assert static / "play/handling.js" in imports[static / "play/pieces-panel.js"]
    assert circle_in(imports) is None
