"""What every part stands on: errors, the workspace, letters, text and processes."""
