"""ishift-mini: a small decoder over a screen's elements, with frozen MiniLM and DINOv2."""
