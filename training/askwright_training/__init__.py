"""Trains Askwright's question model and exports it as a model pack."""
