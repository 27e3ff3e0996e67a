"""Many runs: from an experiment to its plan, and playing that here or on a cluster."""
