"""Turns a trained network into the files that ship."""
