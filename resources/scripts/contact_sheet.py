"""Draw templates beside a font's glyphs, to check them by eye. Top-level components differ in colour."""

import argparse
import gzip
import json
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

COLOURS = ("#b3261e", "#0b57d0", "#146c2e")
OVERSAMPLE = 2


def contact_sheet(templates: list[dict[str, Any]], font_path: Path, cell: int, columns: int) -> Image.Image:
    cell *= OVERSAMPLE
    font = ImageFont.truetype(font_path, int(0.9 * cell))
    sheet = Image.new("RGB", (2 * cell * columns, cell * -(-len(templates) // columns)), "white")
    draw = ImageDraw.Draw(sheet)
    for position, template in enumerate(templates):
        left, top = 2 * cell * (position % columns), cell * (position // columns)
        draw.text((left + cell / 2, top + cell / 2), template["label"], "#777", font, "mm")
        owners = {index: i for i, part in enumerate(template["parts"]) for index in part["strokes"]}
        for index, stroke in enumerate(template["strokes"]):
            points = [(left + cell + x * cell / 256, top + y * cell / 256) for x, y in stroke]
            colour = COLOURS[owners[index]] if index in owners else "black"
            draw.line(points, colour, max(2, cell // 36), "curve")
    return sheet.reduce(OVERSAMPLE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("templates", type=Path)
    parser.add_argument("--font", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True, help="an image file")
    parser.add_argument("--origin", choices=["traced", "composed", "drawn"])
    parser.add_argument("--only", help="just these characters")
    parser.add_argument("--page", type=int, default=0)
    parser.add_argument("--cell", type=int, default=62, help="pixels")
    parser.add_argument("--columns", type=int, default=16)
    parser.add_argument("--rows", type=int, default=18)
    args = parser.parse_args()
    templates = [
        template
        for template in map(json.loads, gzip.decompress(args.templates.read_bytes()).splitlines())
        if args.origin in (None, template["origin"]) and (not args.only or template["label"] in args.only)
    ]
    per_page = args.columns * args.rows
    page = templates[args.page * per_page :][:per_page]
    if not page:
        raise SystemExit(f"page {args.page} is empty: {len(templates)} templates match")
    contact_sheet(page, args.font, args.cell, args.columns).save(args.out)
    print(
        *("".join(t["label"] for t in page[i : i + args.columns]) for i in range(0, len(page), args.columns))
    )


if __name__ == "__main__":
    main()
