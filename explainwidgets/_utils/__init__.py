"""What every layer needs: array types, checks of arguments, seeds and safe writing."""
