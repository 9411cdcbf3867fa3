"""Trains the guard model."""
