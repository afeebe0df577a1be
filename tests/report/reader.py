"""Using a report as a reader does, and searching its bytes for what should not be there."""

import json
import re
import zlib
from base64 import b64decode
from io import BytesIO
from itertools import count

import numpy as np
import pandas as pd

_SETTLED = """async () => {
  const { dataset } = document.documentElement;
  while (dataset.state !== "ready" || dataset.address !== location.hash) {
    await new Promise((resume) => setTimeout(resume, 2));
  }
}"""
_UNFOLDED = "&open=model-charts_case-charts_other-changes_all-values"
_NUMBERS = count()


class Reader:
    """A report open from a file. Any request, script error or policy violation is a fault."""

    def __init__(self, browser, folder, html, address="", waits=True, unfolds=True, **context):
        path = folder / f"report-{next(_NUMBERS)}.html"
        path.write_bytes(html.encode())
        self.url, self.faults = path.as_uri(), []
        self.page = browser.new_page(**context)
        self.page.set_default_timeout(15_000)
        self.page.route(lambda url: not url.startswith(self.url), self._refuse)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda m: m.type == "error" and self.faults.append(m.text))
        self.page.goto(self.url + ((address or "#") + _UNFOLDED if unfolds else address))
        if waits:
            self.settle()

    def _refuse(self, route):
        self.faults.append(f"request for {route.request.url}")
        route.abort()

    def settle(self):
        self.page.evaluate(_SETTLED)
        assert self.faults == []

    def close(self):
        self.page.close()
        assert self.faults == []

    def at(self, name, inside=""):
        return self.page.locator(f'[data-ref="{name}"] {inside}')

    def texts(self, name, inside=""):
        return self.at(name, inside).all_text_contents()

    def text(self, name, inside=""):
        (only,) = self.texts(name, inside)
        return only

    def go(self, address):
        self.page.evaluate("(address) => { location.hash = address }", address)
        self.settle()

    def control(self, name):
        """A control, with the chart's options unfolded if it is among them."""
        if self.page.locator(f'[data-ref="chart-options"][hidden] [data-ref="{name}"]').count():
            self.at("more").click()
        return self.at(name)

    def click(self, target):
        (self.control(target) if isinstance(target, str) else target).click()
        self.settle()

    def choose(self, name, value=None, label=None):
        self.control(name).select_option(value=None if value is None else str(value), label=label)
        self.settle()

    def fill(self, name, text):
        self.at(name).fill(text)
        self.settle()

    def bars(self, name="case-chart", model=0):
        """A chart's labels and the numbers on its bars, from the top."""
        chart = self.at(name).nth(model)
        found = (
            chart.locator(f".{m}_marks text").all_text_contents() for m in ("labels", "numbers")
        )
        return dict(zip(*found, strict=True))

    def listed(self):
        """The IDs on the visible page of the list."""
        return self.texts("case-table", "tbody th")

    def download(self):
        with self.page.expect_download() as saving:
            self.at("download").click()
        content = BytesIO(saving.value.path().read_bytes())
        return pd.read_csv(content, keep_default_na=False)

    def printed_pages(self, paper):
        return len(re.findall(rb"/Type /Page\b", self.page.pdf(format=paper)))


def stored(html):
    """Everything in a report's blocks, by name, decoded independently of its scripts."""
    settings = json.loads(re.search(r'id="report">(.*?)</script>', html)[1])
    blocks = [zlib.decompress(b64decode(b)) for b in re.findall(r'id="block-\d+">([^<]*)<', html)]

    def read(entry):
        own = [blocks[number] for number in entry["blocks"]]
        if entry["type"] == "json":
            return json.loads(own[0])
        kind = np.dtype(entry["type"])
        planes = [np.frombuffer(block, np.uint8).reshape(kind.itemsize, -1).T for block in own]
        return np.frombuffer(b"".join(plane.tobytes() for plane in planes), kind)

    return {name: read(entry) for name, entry in settings["entries"].items()}


def everything(html):
    """All that a report holds, as text to search: its markup and its data, without the scripts."""
    markup = re.sub(r"<script(>| type=\"application/octet).*?</script>", "", html, flags=re.DOTALL)
    data = [v.tolist() if isinstance(v, np.ndarray) else v for v in stored(html).values()]
    return markup + json.dumps(data, ensure_ascii=False)
