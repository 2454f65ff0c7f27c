"""Reading YAML into a tree of texts that know their place, with plain advice when it fails."""
