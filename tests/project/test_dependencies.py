"""The requirements, as each platform reads them."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def allows(name, version, machine):
    mac = {"sys_platform": "darwin", "platform_machine": machine}
    return all(
        version in requirement.specifier
        for requirement in map(Requirement, PROJECT["dependencies"])
        if requirement.name == name and (not requirement.marker or requirement.marker.evaluate(mac))
    )


@pytest.mark.parametrize(
    ("name", "last_with_wheels", "next_release"),
    [("numba", "0.62.1", "0.63.0"), ("nbconvert", "7.17.2", "7.18.0")],
)
def test_only_an_intel_mac_is_held_to_releases_with_wheels(name, last_with_wheels, next_release):
    assert allows(name, last_with_wheels, "x86_64")
    assert not allows(name, next_release, "x86_64")
    assert allows(name, next_release, "arm64")
