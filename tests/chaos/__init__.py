"""`make chaos`: faults on real processes under busy tables, then a check that nothing was lost."""
