"""Warnings for texts that would not print as their author means them to."""
