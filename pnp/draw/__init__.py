"""Layouts and components to scenes."""
