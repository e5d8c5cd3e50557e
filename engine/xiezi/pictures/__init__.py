"""Pictures of writing, and how they are cleaned."""

from xiezi.pictures.picture import PICTURE_SUFFIXES, Picture

__all__ = ["PICTURE_SUFFIXES", "Picture"]
