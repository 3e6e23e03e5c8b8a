"""The detector and the line reader, which turn a screenshot into elements."""
