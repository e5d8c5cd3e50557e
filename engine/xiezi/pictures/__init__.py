"""Pictures of writing, and how they are cleaned. Nothing here imports torch."""

from xiezi.pictures.picture import Picture

__all__ = ["Picture"]
