"""Devices turned into intents, the gate against double presses, and the child lock."""
