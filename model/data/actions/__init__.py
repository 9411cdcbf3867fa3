"""Training examples for the heads `effect`, `minor`, `wanted`, `asks` and `delegates`."""
