"""Loading a user's model. The extension picks the loader, so nothing is unpickled unannounced."""

import json
import re
import warnings
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import joblib
from sklearn.exceptions import InconsistentVersionWarning

from .._language.catalogue import Message, Wording, say
from .._model.estimators import prediction_method
from .._utils.validation import listing
from .limits import check_unpacked_size
from .log import Log

_PICKLES = (".joblib", ".pkl", ".pickle", ".sav")
_COMPRESSED = (".gz", ".bz2", ".xz", ".lzma", ".z")

SAME_VERSION = "Install that version, or fit and save the model again with this one."
_UNLOADABLE = (
    "Either it is damaged, or it was saved with another version of its library, or it needs code "
    "that is not installed here."
)


class _LoadError(ValueError):
    """A failure to load whose message is complete."""


@dataclass(frozen=True)
class ModelFile:
    """A fitted model and where it came from."""

    path: Path
    estimator: Any
    #: The classes, where the estimator has no `classes_` though it is a classifier.
    classes: Sequence[Hashable] | None = None
    #: A sentence that says which other version of a library saved it, if one did.
    version_mismatch: str = ""


def load_model(path: Path, trusted: Sequence[str], log: Log) -> ModelFile:
    """Read a model file, and say so if another version of its library wrote it."""
    load = _loader(path, trusted)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            estimator = load(path)
        except _LoadError:
            raise
        except Exception as error:  # Unpickling can raise anything.
            cause = re.sub(r"^\[[\d:]+\] \S+: ", "", str(error).partition("\n")[0])
            version_mismatch = _version_mismatch(caught)
            raise ValueError(
                f"{path} cannot be loaded ({type(error).__name__}: {cause[:200]}). "
                + (f"{version_mismatch} {SAME_VERSION}" if version_mismatch else _UNLOADABLE)
            ) from error
    if version_mismatch := _version_mismatch(caught):
        log.note(lambda: say("note-version", file=path.name, mismatch=version_mismatch))
    return replace(_as_model_file(path, estimator, log), version_mismatch=str(version_mismatch))


def _loader(path: Path, trusted: Sequence[str]) -> Callable[[Path], Any]:
    suffix = path.suffix.lower()
    if (Path(path.stem).suffix.lower() if suffix in _COMPRESSED else suffix) in _PICKLES:
        return lambda path: joblib.load(path)
    if suffix == ".skops":
        return lambda path: _skops(path, trusted)
    if suffix in (".json", ".ubj"):
        return lambda path: _library("xgboost", path).Booster(
            model_file=bytearray(path.read_bytes())
        )
    if suffix in (".txt", ".lgb"):
        return _lightgbm
    raise ValueError(
        f"The name {path.name!r} does not say what kind of model file it is. End it in .skops, "
        ".joblib or .pkl; .json or .ubj for XGBoost; or .txt for LightGBM."
    )


def _library(name: str, path: Path) -> Any:
    try:
        return import_module(name)
    except ImportError:
        raise _LoadError(
            f"{path} needs {name}, which is not installed: pip install {name}"
        ) from None


def _skops(path: Path, trusted: Sequence[str]) -> Any:
    from skops import io

    with ZipFile(path) as archive:
        size = sum(member.file_size for member in archive.infolist())
    try:
        check_unpacked_size(path, size, "Save it again without compression.")
    except ValueError as error:
        raise _LoadError(error) from None
    untrusted = io.get_untrusted_types(file=path)
    if not set(untrusted) <= set(trusted):
        raise _LoadError(
            f"{path} holds types that skops does not trust by default, as loading them could run "
            f"code. If you trust them and the file, pass --trust {','.join(untrusted)}"
        )
    return io.load(path, trusted=untrusted)


def _lightgbm(path: Path) -> Any:
    text = path.read_text("utf-8-sig")
    if "\nend of trees" not in text:  # LightGBM would crash the process on half a file.
        raise _LoadError(f"{path} is not a whole LightGBM model, as Booster.save_model writes one.")
    # With these byte offsets it reads trees in threads, where any error aborts the process.
    text = re.sub(r"(?m)^tree_sizes=.*\n", "", text, count=1)
    return _library("lightgbm", path).Booster(model_str=text)


def _version_mismatch(caught: list[warnings.WarningMessage]) -> Wording:
    for warning in (entry.message for entry in caught):
        if isinstance(warning, InconsistentVersionWarning):
            saved, installed = warning.original_sklearn_version, warning.current_sklearn_version
            return Message("note-sklearn-version", saved=saved, installed=installed)
        if "XGBoost" in str(warning) and "version" in str(warning):
            return Message("note-xgboost-version")
    return ""


def _as_model_file(path: Path, estimator: Any, log: Log) -> ModelFile:
    """The boosters' own objects do not say whether they classify, but their objectives do."""
    kind = type(estimator).__module__.partition(".")[0], type(estimator).__name__
    if kind == ("xgboost", "Booster"):
        xgboost = import_module("xgboost")
        objective = json.loads(estimator.save_config())["learner"]["objective"]["name"]
        is_classification = objective in ("binary:logistic", "multi:softprob", "multi:softmax")
        wrapper = (xgboost.XGBClassifier if is_classification else xgboost.XGBRegressor)()
        _select_boosting_rounds(path, estimator, log)
        estimator.set_attr(scikit_learn=None)
        wrapper.load_model(estimator.save_raw())
        return ModelFile(path, wrapper)
    if kind == ("lightgbm", "Booster"):
        header = estimator.dump_model(num_iteration=1)
        objective = header.get("objective", "").partition(" ")[0]
        if objective in ("binary", "multiclass", "multiclassova"):
            return ModelFile(path, estimator, range(max(header["num_class"], 2)))
    try:
        prediction_method(estimator)
    except TypeError:
        keys = f" with the keys {listing(estimator, 5)}" if isinstance(estimator, dict) else ""
        raise ValueError(
            f"{path} holds a {kind[1]}{keys}, not a model. Save the fitted model alone."
        ) from None
    return ModelFile(path, estimator)


def _select_boosting_rounds(path: Path, booster: Any, log: Log) -> None:
    """After early stopping, a Booster predicts with all its rounds, an estimator with the best."""
    best, total = booster.attr("best_iteration"), booster.num_boosted_rounds()
    if best is None or (n_best := int(best) + 1) >= total:
        return
    stopped = partial(say, "note-stopped-early", file=path.name, best=n_best, total=total)
    if booster.attr("scikit_learn") is not None:  # Only an estimator's save_model sets it.
        log.note(partial(stopped, used="best"))
        return
    booster.set_attr(best_iteration=None, best_score=None)
    log.note(
        partial(stopped, used="all"),
        f"To use only those, save booster[:{n_best}].",
    )
