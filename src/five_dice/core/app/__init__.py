"""What the pages do: their screens, their requests to the worker, and what they store."""
