"""The gate's risk model."""
