"""What has been erased, replaced or taken away, so that no restore brings it back."""
