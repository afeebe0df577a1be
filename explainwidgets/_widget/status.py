"""The line that says what the kernel is doing or what went wrong, and that paces slow work."""

from collections.abc import Callable
from dataclasses import dataclass

from .._language.catalogue import say
from .batch import Batch
from .panel import Panel

#: After a user's action, slow work rests this long, so that a run of clicks meets an idle kernel.
REST_MILLISECONDS = 600


@dataclass(frozen=True)
class StatusLine:
    text: str = ""
    #: "note", "error", "saved", or "work", which shows only if it lasts.
    kind: str = "note"
    share: float | None = None


def error_text(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return say("widget-stopped")
    is_ours = isinstance(error, ValueError | OSError | ImportError)
    return str(error) if is_ours else f"{type(error).__name__}: {error}"


class Status:
    """`advance` takes one step of a batch; `download` sends the report last saved to the page."""

    def __init__(self, advance: Callable[[Batch], None], download: Callable[[], None]) -> None:
        actions = {"step": self._step, "download": lambda _: download()}
        self.panel = Panel(lambda change: change(), actions)
        #: What the user's last action led to. It stays until the next one.
        self.outcome: StatusLine | None = None
        self._advance = advance
        self._batch: Batch | None = None
        self._ticket = 0

    def announce(self, doing: str, share: float | None) -> None:
        self.panel.show(
            "status", message=StatusLine(say("widget-working", doing=doing), "work", share)
        )

    def draw(self, remark: str, waiting: list[Batch], *, rest: bool) -> None:
        """Say how things stand, and have the page ask for the next step of the slow work."""
        batch = self._batch = next((each for each in waiting if not each.finished), None)
        message = self.outcome or StatusLine(remark)
        if batch is not None and batch.done and not message.text:
            text = say("widget-progress", doing=batch.title, done=batch.done, n=batch.goal)
            message = StatusLine(text, share=batch.done / batch.goal)
        self._ticket += 1
        pause = REST_MILLISECONDS if rest and batch and not batch.is_gradual else 0
        with self.panel.hold_sync():
            self.panel.show("status", message=message)
            self.panel.wake = batch and {"ticket": self._ticket, "milliseconds": pause}

    def _step(self, ticket: int) -> None:
        # Every view of the explorer sends the ticket, and only the first counts.
        if ticket == self._ticket and self._batch is not None:
            self._advance(self._batch)
