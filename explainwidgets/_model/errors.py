"""The two ways in which a call of a model fails."""


class ModelError(ValueError):
    """The model raised, or gave an answer that cannot be explained."""


class OutputError(ModelError):
    """The fault lies in what the model predicts, and not in the data."""


class NotFinite(OutputError):
    """The answer holds NaN or infinity. If other rows are fine, one value may be behind that."""
