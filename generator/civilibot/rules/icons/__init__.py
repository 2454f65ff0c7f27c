"""Icons: those of the bundled set, and the SVG files of a rule set."""
