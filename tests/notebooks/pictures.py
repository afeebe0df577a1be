"""Take the README's pictures, of a model of HMEQ's loans, and the tutorial's.

Usage: python -m tests.notebooks.pictures
"""

import shutil
from base64 import b64decode, b64encode
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.notebooks.refresh import small
from tests.project.snippets import snippets
from tests.support import ROOT, shared_file
from tests.widget.frontends import jupyter_server

SETUP = f"""
import pandas as pd, explainwidgets as ew
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.model_selection import train_test_split

X = pd.read_csv({str(shared_file("data/hmeq.csv"))!r}).rename_axis("Loan")
y, X = X.pop("BAD"), X.astype(dict(REASON="category", JOB="category"))
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = HistGradientBoostingClassifier(max_depth=4, random_state=0).fit(X_train, y_train)
names = "Loan,Mortgage due,Home value,Purpose,Job,Years in the job,Bad reports,Late accounts,"
names += "Age of oldest account,Recent inquiries,Accounts,Debt to income"
table = ew.Table(
    X_train,
    labels=dict(zip(X, names.split(","))),
    units=dict(LOAN="USD", MORTDUE="USD", VALUE="USD", CLAGE="months", DEBTINC="%"),
    value_labels=dict(REASON=dict(DebtCon="Debt consolidation", HomeImp="Home improvement")),
)
explainer = ew.Explainer(model, table, class_labels=["repaid", "default"], decision_threshold=0.2)
chances = explainer.explain(X_test).predictions[1]
loan = chances[chances.between(0.5, 0.7) & (y_test == 1) & X_test.notna().all(axis=1)].index[0]
"""
WIDGET = "ew.ExplainerWidget(explainer, X_test, y_test, instance=X_test.index.get_loc(loan))"
REPORT = 'ew.Report(explainer, X_test, y_test, title="Home equity loans").save("report.html")'


def keep(name, png):
    (ROOT / "docs/images" / name).write_bytes(b64decode(small(b64encode(png))))


def widget_picture(browser, lab, cells):
    with lab.visit(browser, "voila", cells, size=(1060, 1200)) as visit:
        visit.explorer(0).get_by_text("Thin bars").first.wait_for()
        return visit.explorer(0).screenshot()


def report_picture(browser, address, height):
    page = browser.new_page(viewport={"width": 1000, "height": height})
    page.goto(f"{Path('report.html').resolve().as_uri()}{address}")
    page.locator("html[data-state=ready]").wait_for()
    return page.screenshot()


def main():
    with (
        TemporaryDirectory() as folder,
        chdir(folder),
        jupyter_server(folder) as lab,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        keep("widget.png", widget_picture(browser, lab, [SETUP, WIDGET]))
        made = {}
        exec(SETUP + REPORT, made)
        keep("report.png", report_picture(browser, f"#instance={made['loan']}", 900))

        tutorial = snippets(ROOT / "docs/tutorial.md")
        keep("tutorial-widget.png", widget_picture(browser, lab, tutorial[:-1]))
        exec("".join(tutorial), made)
        keep("tutorial-overview.png", report_picture(browser, "", 620))
        edit = f"#edit={made['X_test'].index[0]}&bmi=24"
        keep("tutorial-editor.png", report_picture(browser, edit, 1000))


if __name__ == "__main__":
    main()
