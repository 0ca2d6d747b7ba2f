"""First guesses, ranked on this machine or on a cluster."""
