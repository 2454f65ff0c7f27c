"""Small changes to the logic, to see whether the scenarios would notice a wrong rule."""
