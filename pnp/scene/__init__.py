"""What is drawn, in millimetres from the top left, ready for any exporter."""
