"""The built-in catalogues agree with the English one, and a user's own is checked when read."""

import itertools
import re

import pandas as pd
import pytest
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

import explainwidgets as ew
from explainwidgets._language.catalogue import FOLDER, LANGUAGES, Catalogue, say, using_catalogue
from explainwidgets._language.portable import portable
from explainwidgets._language.reading import built_in, placeholders

ENGLISH = built_in("en")
PLURALS = {"zero", "one", "two", "few", "many", "other"}


class Survey(Visitor):
    """What a message prints, whom it refers to, and the keys by which it selects."""

    def __init__(self, id, messages):
        self.messages, self.printed, self.referred, self.keys = messages, set(), set(), {}
        self.visit(messages[id].value)

    def visit_VariableReference(self, node):
        self.printed.add(node.id.name)

    def visit_MessageReference(self, node):
        self.referred.add(node.id.name)
        self.visit(self.messages[node.id.name].value)

    def visit_SelectExpression(self, node):
        keys = [
            v.key.name if isinstance(v.key, ast.Identifier) else int(v.key.value)
            for v in node.variants
        ]
        self.keys.setdefault(node.selector.id.name, set()).update(keys)
        self.visit(node.variants)


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_has_the_english_ids_and_only_such_others_as_those_refer_to(language):
    own = built_in(language)
    assert set(ENGLISH) - set(own) == set()
    referred = {name for id in ENGLISH for name in Survey(id, own).referred}
    assert set(own) - set(ENGLISH) - referred == set()


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_prints_the_same_values_and_tells_the_same_choices_apart(language):
    own = ENGLISH | built_in(language)
    for id in ENGLISH:
        theirs, ours = Survey(id, ENGLISH), Survey(id, own)
        assert ours.printed == theirs.printed, id
        assert placeholders(id, own) <= placeholders(id, ENGLISH), id
        for name, keys in theirs.keys.items():
            if name != "part":  # Languages sort nouns by gender.
                assert ours.keys.get(name, set()) - PLURALS == keys - PLURALS, id


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_formatted_from_its_own_file_in_each_of_its_forms(language):
    own = ENGLISH | built_in(language)
    with using_catalogue(Catalogue(language)):
        for id in ENGLISH:
            survey = Survey(id, own)
            assert {name.partition("-")[0] for name in survey.referred} <= {
                "noun",
                id.partition("-")[0],
            }
            choices = {name: [7] for name in placeholders(id, ENGLISH)}
            choices |= {name: [*keys - PLURALS, 1, 2] for name, keys in survey.keys.items()}
            for values in itertools.product(*choices.values()):
                assert not re.search("[{}]", say(id, **dict(zip(choices, values, strict=True)))), id
        assert set(portable(ENGLISH)["messages"]) == set(ENGLISH)


@pytest.mark.parametrize(("language", "foreign"), [("de", "”«»"), ("es", "“”„"), ("fr", "“”„")])
def test_a_translation_has_its_own_quotation_marks(language, foreign):
    for path in (FOLDER / language).glob("*.ftl"):
        text = re.sub("(?m)^#.*", "", path.read_text(encoding="utf-8"))
        assert not set(text) & set(foreign), path.name


X = pd.DataFrame({"showcase": [1.5, 2.5, 3.5, 6.5], "case": ["a case", "b", "b", "b"]})


def explainer(tmp_path, text):
    path = tmp_path / "own.ftl"
    path.write_bytes(text if isinstance(text, bytes) else text.encode("utf-8-sig"))
    return ew.Explainer(
        lambda X: 10_000 * X["showcase"] + 9_000 * (X["case"] != "b"), X, language=path
    )


def test_one_message_can_be_reworded_and_the_rest_stay_in_their_language(tmp_path):
    own = "language = de-CH\ncase-verdict-number = Schätzwert: { $number }."
    lines = explainer(tmp_path, own).explain(X)[3].describe().replace("’", "'").splitlines()
    assert lines[:2] == ["Schätzwert: 65'000.", "Erhöht die Prognose:"]


def test_a_word_is_replaced_in_every_message_but_never_in_the_data(tmp_path):
    words = "words =\n  case: applicant\n  cases: applicants\n  a case: an applicant"
    reworded = explainer(tmp_path, words)
    assert "- case: a case (" in reworded.explain(X)[0].describe()
    assert "over 4 applicants" in str(ew.charts.model(reworded.explain(X)).to_dict())
    with using_catalogue(reworded._language):
        assert say("case-heading") == "Applicant"
        assert "answer for an applicant depends on the other applicants" in say("caveat-batched")
    assert say("case-heading") == "Case"


def test_a_new_language_falls_back_to_english_with_one_warning(tmp_path):
    own = "language = it\ncase-verdict-number = Il modello prevede { $number }."
    with pytest.warns(UserWarning, match=f"lacks {len(ENGLISH) - 1:,} messages") as caught:
        italian = explainer(tmp_path, own)
    lines = italian.explain(X)[3].describe().splitlines()
    assert '<html lang="it"' in ew.Report(italian, X).to_html()
    assert [warning.filename for warning in caught] == [__file__]
    assert lines[:2] == ["Il modello prevede 65.000.", "Raising the prediction:"]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("case-heading = A\n\ncase-right = { $x", "from line 3"),
        ("case-headng = A", "no message has the ID 'case-headng'.*'case-heading'"),
        ("case-actual = { $result }", r"case-actual uses \$result, but is given '\$outcome'"),
        (
            "case-heading = { mine }\nmine = { $n }",
            r"case-heading uses \$n, but is given no values",
        ),
        ("case-heading = { nothing }", "refers to nothing, which is no message"),
        ("case-right = { case-wrong }\ncase-wrong = { case-right }", "refers to itself"),
        ("noun-n-cases = { NUMBER($n) }", "more than a report can format"),
        ("-case = applicant", "line 1: Terms and attributes are not supported"),
        ("language = Klingon", "'Klingon', which CLDR does not know"),
        ("words = applicant", "Write it as `case: applicant`"),
        ("case-heading = Fälle".encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_broken_catalogue_is_refused_by_name(tmp_path, text, error):
    with pytest.raises(ValueError, match=f"own.ftl.*{error}"):
        explainer(tmp_path, text)


@pytest.mark.parametrize("language", ["it", "DE", "", None, "absent.ftl"])
def test_an_unknown_language_is_refused_with_the_choices(language):
    with pytest.raises(ValueError, match="must be one of 'en', 'de', 'es', 'fr', or the path"):
        ew.Explainer(lambda X: X["showcase"], X, language=language)
