"""What the seats that run a program in a sandbox share: the sandbox, its proxies, and the loop of turns."""
