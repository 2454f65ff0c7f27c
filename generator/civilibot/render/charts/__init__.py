"""Steps as flowcharts: boxes, their places, and the drawing by Graphviz."""
