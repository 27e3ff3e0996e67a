"""What is already on disk: auditing it offline or with a judge, and keeping outside logs as runs."""
