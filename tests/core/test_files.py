"""A saved file is whole or untouched, and a failure names the user's own file."""

import errno
import os
import stat
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import pytest

import explainwidgets as ew
from explainwidgets._utils.files import check_destination, replacing

resource = pytest.importorskip("resource", reason="needs POSIX permissions and limits")

NOBODY = 65534


@pytest.fixture(scope="module")
def report():
    X = pd.DataFrame({"x": [1.0, 2.0, 3.0]})
    report = ew.Report(ew.Explainer(lambda rows: 2 * rows["x"], X), X)
    report.to_html()  # So that all is imported and cached before any limit applies.
    return report


@pytest.fixture
def folder():
    """A folder that any user can reach, which those of pytest are not."""
    with TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        yield Path(name).resolve()


@contextmanager
def ordinary_user():
    """Root may write anywhere, so it acts as another user."""
    own = os.geteuid()
    os.seteuid(own or NOBODY)
    try:
        yield
    finally:
        os.seteuid(own)


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_a_write_protected_file_is_refused(report, folder):
    path = folder / "signed.html"
    with ordinary_user():
        path.write_text("earlier")
        path.chmod(0o444)
        with pytest.raises(PermissionError, match=r"signed\.html cannot be .*write-protected"):
            report.save(path)
    assert contents(folder) == {"signed.html": "earlier"}


def test_a_read_only_folder_is_refused_before_any_work(report, folder):
    folder.chmod(0o555)
    for attempt in (report.save, check_destination):
        with ordinary_user(), pytest.raises(PermissionError, match="Its folder") as caught:
            attempt(folder / "new.html")
        assert str(caught.value).startswith(f"{folder / 'new.html'} cannot be written")


def test_a_write_that_fails_midway_names_the_file_and_keeps_the_old_one(report, folder):
    (folder / "old.html").write_text("earlier")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        with pytest.raises(OSError, match=r"old\.html cannot be written \(file too large\)"):
            report.save(folder / "old.html")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(folder) == {"old.html": "earlier"}


def test_a_full_disk_is_named_and_keeps_its_errno(folder):
    message = r"a\.csv cannot be written \(no space left on device\).*Free some space"
    with pytest.raises(OSError, match=message) as caught, replacing(folder / "a.csv"):
        raise OSError(errno.ENOSPC, "Full")
    assert (caught.value.errno, contents(folder)) == (errno.ENOSPC, {})


def test_an_error_about_another_file_is_not_blamed_on_the_output(folder):
    with pytest.raises(FileNotFoundError, match=r"weights\.bin"), replacing(folder / "a.csv"):
        (folder / "weights.bin").read_bytes()


def test_the_draft_is_a_sibling_with_the_permissions_of_a_new_file(folder):
    (folder / "plain").touch()
    with replacing(folder / "new") as draft:
        assert draft.parent == folder
    assert (folder / "new").stat().st_mode == (folder / "plain").stat().st_mode


def test_the_draft_of_a_private_file_is_private_from_the_start(folder):
    (folder / "private").touch(0o600)
    with replacing(folder / "private") as draft:
        assert stat.S_IMODE(draft.stat().st_mode) == 0o600
        draft.write_text("later")
    assert contents(folder) == {"private": "later"}
