"""The My handwriting tab: teach a character, and see or delete what was learnt."""
