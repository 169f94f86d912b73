"""`python systemd/card/bundle.py [FILE]`: makes the zip whose contents go on a card's boot partition."""

import io
import sys
import tomllib
import zipfile
from pathlib import Path

PROJECT = Path(__file__).parents[2]


def bundle(project: Path = PROJECT) -> bytes:
    build = tomllib.loads((project / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["hatch"]["build"]
    release = {name: _content(project / name) for name in ("pyproject.toml", "README.md")}
    for folder in (*build["targets"]["wheel"]["packages"], "systemd"):
        release |= _files(project / folder, project)
    files = _files(project / "systemd/card/files", project / "systemd/card/files")
    files |= {name: text.replace(b"\n", b"\r\n") for name, text in files.items() if name.endswith(".txt")}
    files["weathergage/weathergage-card.service"] = release["systemd/weathergage-card.service"]
    # In one file, a release that was half copied is noticed, and nothing of an older one is left over.
    files["weathergage/release.zip"] = _zipped(release)
    return _zipped(files)


def _files(folder: Path, top: Path) -> dict[str, bytes]:
    found = {path.relative_to(top): path for path in folder.rglob("*") if path.is_file()}
    return {
        name.as_posix(): _content(path)
        for name, path in found.items()
        if not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def _content(path: Path) -> bytes:
    """Git for Windows gives text files carriage returns, and no shell script runs with those."""
    content = path.read_bytes()
    return content if b"\0" in content else content.replace(b"\r\n", b"\n")


def _zipped(files: dict[str, bytes]) -> bytes:
    """With no dates, since the box tells one release from another by its bytes."""
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if files[name].startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return made.getvalue()


if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else PROJECT / "dist/weathergage-card.zip"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(bundle())
    print(f"Unzip {target}, and copy what it holds to the card's boot partition.")
