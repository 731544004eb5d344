"""Finding or fetching the programs of PostgreSQL and NATS."""

from hearts_launcher.programs.requirements import NATS, Requirement, postgres, postgres_clients
from hearts_launcher.programs.search import Program, obtain

__all__ = ["NATS", "Program", "Requirement", "obtain", "postgres", "postgres_clients"]
