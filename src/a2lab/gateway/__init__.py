"""The guards and the audit on live A2A traffic: a reverse proxy that records each context as a run."""
