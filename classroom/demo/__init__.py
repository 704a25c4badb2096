"""`kortlek demo`: a simulated class, in a data folder of its own."""
