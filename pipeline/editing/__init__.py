"""Editing the dictionary: triage of reports, and checking and recording edits."""
