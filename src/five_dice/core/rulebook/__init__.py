"""A rule file's keys: read, checked and written. docs/rules.md is the manual."""
