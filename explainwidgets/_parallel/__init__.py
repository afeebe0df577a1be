"""Running a plan in chunks: here, on joblib's workers or on a Dask cluster."""
