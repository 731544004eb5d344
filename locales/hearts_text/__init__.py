"""The engine's codes as sentences, in the reader's language."""
