"""The game in the terminal. Like the page, it paints the core's views and knows no rule."""
