"""Learning difficulty from play: reading logs, reporting on them, and fitting the time to answer."""
