"""What each viewer may see. Nothing reaches a client except through this folder."""
