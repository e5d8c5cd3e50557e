"""Labelled pictures of characters for tests, drawn from the bundled templates."""

from drawn_pages import template_page


def scan(text, seed=0):
    return template_page([text], seed, margin=12)


def write_scans(folder, rows):
    """A folder with a list. Each row is a picture or the text to draw, then a label, then further cells."""
    folder.mkdir()
    lines = ["path\tlabel\twriter\tnote"]
    for number, (drawn, *cells) in enumerate(rows):
        (scan(drawn, number) if isinstance(drawn, str) else drawn).save(folder / f"{number:02}.png")
        lines.append("\t".join([f"{number:02}.png", *cells]))
    (folder / "labels.tsv").write_text("\n".join(lines), encoding="utf-8")
    return folder
