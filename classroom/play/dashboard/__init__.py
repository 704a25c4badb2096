"""What the teacher sees of an open lesson. It reads the stored log, never a live table."""
