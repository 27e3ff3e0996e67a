"""The scripted players: their scripts, how they answer and bargain, and how a fault changes them."""
