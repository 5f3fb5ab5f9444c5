"""The ways to play alone: with a card, without cards, and with a model."""
