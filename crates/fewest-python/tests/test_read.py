"""Text as puzzles, and a puzzle in a notebook."""

import doctest
import html
import re
from pathlib import Path

import pytest

import fewest


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_it_was_saved(tmp_path, encoding):
    path = tmp_path / "données.csv"
    path.write_bytes("portée\r\n2\r\n3\r\n1\r\n1\r\n4\r\n".encode(encoding))
    for text in (path, path.read_bytes()):
        [column] = fewest.read("45", text, header=True)
        assert column.moves() == 2


def test_two_readings_are_refused_until_one_is_chosen(recwarn):
    with pytest.raises(fewest.Error, match=r'header=True.*format="table"'):
        fewest.read("range-jumps", "0\n2\n3")
    [headed] = fewest.read("range-jumps", "0\n2\n3", header=True)
    [whole] = fewest.read("range-jumps", "0\n2\n3", format="table")
    assert (headed.moves(), whole.moves()) == (1, None) and not recwarn


def test_two_readings_without_a_route_only_warn():
    with pytest.warns(fewest.ReadingWarning, match="header=True"):
        [column] = fewest.read("range-jumps", "0\n0\n3")
    assert column.moves() is None


@pytest.mark.parametrize(
    ("puzzle", "text", "options", "cause"),
    [
        ("chess", "[1]", {}, "no puzzle named"),
        ("range-jumps", "[1,0] [1,x]", {}, "case 2"),
        ("range-jumps", "[1,\ud800]", {}, "line 1"),
        ("range-jumps", [1, 2], {}, "range_jumps.Reaches"),
        ("range-jumps", "[1]", {"die": 4}, "`die` is a rule of chutes"),
        ("range-jumps", "[1]", {"format": "xml"}, "no format named"),
        ("chutes", "4 -> 14", {}, "tiles=N"),
        ("chutes", "4 -> 14", {"tiles": -1}, "tiles is -1"),
    ],
)
def test_a_refusal_speaks_of_keywords(puzzle, text, options, cause):
    with pytest.raises(fewest.Error, match=cause) as refusal:
        fewest.read(puzzle, text, **options)
    assert "--" not in str(refusal.value)


def test_a_notebook_gets_the_player_or_else_text():
    frame = fewest.range_jumps.Reaches([2, 3, 1, 1, 4])._repr_html_()
    [page] = re.findall('srcdoc="([^"<]*)"', frame)
    assert html.unescape(page).startswith("<!doctype html>")
    large = fewest.range_jumps.Reaches([1] * 1_000_000)
    assert large._repr_html_() is None
    assert repr(large) == "<range-jumps puzzle of size 1000000>"


def test_the_manual_is_true():
    page = Path(__file__).parents[3] / "docs" / "python.md"
    text = page.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed
