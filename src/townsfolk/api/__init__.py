"""Minds and towns for other programs."""
