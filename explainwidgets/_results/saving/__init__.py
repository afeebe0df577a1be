"""The file of results. `docs/saving.md` describes its format."""
