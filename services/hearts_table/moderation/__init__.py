"""What is done to players and games other than playing, and the log that records it."""
