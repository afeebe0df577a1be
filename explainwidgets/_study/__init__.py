"""Models, cases and outcomes together, and the view models of both front ends."""
