"""Lines of the list that name nothing in the box, and components that no line names."""
