"""The addresses at which this machine is reached."""
