"""The scripted players of a workload: those who keep its figures, those who relay its job, and its lead."""
