"""What to compute, and in which order. Portable: the page's worker runs these files too."""
