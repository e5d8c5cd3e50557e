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


class ModelError(XieziError):
    """A model file that is missing, damaged or too new."""


class TrainingError(XieziError):
    """A run that cannot start or go on."""
