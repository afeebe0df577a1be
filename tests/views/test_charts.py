"""What the instance and model charts draw, read from their rendered SVG."""

import json
import xml.etree.ElementTree as ET

import altair as alt
import numpy as np
import pandas as pd
import pytest
import vl_convert

import explainwidgets as ew
from explainwidgets._language.formats import signed

WEIGHTS = np.array([30, -12, 4.2, 0.43, 0.01])
X = pd.DataFrame([[1] * 5, [-1] * 5], columns=["big", "mid", "small", "tiny", "dust"])


def drawn(chart):
    """The texts of each named layer, and the widths of its bars, from the top down."""
    root = ET.fromstring(vl_convert.vegalite_to_svg(chart.to_dict()))
    layers = {"all": [text for text in root.itertext() if text.strip()]}
    for group in root.iterfind(".//{*}g[@class]"):
        name = group.get("class").split()[-1].removesuffix("_marks")
        if group.get("class").startswith("mark-text"):
            texts = sorted(
                group, key=lambda t: float(t.get("transform").split(",")[1].split(")")[0])
            )
            layers[name] = ["".join(text.itertext()) for text in texts]
        elif name.startswith("thin"):
            layers[name] = [float(bar.get("d").split("h")[1].split("v")[0]) for bar in group]
    return layers


@pytest.fixture(scope="module")
def results():
    return ew.Explainer(lambda rows: rows @ WEIGHTS, X).explain(X)


def test_the_instance_chart_ranks_names_values_and_numbers():
    data = pd.DataFrame({"job": ["a", "b"], "debt": [np.nan, 2.5]})
    explainer = ew.Explainer(
        lambda rows: 0.3 + 0.6 * rows["debt"].isna() - 0.2 * (rows["job"] == "a"),
        data,
        classes=["repaid", "default"],
    )
    chart = ew.charts.instance(explainer.explain(data)[0], evaluator="probability")
    layers = drawn(chart)
    assert isinstance(chart, alt.LayerChart)
    assert layers["labels"] == ["debt", "job"]
    assert layers["muted_values"] == ["not provided", "a"]
    assert layers["numbers"] == ["+30", "−10"]
    assert {"70% chance of “default”", "towards “default” →"} <= set(layers["all"])


def test_thin_bars_are_the_reference_averages_of_the_same_value():
    data = pd.DataFrame({"a": [1, 1, 1, 1, -1, -1, -1, -1], "b": [3, 3, 3, -3] * 2})
    one = ew.Explainer(lambda rows: rows["a"] * rows["b"], data).explain(data[:1])[0]
    # Where a is 1, it contributes 3, 3, 3 and −3; where b is 3, it contributes ±1.5 equally often.
    layers = drawn(ew.charts.instance(one))
    unit = layers["thin_up"][0] / 2.25
    assert np.array(layers["thin_up"]) / unit == pytest.approx([2.25, 0.75], rel=1e-3)
    assert np.array(layers["thin_down"]) / unit == pytest.approx([0.75, 0.75], rel=1e-3)


@pytest.mark.parametrize("options", [{"threshold": 1}, {"max_features": 3}])
def test_small_bars_are_hidden_and_counted(results, options):
    instance = drawn(ew.charts.instance(results[0], **options))
    model = drawn(ew.charts.model(results, max_values=0, **options))
    assert instance["labels"] == model["labels"] == ["big", "mid", "small"]
    assert instance["muted_footer"] == ["2 others, each under 0.5"]
    assert model["muted_footer"] == ["2 others, each under 0.5, up and down together"]


def test_a_threshold_above_every_bar_says_so(results):
    layers = drawn(ew.charts.instance(results[0], threshold=99))
    assert layers["muted_footer"] == ["5 others, each under 31"]


def test_points_share_out_a_total_over_all_features(results):
    shares = 100 * WEIGHTS / np.abs(WEIGHTS).sum()
    layers = drawn(ew.charts.instance(results[0], points=100, max_features=4))
    assert layers["numbers"] == [signed(share) for share in shares[:4]]


def test_numbers_on_bars_are_written_as_in_sentences():
    sizes = np.array([1234567.5, -54321, 9999.7, 1999, 99.5, -12.5, 9.96, 0.125, -0.000712])
    data = np.array([[1] * 9, [-1] * 9])
    one = ew.Explainer(lambda rows: rows @ sizes, data).explain(data)[0]
    assert drawn(ew.charts.instance(one))["numbers"] == list(map(signed, one.contributions()))


def test_the_model_chart_shows_a_features_top_levels_and_gathers_the_rest():
    codes = [*[0] * 50, *[1] * 40, *range(250)]
    data = pd.DataFrame({"shop": [f"s{code}" for code in codes] + [None] * 3})
    explainer = ew.Explainer(lambda rows: rows["shop"] == "s0", data)
    layers = drawn(ew.charts.model(explainer.explain(data), max_values=3))
    assert layers["labels"] == ["shop", "s0", "not provided", "other values"]
    assert layers["muted_counts"] == ["51 cases", "3 cases", "289 cases"]


def test_awkward_names_are_drawn_verbatim():
    names = ["a.b", "size [cm]", "t:Q", "it's", "constructor", "__proto__", "年齢", "</ScRiPt >"]
    names += ["{{7*7}}", "a<b & c", "x\x1by", "x\x00y"]
    data = pd.DataFrame([[1] * 12, [0] * 12], columns=names)
    found = ew.Explainer(lambda rows: rows @ np.arange(12, 0, -1), data).explain(data)
    expected = [*names[:10], "x\ufffdy", "x\ufffdy"]
    assert drawn(ew.charts.instance(found[0], max_features=12))["labels"] == expected
    assert drawn(ew.charts.model(found, max_features=12, max_values=0))["labels"] == expected


def test_charts_are_independent_of_each_other_and_leave_altair_alone(results):
    def settings():
        return alt.data_transformers.active, alt.data_transformers.options, alt.theme.active

    before = settings()
    first = ew.charts.instance(results[0], max_features=2)
    spec = json.dumps(first.to_dict())
    ew.charts.instance(results[1], points=100).properties(width=300).to_dict()
    assert json.dumps(first.to_dict()) == spec
    assert settings() == before


def test_results_show_a_picture_as_a_cells_last_line(results):
    for shown in (results, results[0]):
        assert shown._repr_mimebundle_()["image/png"].startswith("iVBOR")


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda r: ew.charts.instance(r), r"results\[0\]"),
        (lambda r: ew.charts.model(r[0]), "what Explainer.explain returned"),
        (lambda r: ew.charts.instance(r[0], threshold=-1), "at least 0"),
        (lambda r: ew.charts.instance(r[0], points=True), "such as 100"),
    ],
)
def test_wrong_arguments_are_refused(results, draw, message):
    with pytest.raises((TypeError, ValueError), match=message):
        draw(results)
