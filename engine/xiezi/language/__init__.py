"""What is likely to be written next. Nothing here imports torch."""
