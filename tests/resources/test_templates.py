"""The shipped character table and stroke templates."""

import csv
import gzip
import json
import string
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

import numpy as np
import pytest

from xiezi.charsets import hanzi_table

RESOURCES = files("xiezi_resources")
FILES = {
    name: (RESOURCES / "characters" / f"{name}.jsonl.gz").read_bytes()
    for name in ("templates", "composed", "kanji")
}
UNCOMPOSED = set((RESOURCES / "characters" / "uncomposed.txt").read_text("utf-8").strip())
DRAWN_HANZI = "々為囧卐冄卝丯玊乄"
PUNCTUATION = "。，、；：？！（）‘’“”—…·〇□○「」『』【】《》〈〉〔〕"
Template = dict[str, Any]

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def table() -> dict[str, dict[str, str]]:
    lines = (RESOURCES / "characters" / "characters.tsv").read_text("utf-8").splitlines()
    assert lines[0] == "char\tsets\tscript\teveryday"
    rows = {row["char"]: row for row in csv.DictReader(lines, delimiter="\t")}
    assert len(rows) == len(lines) - 1
    return rows


@pytest.fixture(scope="module")
def templates() -> list[Template]:
    return [json.loads(line) for packed in FILES.values() for line in gzip.decompress(packed).splitlines()]


@pytest.fixture(scope="module")
def by_label(templates: list[Template]) -> dict[str, Template]:
    return {template["label"]: template for template in reversed(templates)}


def descendants(node: Template) -> Iterator[Template]:
    for part in node["parts"]:
        yield part
        yield from descendants(part)


def outline(template: Template) -> list[tuple[str, str, list[int]]]:
    return [(part["name"], part["place"], part["strokes"]) for part in template["parts"]]


def test_the_table_holds_each_standard_in_full(table: dict[str, dict[str, str]]) -> None:
    sizes = Counter(name for row in table.values() for name in row["sets"].split(","))
    chinese = {"gb1": 3755, "gb2": 3008, "big5": 5401, "tgh": 8105, "cantonese": 5227, "traced": 9574}
    assert {name: sizes[name] for name in chinese} == chinese
    assert (sizes["basic"], sizes["ext-a"]) == (20_992, 6_592)
    assert sizes["hkscs"] > 4500 and sizes["joyo"] >= 2136 and sizes["jinmeiyo"] > 800
    assert set("佢哋喺邊度食咗啲乜嘢噉搵々") <= table.keys()


@pytest.mark.parametrize(
    ("script", "chars"),
    [("simplified", "学们国这万与"), ("traditional", "學們國這後裡佈"), ("both", "后干里台面只人海佢喺")],
)
def test_script(table: dict[str, dict[str, str]], script: str, chars: str) -> None:
    assert {char: table[char]["script"] for char in chars} == dict.fromkeys(chars, script)


def test_everyday(table: dict[str, dict[str, str]]) -> None:
    everyday = {char for char, row in table.items() if row["everyday"] == "1"}
    assert everyday >= {char for char, row in table.items() if "gb1" in row["sets"]}
    assert everyday >= set("學麼為裡裏髮發佢哋喺咗啲嘢")
    assert everyday.isdisjoint("丶丨亻囗龢𬭶")


def test_every_hanzi_has_a_template_or_is_listed(
    table: dict[str, dict[str, str]], by_label: dict[str, Template]
) -> None:
    assert table.keys() - by_label.keys() == UNCOMPOSED
    assert len(UNCOMPOSED) < 150 and len(by_label) > 29_000
    assert all(
        {"joyo", "jinmeiyo", "names", "gb2", "big5", "tgh"}.isdisjoint(table[c]["sets"].split(","))
        for c in UNCOMPOSED
    )
    for char in table.keys() - UNCOMPOSED:
        has_medians = "traced" in table[char]["sets"] and char not in "為偽"
        assert (by_label[char]["origin"] == "traced") == has_medians


def test_wei_has_its_usual_nine_stroke_form(by_label: dict[str, Template]) -> None:
    assert len(by_label["為"]["strokes"]) == 9
    assert outline(by_label["偽"])[1] == ("為", "⿰1", list(range(2, 11)))


def test_punctuation_and_ascii_are_drawn(templates: list[Template]) -> None:
    drawn = Counter(template["label"] for template in templates if template["origin"] == "drawn")
    assert drawn.keys() == set(
        PUNCTUATION + DRAWN_HANZI + "①②③④⑤⑥⑦⑧⑨⑩℃" + string.ascii_letters + string.digits + string.punctuation
    )
    assert all(drawn[label] > 1 for label in PUNCTUATION)


