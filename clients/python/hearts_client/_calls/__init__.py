"""Groups of calls on one subject, which `Client` and `Operator` inherit."""
