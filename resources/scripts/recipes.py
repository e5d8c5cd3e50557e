"""How to compose the characters and components whose published descriptions are missing or unusable."""

from dataclasses import dataclass

from decompositions import Split, parse


@dataclass(frozen=True)
class Graft:
    """A character less some strokes, with another component, if given, in the space they leave."""

    host: str
    removed: range
    scion: Split | str | None = None


# A name, then its ideographic description.
_DESCRIBED = """
㬹⿰月爭 㮾⿱朗木 㰀⿰木黎 䗛⿰虫脩 䗪⿸广⿱⿱廿灬虫 䱽⿰魚倉 乪⿺乙田 倣⿰亻放 呇⿱水口 嚚⿱⿱吅臣吅 垕⿱后土
屘⿸尸⿺毛子 慤⿱殻心 慭⿱⿰来犬心 毬⿺毛求 濬⿰氵睿 瀱⿰氵罽 滘⿰氵⿱⺳⿱工口 瑬⿱流玉 璿⿰王睿
罽⿱罒⿸厂剡 翯⿱羽高 龢⿰龠禾 鿍⿰土夅 鿎⿰石达 𡁻⿰口趙 𠼮⿰口偽 𢵌⿰扌隊 𢺳⿰扌蠻 𦝼⿰月娄
𪨶⿱山⿱大车 𫍲⿰讠叟 𫚭⿰鱼巤 𬌗⿰牙合 𬒔⿰石肯 𬒗⿰石览 𬶟⿰鱼剌
"""

# A name, a host, the run of the host's strokes to remove (counted from 0), and what takes their place.
_GRAFTED = """
両 两 3-6 山
乸 姆 0-2 也
冇 有 4-5
匜 匣 1-5 也
厾 虱 1-7 去
榖 穀 6-6
殻 殼 5-5
溍 缙 0-2 氵
瑨 缙 0-2 王
縠 彀 6-8 糸
衎 街 3-8 干
衒 街 3-8 玄
衞 衛 9-11 帀
衠 街 3-8 真
裛 裹 2-9 邑
襃 褒 2-3 𠂎
𠂎 印 3-4
𫰛 经 0-2 女
𬒈 学 5-7 石
𬣞 伫 0-1 讠
𬸣 骞 10-12 鸟
"""

# Their medians show a variant that few people write: 爲 for 為. They are drawn or composed instead.
MISTRACED = "為偽"

# Bound forms, which Unihan does not link to their simplified counterparts.
SIMPLIFIED_RADICALS = dict(zip("釒金糹糸訁言飠食", "钅钅纟纟讠讠饣饣", strict=True))


def read_recipes() -> dict[str, Split | str | Graft]:
    recipes: dict[str, Split | str | Graft] = {item[0]: parse(item[1:]) for item in _DESCRIBED.split()}
    for line in _GRAFTED.strip().splitlines():
        name, host, removed, *scion = line.split()
        first, last = map(int, removed.split("-"))
        recipes[name] = Graft(host, range(first, last + 1), parse(scion[0]) if scion else None)
    return recipes
