"""Prediction difference (Robnik-Šikonja and Kononenko, 2008)."""

from .options import DifferenceScores, PredictionDifference

__all__ = ["DifferenceScores", "PredictionDifference"]
