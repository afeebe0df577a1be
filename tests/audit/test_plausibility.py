import numpy as np
import pandas as pd
import pytest

import explainwidgets as ew
from explainwidgets._analysis.plausibility import NO_CLASH, unusual_changes
from explainwidgets._explainer import engine_of
from tests.audit.support import hmeq, normal_table
from tests.support import real_data


def clashes(reference, cases):
    """For each feature, the name of what each tried value (across) clashes with in each case."""
    engine = engine_of(ew.Explainer(lambda X: np.zeros(len(X)), reference))
    tried = engine.space.forgetting("marginal")
    found = unusual_changes(engine.split(cases), tried)
    names = np.where(found == NO_CLASH, "", reference.columns.to_numpy()[found])
    blocks = np.split(names, np.cumsum(tried.counts)[:-1], axis=1)
    return {
        values.columns[0]: pd.DataFrame(block, columns=values.iloc[:, 0])
        for values, block in zip(tried.values, blocks, strict=True)
    }


@pytest.mark.parametrize("seed", range(3))
def test_a_mortgage_of_four_times_the_house_clashes_with_its_value(seed):
    _, reference, cases, _ = hmeq(seed)
    everyone = pd.concat([reference, cases])
    case = everyone.query("MORTDUE == 32070 and VALUE == 36811")
    mortgages = clashes(reference, case)["MORTDUE"].iloc[0]
    assert set(mortgages[mortgages.index > 140_000]) == {"VALUE"}
    assert set(mortgages[mortgages.index < 40_000]) == {""}


def test_independent_features_never_clash():
    X = normal_table(3000).assign(job=list("xyz") * 1000)
    assert all((found == "").all(axis=None) for found in clashes(X, X.head(200)).values())


def test_levels_that_never_meet_clash_and_a_cases_own_level_does_not():
    X = pd.DataFrame({"line": ["no", "yes", "yes"] * 50, "tv": ["none", "on", "off"] * 50})
    found = clashes(X, pd.DataFrame({"line": ["no", "no"], "tv": ["none", "on"]}))["tv"]
    assert found.loc[0].to_dict() == {"none": "", "on": "line", "off": "line"}
    assert found.loc[1].to_dict() == {"none": "", "on": "", "off": "line"}


def test_features_that_fall_as_the_other_rises_clash_in_a_table_too_small_for_counts():
    X = normal_table(300, "ab").assign(b=lambda X: 0.3 * X["b"] - X["a"])
    X.loc[:20, "b"] = np.nan
    found = clashes(X, pd.DataFrame({"a": [-1.5], "b": [1.5]}))["a"].iloc[0]
    assert (found.iloc[0], found.iloc[-1]) == ("", "b")


def test_two_years_of_tenure_clash_with_the_charges_of_three_months():
    X = real_data("telco")[0][["tenure", "TotalCharges"]]
    found = clashes(X, pd.DataFrame({"tenure": [3], "TotalCharges": [315.3]}))["tenure"].iloc[0]
    assert X.query("TotalCharges < 330")["tenure"].max() < 20
    assert set(found[found.index > 22]) == {"TotalCharges"}
    assert set(found[found.index.isin(range(4, 17))]) == {""}
