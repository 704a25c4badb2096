"""What has been erased, replaced or taken away, so that no restore brings it back."""

# The file in the data folder that has a copy of them.
MIRROR = "revocations"
