"""What the native module raises. The messages are the command line's."""

import os
import sys
import warnings
from types import FrameType


class Error(Exception):
    """What makes a command exit with status 1."""


class RuleError(Error):
    """Mistakes in rules or in a query, each with its place."""


class UsageError(Error, ValueError):
    """A wrong option, which makes a command exit with status 2."""


class RuleWarning(UserWarning):
    """A likely mistake in rules, a query or a review list."""


def warn(message: str) -> None:
    """Blame the first caller outside the package."""
    package = os.path.dirname(__file__) + os.sep
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and frame.f_code.co_filename.startswith(package):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, RuleWarning, stacklevel=level)
