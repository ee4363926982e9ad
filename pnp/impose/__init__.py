"""Pieces to sheets: pure geometry."""
