"""Every word on screen comes from the catalogue.

The pseudo-language and the data here are both written in Greek letters, so that any Latin word
that shows was written in the code.
"""

import datetime as dt
import re
import string
from functools import partial
from pathlib import Path

import ipywidgets as w
import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Transformer
from scipy.special import expit, softmax

import explainwidgets as ew
from explainwidgets._charts.base.figure import TEMPLATES, Figure
from explainwidgets._language.catalogue import FOLDER, using_catalogue
from explainwidgets._language.reading import read_language
from explainwidgets._web import assets
from tests.report.reader import Reader
from tests.widget.driving import User

GREEK = str.maketrans(string.ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζ" * 2)
#: Options as they would be typed, and versions.
CODE = re.compile(r"\b[A-Z]\w+\(.*\)|explainwidgets \d.*")
#: A Latin word, or a decimal point where Greek has a comma.
ENGLISH = re.compile(r"[A-Za-z]{2}|\b0\.\d|\d\.\d\d?\b")
NAMES = ["aria-label", "title", "placeholder", "alt"]
#: Vega names a chart and its guides in English of its own, around texts that are checked as such.
VEGA = ", ".join(
    f"[aria-roledescription={role}]"
    for role in ["visualization", "title", "subtitle", "axis", "legend"]
)


class Respelling(Transformer):
    def visit_TextElement(self, node):
        return ast.TextElement(node.value.translate(GREEK))


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    for path in (FOLDER / "en").glob("*.ftl"):
        resource = Respelling().visit(parse(path.read_text(encoding="utf-8")))
        (folder / path.name).write_text(serialize(resource), encoding="utf-8")
    (folder / "language.ftl").write_text("language = el", encoding="utf-8")
    return read_language(folder)


def texts_in(html):
    """The text and the accessible names in some markup, hidden or not."""
    page = BeautifulSoup(html, "html.parser")
    for element in page.select("script, style, [lang=en]:not(html)"):
        element.extract()
    for element in page.select(VEGA):
        del element["aria-label"]
    names = [element.get(name, "") for element in page.find_all() for name in NAMES]
    return {*page.stripped_strings, *names}


def latin(texts):
    return sorted(text for text in texts if ENGLISH.search(CODE.sub("", text)))


def test_the_search_finds_a_word_or_a_decimal_point_in_text_in_a_chart_or_in_a_name():
    html = '<p>ένα one</p><svg><text>two</text></svg><a aria-label="three">1.000</a>2.5'
    assert latin(texts_in(html)) == ["2.5", "three", "two", "ένα one"]


def table():
    rng = np.random.default_rng(0)
    columns = {
        "μήνες": rng.integers(6, 61, 60),
        "ποσό": np.where(rng.random(60) < 0.15, np.nan, rng.normal(40, 12, 60).round(1)),
        "δουλειά": rng.choice(["γραφείο", "χωράφι"], 60),
        "σπίτι": rng.random(60) < 0.4,
    }
    return pd.DataFrame(columns, index=pd.Index([f"Δ{n}" for n in range(60)]))


def τιμή(X):
    job = X["δουλειά"] == "χωράφι"
    return ((X["μήνες"] - 35) / 12 - (X["ποσό"].fillna(30) - 40) / 10 + job).to_numpy(float)


def ρίσκο(X):
    return expit(τιμή(X))


def άλλο(X):
    return expit(1 - τιμή(X))


def είδος(X):
    return softmax(np.outer(τιμή(X), [-1, 0, 1]), axis=1)


def σπαμ(texts):
    return [0.1 + 0.5 * ("δώρο" in text) + 0.3 * ("τώρα" in text) for text in texts]


def φως(images):
    return np.asarray(images, dtype=float)[:, :8].mean(axis=(1, 2, 3)) / 255


def study(name, language):
    """The arguments that a report and an explorer share."""
    X, two, rng = table(), ["όχι", "ναι"], np.random.default_rng(1)
    y, explainer_of = rng.choice(two, 60), partial(ew.Explainer, language=language)
    if name == "classes":
        classes = ["ένα", "δύο", "τρία"]
        return explainer_of(είδος, X, classes=classes), X, rng.choice(classes, 60)
    if name == "regression":
        return explainer_of(τιμή, X), X, τιμή(X) + rng.normal(size=60)
    if name == "text":
        texts = ["δώρο τώρα εδώ", "τώρα εδώ", "", "δώρο για σένα"] * 3
        return explainer_of(σπαμ, ew.Text(), classes=two), texts, y[:12]
    if name == "image":
        images = rng.integers(0, 256, (6, 16, 16, 3), dtype=np.uint8)
        return explainer_of(φως, ew.Images(), classes=two), images, y[:6]
    explainer = explainer_of(ρίσκο, X, classes=two)
    if name == "models":
        return {"πρώτο": explainer, "δεύτερο": explainer_of(άλλο, X, classes=two)}, X, y
    return explainer, X, y


def browse(reader):
    """All the words on each page of a report, under each choice of its toolbar."""
    seen = texts_in(reader.page.content())
    pages = reader.page.locator("[data-page]").evaluate_all("all => all.map(e => e.dataset.page)")
    addresses = [f"#{page}" for page in pages if page != "instance"]
    if "cases" in pages:
        reader.go("#cases")
        addresses += reader.at("case-table", "tbody a").evaluate_all("a => a.map(e => e.hash)")[:3]
        addresses += ["#cases&where=0-1&word=δώρο", "#cases&search=ω&page=2", "#instance=ω"]
        seen |= set(reader.download().columns)
    elif "instance" in pages:
        addresses.append("#instance")
    for address in addresses:
        reader.go(address)
        seen |= texts_in(reader.page.content())
        if address in ("#overview", "#instance", "#instance=Δ0"):
            for method in choices(reader, "method"):
                choose(reader, "method", method)
                for name in ["chart", "evaluator"]:
                    for value in choices(reader, name):
                        choose(reader, name, value)
                        seen |= texts_in(reader.page.content())
    return seen


def choices(reader, name):
    return reader.at(name, "option").evaluate_all("all => all.map(option => option.value)")


def choose(reader, name, value):
    reader.at(name).select_option(value, force=True)
    reader.settle()


REPORTS = {
    "two classes": ("binary", {"date": dt.date(2024, 3, 1), "hide": ["σπίτι"]}),
    "many classes": ("classes", {}),
    "regression": ("regression", {}),
    "two models": ("models", {}),
    "several methods": ("binary", {"methods": ["difference", "shapley", "lime"]}),
    "analyses": (
        "binary",
        {"checks": {"sensitive": "δουλειά"}, "counterfactuals": {"fixed": []}, "prototypes": True},
    ),
    "text": ("text", {}),
    "image": ("image", {}),
    "one case": ("binary", {"instance": "Δ0"}),
    "no cases": ("binary", {"cases": False}),
}


@pytest.mark.parametrize(("name", "options"), REPORTS.values(), ids=REPORTS)
@pytest.mark.slow
def test_a_report_has_no_words_of_its_own(browser, tmp_path, pseudo, name, options):
    options = dict(options)
    instance = options.pop("instance", None)
    html = ew.Report(*study(name, pseudo), **options).to_html(instance=instance)
    reader = Reader(browser, tmp_path, html)
    seen = texts_in(html) | browse(reader)
    assert reader.page.locator("html").get_attribute("lang") == "el"
    reader.close()
    assert "Model report".translate(GREEK) in seen
    assert not (left := latin(seen)), "\n".join(left)


def on_screen(user, language):
    """The words of the controls, the panels and the charts that a user sees."""
    seen = set(user.tabs.titles) | texts_in(str(user.page))
    for control in user.visible():
        seen |= {getattr(control, key, "") or "" for key in ("description", "tooltip")}
        if isinstance(control, w.HTML):
            seen.add(control.value)
        elif isinstance(control, w.Dropdown):
            seen |= {label for label, _ in control.options}
        else:
            seen.add(getattr(control, "placeholder", ""))
    content = user.panels[-1].content
    for chart in content["charts"].values():
        template = TEMPLATES[chart["spec"].rpartition(".")[2]]
        with using_catalogue(language):
            seen |= texts_in(Figure(template, chart["data"], chart["params"]).svg())
    for picture in content["pictures"].values():
        seen |= {picture["shading"]["towards"], picture["shading"]["away"]}
    return seen


def explore(user, language):
    """The words of the open tab, with its drawers open and after each of its own buttons."""
    for control in user.visible():
        if isinstance(control, w.ToggleButton):
            control.value = True
    seen = on_screen(user, language)
    tab = user.tabs.children[user.tabs.selected_index]
    for control in user.visible(tab):
        if isinstance(control, w.Button):
            control.click()
    for action in ["rationale", "pairs", "prototypes", "overall", "apply"]:
        if user.page.select(f"[data-action={action}]"):
            panel = next(p for p in user.panels if f'data-action="{action}"' in p.content["html"])
            user.send(action, "0", panel)
            user.wait()
    return seen | on_screen(user, language)


@pytest.mark.parametrize("name", ["models", "classes", "regression", "text", "image"])
def test_the_explorer_has_no_words_of_its_own(pseudo, name):
    user, seen = User(ew.ExplainerWidget(*study(name, pseudo))), set()
    for title in user.tabs.titles:
        user.open(title)
        seen |= explore(user, pseudo)
        assert user.texts("failure") == []
    assert "Save report".translate(GREEK) in seen
    assert not (left := latin(seen)), "\n".join(left)


def messages():
    """Each message's ID, with the text of the file that it is in."""
    texts = [path.read_text(encoding="utf-8") for path in (FOLDER / "en").glob("*.ftl")]
    return {
        e.id.name: text for text in texts for e in parse(text).body if isinstance(e, ast.Message)
    }


def sources():
    paths = [*Path(ew.__file__).parent.rglob("*.py"), *assets.TEMPLATES.rglob("*.*")]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def test_every_id_in_the_source_is_a_message():
    calls = re.findall(r"\b(?:say|sayParts|say_expr|Message)\(\s*([^,()]+)", sources())
    ids = {id for call in calls for id in re.findall(r"""["']([a-z]+-[a-z0-9-]+)["']""", call)}
    assert len(ids) > 300
    assert ids - set(messages()) == set()


def test_every_message_is_used():
    quoted = set(re.findall(r"""["']([a-z0-9-]+)["']""", sources()))
    quoted |= {f"{check}-title" for check in quoted}  # As `Finding.title` makes them.
    referred = set(re.findall(r"\{ ([a-z0-9-]+) \}", "".join(set(messages().values()))))
    assert set(messages()) - quoted - referred == set()
