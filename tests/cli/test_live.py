"""--live puts the model into the file, as the demo does unasked."""

from pathlib import Path

from explainwidgets._cli.demo import demo_report
from tests.cli.helpers import OWN
from tests.report.reader import stored


def test_the_flag_puts_the_model_into_the_file(cli, no_curves):
    cli.ok(f"report loans.csv {OWN} --live -o live.html")
    assert "0/live" in stored(Path("live.html").read_text(encoding="utf-8"))


def test_refusals_speak_of_flags(cli):
    assert "--live cannot go with --hide" in cli.error(
        f"report loans.csv {OWN} --live --hide job -o a.html"
    )
    assert not Path("a.html").exists()


def test_the_demo_carries_its_model():
    assert demo_report()._options.carried
