"""Joining a lesson without a login card."""
