"""Highlighted texts, and images with their overlays."""
