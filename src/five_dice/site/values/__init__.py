"""What the templates are given. `NAME_values.values(rules)` serves NAME.html, and `base` all."""
