"""A played game judged: verdicts, reasons and habits."""
