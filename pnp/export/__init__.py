"""Scenes to files, one module a format."""
