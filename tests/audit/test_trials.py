"""A seeded sample of `benchmarks/checks.py`: every check that can warn, both ways."""

import pytest

from explainwidgets._analysis.audit.registry import CHECKS
from tests.audit.trials import FAULTS, SETTINGS, applies, run


def test_every_check_that_gives_a_verdict_has_a_fault_to_find():
    assert set(CHECKS) - set(FAULTS) == {"gaps", "simple"}


@pytest.mark.parametrize("check", FAULTS)
def test_a_sound_model_passes_and_a_planted_fault_is_found_in_every_setting(check):
    runs = {name: run(check, name, seed=0) for name in SETTINGS if applies(check, name)}
    assert runs == dict.fromkeys(runs, (False, True))
