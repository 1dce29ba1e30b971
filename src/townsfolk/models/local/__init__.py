"""Models that run inside this process, on OpenVINO."""