def test_strokes_are_short_polylines_in_the_em_box(templates: list[Template]) -> None:
    strokes = [stroke for template in templates for stroke in template["strokes"]]
    values = [value for stroke in strokes for x, y in stroke for value in (x, y)]
    assert all(template["strokes"] for template in templates)
    assert min(map(len, strokes)) >= 2
    assert all(type(value) is int and 0 <= value <= 255 for value in values)
    assert len(values) / 2 / len(strokes) < 4


def test_no_two_common_composed_hanzi_share_their_strokes(templates: list[Template]) -> None:
    common = {char for char, entry in hanzi_table().items() if entry.common}
    composed = [
        json.dumps(t["strokes"]) for t in templates if t["origin"] == "composed" and t["label"] in common
    ]
    assert len(set(composed)) == len(composed)


def test_y_points_down_and_only_true_hooks_remain(by_label: dict[str, Template]) -> None:
    top, middle, bottom = by_label["三"]["strokes"]
    assert top[0][1] < middle[0][1] < bottom[0][1]
    upright = np.diff(by_label["十"]["strokes"][1], axis=0)
    assert (np.abs(upright[:, 0]) < 0.3 * upright[:, 1]).all()
    *_, corner, tip = by_label["小"]["strokes"][0]
    assert tip[0] < corner[0] - 10


def test_parts_nest_without_overlap(templates: list[Template]) -> None:
    for template in templates:
        root = {"strokes": range(len(template["strokes"])), "parts": template["parts"]}
        for node in (root, *descendants(root)):
            owned = [index for part in node["parts"] for index in part["strokes"]]
            assert len(owned) == len(set(owned)) and set(owned) <= set(node["strokes"]), template["label"]
        for part in descendants(root):
            assert part["strokes"] and part["strokes"] == sorted(part["strokes"])
            assert len(part["name"]) <= 1 and part["name"] != "？"
            assert part["place"][0] in "⿰⿱⿲⿳⿴⿵⿶⿷⿸⿹⿺⿻" and part["place"][1:] in ("0", "1", "2")


def test_trees_go_down_through_components(by_label: dict[str, Template]) -> None:
    assert outline(by_label["海"]) == [("氵", "⿰0", [0, 1, 2]), ("每", "⿰1", [3, 4, 5, 6, 7, 8, 9])]
    assert ("母", [5, 6, 7, 8, 9]) in [(p["name"], p["strokes"]) for p in descendants(by_label["海"])]


@pytest.mark.parametrize(
    ("char", "expected"),
    [
        ("佢", [("亻", "⿰0", [0, 1]), ("巨", "⿰1", [2, 3, 4, 5])]),
        ("辿", [("辶", "⿺0", [3, 4, 5]), ("山", "⿺1", [0, 1, 2])]),
        ("𡇙", [("囗", "⿴0", [0, 1, 8]), ("朵", "⿴1", [2, 3, 4, 5, 6, 7])]),
    ],
)
def test_composed_stroke_order(by_label: dict[str, Template], char: str, expected: list[Any]) -> None:
    assert by_label[char]["origin"] == "composed"
    assert outline(by_label[char]) == expected


def test_composed_parts_stand_where_their_place_says(templates: list[Template]) -> None:
    for template in templates:
        places = [part["place"] for part in template["parts"]]
        if template["origin"] == "composed" and places in (["⿰0", "⿰1"], ["⿱0", "⿱1"]):
            first, second = (
                np.concatenate([template["strokes"][index] for index in part["strokes"]]).mean(0)
                for part in template["parts"]
            )
            axis = "⿰⿱".index(places[0][0])
            assert first[axis] + 20 < second[axis], template["label"]


def test_the_file_carries_its_notice_and_no_time_stamp() -> None:
    for name, packed in FILES.items():
        assert packed[4:8] == bytes(4)
        assert (
            b"CC BY-SA 3.0" if name == "kanji" else b"Arphic Public License"
        ) + b". Modified for" in packed[:400]
    notice = (RESOURCES / "licences" / "characters-NOTICE.txt").read_text("utf-8")
    for name in ("ARPHICPL.TXT", "LGPL-3.0.txt", "GPL-3.0.txt", "Apache-2.0.txt", "Unicode.txt"):
        assert name in notice and (RESOURCES / "licences" / name).is_file()
