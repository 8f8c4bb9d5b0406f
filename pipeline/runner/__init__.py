"""Running the stages: what exists, what is stale, and what to publish."""
