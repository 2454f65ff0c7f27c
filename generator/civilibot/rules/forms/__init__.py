"""The keys that each part of a rule set takes. They check files and give the JSON Schema."""
