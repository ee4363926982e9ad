"""Markdown to paged scenes."""
