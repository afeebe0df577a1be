"""What a run tells its user. It all goes to standard error."""

import sys
from collections.abc import Callable

_MAX_LINE_LENGTH = 900


def print_message(text: str) -> None:
    """Print one line, with no control character that a file could have slipped into it."""
    from .._language.formats import printable

    line = printable(text)
    print(line if len(line) <= _MAX_LINE_LENGTH else line[:_MAX_LINE_LENGTH] + "…", file=sys.stderr)


def on_terminal() -> bool:
    """Whether standard error is a terminal, which can show a progress bar."""
    return sys.stderr.isatty()


class Log:
    """Prints each message once, and collects the notes that also go into the report."""

    def __init__(self) -> None:
        #: Each gives its sentence in the language in use.
        self._notes: dict[str, Callable[[], str]] = {}
        self._printed: set[str] = set()

    def info(self, text: str) -> None:
        """For the terminal alone, so it may quote cells and name flags."""
        if text not in self._printed:
            self._printed.add(text)
            print_message(text)

    def note(self, sentence: Callable[[], str], advice: str = "") -> None:
        """For the report too, so it must quote no cell. Only the terminal shows the advice."""
        text = sentence()
        self._notes[text] = sentence
        self.info(f"{text} {advice}".strip())

    def notes(self) -> list[str]:
        """The notes so far, in the language in use."""
        return [sentence() for sentence in self._notes.values()]
