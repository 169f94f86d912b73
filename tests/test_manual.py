"""Every link within the manual leads somewhere, and no file is left half merged."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors_of(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.M)
    plain = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
    return {f"{one}-{before}" if (before := plain[:n].count(one)) else one for n, one in enumerate(plain)}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def broken_links(page):
    links = re.findall(r'(?:\]\(|\b(?:src|href)=")([^\s)"]+)', re.sub(r"`[^`\n]*`", "", prose_of(page)))
    return [link for link in links if not re.match(r"\w+:", link) and not leads_somewhere(page, link)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert broken_links(page) == []


def test_a_missing_page_picture_or_heading_is_noticed(tmp_path):
    page = tmp_path / "a.md"
    text = '# It\'s here\n```\n# code\n```\n[1](a.md#its-here) [2](#code) [3](b.md) <img src="c.png">'
    page.write_text(text, encoding="utf-8")
    assert broken_links(page) == ["#code", "b.md", "c.png"]


def conflict_markers(folder):
    """In tracked text files. A row of equals signs alone may be a heading's underline."""
    search = ["git", "grep", "-nIE", r"^(<{7}|>{7}|\|{7})( |$)"]
    found = subprocess.run(search, cwd=folder, capture_output=True, text=True, check=False)
    assert found.returncode in (0, 1), found.stderr
    return found.stdout.splitlines()


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_no_tracked_file_holds_a_conflict_marker(tmp_path):
    assert conflict_markers(ROOT) == []
    (tmp_path / "a.md").write_text(f"{'<' * 7} ours\none\n{'=' * 7}\ntwo\n{'>' * 7} theirs\n")
    for command in (["init", "-q"], ["add", "a.md"]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    assert len(conflict_markers(tmp_path)) == 2
