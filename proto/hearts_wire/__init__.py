"""The engine's values as the API's messages, and back."""
