"""The files that ship with Xiezi: model, stroke templates, character table, font and licences."""

from pathlib import Path

ROOT = Path(__file__).parent
INK_MODEL = ROOT / "models" / "ink.safetensors"
TEMPLATES = ROOT / "characters" / "templates.jsonl.gz"
CHARACTERS = ROOT / "characters" / "characters.tsv"
FONTS = ROOT / "fonts"
LICENCES = ROOT / "licences"
