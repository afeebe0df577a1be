"""Loading a user's model. The extension picks the loader, so nothing is unpickled unannounced."""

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
from .._model.boosters import as_estimator, lightgbm_objective
from .._model.predictor import is_from
from .._utils.validation import listing
from .limits import check_unpacked_size
from .log import Log

_PICKLES = (".joblib", ".pkl", ".pickle", ".sav")
_COMPRESSED = (".gz", ".bz2", ".xz", ".lzma", ".z")
_METHODS = ("__call__", "predict", "predict_proba", "fit_predict")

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
    #: The classes, where `Explainer` would take the model for a regression without them.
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
    if suffix == ".cbm":
        return lambda path: _library("catboost", path).CatBoost().load_model(str(path))
    raise ValueError(
        f"The name {path.name!r} does not say what kind of model file it is. End it in .skops, "
        ".joblib or .pkl; .json or .ubj for XGBoost; .txt for LightGBM; or .cbm for CatBoost."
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
    if is_from(estimator, "xgboost", "Booster"):
        return ModelFile(path, as_estimator(estimator, _uses_best_rounds(path, estimator, log)))
    if is_from(estimator, "lightgbm", "Booster") and lightgbm_objective(estimator) == "binary":
        return ModelFile(path, estimator, [0, 1])
    if not any(hasattr(estimator, name) for name in _METHODS):
        keys = f" with the keys {listing(estimator, 5)}" if isinstance(estimator, dict) else ""
        raise ValueError(
            f"{path} holds a {type(estimator).__name__}{keys}, not a model. "
            "Save the fitted model alone."
        )
    return ModelFile(path, estimator)


def _uses_best_rounds(path: Path, booster: Any, log: Log) -> bool:
    """After early stopping, a Booster predicts with all its rounds, an estimator with the best."""
    best, total = booster.attr("best_iteration"), booster.num_boosted_rounds()
    if best is None or (n_best := int(best) + 1) >= total:
        return False
    stopped = partial(say, "note-stopped-early", file=path.name, best=n_best, total=total)
    if booster.attr("scikit_learn") is not None:  # Only an estimator's save_model sets it.
        log.note(partial(stopped, used="best"))
        return True
    log.note(partial(stopped, used="all"), f"To use only those, save booster[:{n_best}].")
    return False
