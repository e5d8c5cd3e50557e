"""The errors that Xiezi raises on purpose. Each message is one line, fit to show to a user."""


class XieziError(Exception):
    """Something that the user can put right."""


class InkError(XieziError, ValueError):
    """Strokes that are not ink."""


class PageError(XieziError):
    """A picture that cannot be a page of writing."""


class DataError(XieziError):
    """A data file that is missing, damaged or of another kind."""

    @classmethod
    def of_files(cls, problems: list[str]) -> "DataError":
        """One error that names every damaged file."""
        if len(problems) == 1:
            return cls(problems[0])
        return cls(
            f"{len(problems)} files are damaged (--skip-bad goes on without them): {' '.join(problems)}"
        )


class OutsideFolderError(DataError):
    """A list of labels that names a picture outside its own folder."""

    def __init__(self, path: str, line: int, picture: str) -> None:
        super().__init__(
            f"{path}, line {line}: {picture[:200]} is outside the list's folder. "
            "If you trust the list, --allow-outside lets such pictures be copied."
        )
        self.path = path


class ModelError(XieziError):
    """A model file that is missing, damaged or too new."""


class TrainingError(XieziError):
    """A run that cannot start or go on."""
