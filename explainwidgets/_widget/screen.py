"""The explorer's layout, and the one path by which anything on it is redrawn."""

from collections.abc import Callable, Iterator
from pathlib import Path
from threading import RLock
from typing import Any

import ipywidgets as w

from .._language.catalogue import current_catalogue, say, using_catalogue
from .batch import Batch
from .controls import button, row, show
from .inputs import WidgetInputs
from .pages import pages_for
from .pages.base import Host, Page
from .pages.case import CasePage
from .panel import Library
from .picker import Picker
from .saving import SavedReport, free_path
from .scene import Scene
from .settings import Settings
from .status import Status, StatusLine, error_text
from .teaching import Teaching
from .trial import Trial

#: Whatever a model raises, and the stop button, leave the explorer usable.
_FAILURES = (Exception, KeyboardInterrupt)


class Screen:
    """`scene` reads the explorer's traits, and `assign` sets one by name."""

    def __init__(
        self,
        trial: Trial,
        teaching: Teaching,
        given: WidgetInputs,
        scene: Callable[[], Scene],
        assign: Callable[[str, Any], None],
        save_report: Callable[[Path], Path],
    ) -> None:
        self._scene, self._assign, self._save_report = scene, assign, save_report
        # JupyterLab can deliver clicks on another thread than the one that runs cells.
        self._lock = RLock()
        self._language = current_catalogue()
        self._busy = self._interrupted = False
        self._waiting: list[Batch] = []
        self._saved: SavedReport | None = None

        self.status = Status(self._advance, self._download)
        self.picker = Picker(scene, self.act, lambda at: assign("instance", at))
        self.settings = Settings(trial.stores, self.act, assign, scene)
        self.save = button(say("widget-save"), self.act, self._save, say("widget-save-hint"))
        self._host = Host(
            self.act,
            self.picker,
            scene,
            self._open_case,
            self._open_tab,
            assign,
            given,
            trial,
            teaching,
        )
        self.case = CasePage(self._host)
        main, others = pages_for(scene(), teaching.y_train is not None)
        self._page_types = [*main, *others]
        self.pages: dict[type[Page], Page] = {CasePage: self.case}
        # A tab is empty until it is first opened.
        holders = [w.VBox([self.case.widget]), *(w.VBox() for _ in self._page_types[1:])]
        self.tabs = w.Tab(holders, titles=self._titles())
        self.tabs.observe(lambda _event: self.act(lambda: None), "selected_index")
        self.more = _folding(self.tabs, len(main))
        self.children = [
            Library.shared(),
            row(*self.picker.controls, self.save.add_class("ew-last")),
            self.picker.drawer,
            row(*self.settings.controls, self.case.chart.control, self.settings.toggle, self.more),
            self.settings.drawer,
            self.status.panel,
            self.tabs,
        ]

    def act(self, change: Callable[[], object]) -> None:
        """Make a change that the user asked for, and redraw once, whatever else it sets off."""
        with self._lock:
            if not self._busy:
                self.status.outcome = None
                self._run(change, None)

    def redraw(self) -> None:
        """Follow a trait that was set from Python, where the stop button must stop the cell too."""
        with self._lock:
            if self._busy:
                return
            self.act(lambda: None)
            if self._interrupted:
                raise KeyboardInterrupt

    def announce(self, doing: str, share: float | None) -> None:
        if self._busy:
            self.status.announce(doing, share)

    def close(self) -> None:
        for widget in _descendants(self.children[1:]):
            widget.close()

    def _advance(self, batch: Batch) -> None:
        with self._lock:
            self._run(batch.step, batch)

    def _run(self, change: Callable[[], object], batch: Batch | None) -> None:
        self._busy, self._interrupted = True, False
        try:
            with using_catalogue(self._language):
                done = self._attempt(change)
                if batch is None or batch.has_news:
                    self._attempt(self._draw)
                self._waiting.sort(key=lambda each: each.done)  # Models fill in side by side.
                if batch is not None and not done:
                    self._waiting = []
                self.status.draw(self.picker.remark, self._waiting, rest=batch is None)
        finally:
            self._busy = False

    def _attempt(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except _FAILURES as error:
            self.status.outcome = StatusLine(self._noted(error), "error")
            return False
        return True

    def _draw(self) -> None:
        scene = self._scene()
        # The first tab is kept current while another is open, since an export shows it.
        self._waiting = self._draw_page(self.case, scene)
        if (page := self._open_page()) is not self.case:
            show(self.case.chart.control, False)
            self._waiting = self._draw_page(page, scene)
        self.settings.draw(scene)
        self.picker.draw(scene)

    def _draw_page(self, page: Page, scene: Scene) -> list[Batch]:
        try:
            return page.draw(scene)
        except _FAILURES as error:
            page.panel.show("failure", text=self._noted(error))
            return []

    def _noted(self, error: BaseException) -> str:
        self._interrupted |= isinstance(error, KeyboardInterrupt)
        return error_text(error)

    def _titles(self) -> list[str]:
        return [say("widget-tab", tab=page.tab) for page in self._page_types]

    def _open_tab(self, page: type[Page]) -> None:
        """A new tab goes last. In the browser, ipywidgets loses the tabs after an inserted one."""
        if page not in self._page_types:
            self._page_types.append(page)
            with self.tabs.hold_sync():
                self.tabs.children = [*self.tabs.children, w.VBox()]
                self.tabs.titles = self._titles()
            self.more.value = True
        self.tabs.selected_index = self._page_types.index(page)

    def _open_page(self) -> Page:
        index = self.tabs.selected_index or 0
        page_type = self._page_types[index]
        if page_type not in self.pages:
            self.pages[page_type] = page_type(self._host)
            self.tabs.children[index].children = [self.pages[page_type].widget]
        return self.pages[page_type]

    def _open_case(self, position: int | None) -> None:
        self.tabs.selected_index = 0
        if position is not None:
            self._assign("instance", position)

    def _save(self) -> None:
        settings = self._scene().method, self._host.trial.state
        if self._saved is None or not self._saved.is_current(*settings):
            self.announce(say("widget-explaining-all"), None)
            self._saved = SavedReport.of(self._save_report(free_path("report", ".html")), *settings)
        self.status.outcome = StatusLine(say("widget-saved", path=self._saved.path), "saved")

    def _download(self) -> None:
        if self._saved is not None:
            path = self._saved.path
            self.act(lambda: self.status.panel.send({"name": path.name}, [path.read_bytes()]))


def _folding(tabs: Any, n_main: int) -> Any:
    """A button that shows the tabs after the first few, which controls.css hides till then."""
    toggle, folded = w.ToggleButton(description=say("widget-more-tabs")), f"ew-first-{n_main}"
    toggle.observe(
        lambda event: (tabs.remove_class if event.new else tabs.add_class)(folded), "value"
    )
    tabs.add_class(folded)
    return toggle.add_class("ew-disclosure")


def _descendants(widgets: Any) -> Iterator[Any]:
    for widget in widgets:
        yield from _descendants(getattr(widget, "children", ()))
        yield from filter(None, [widget, widget.layout, getattr(widget, "style", None)])
