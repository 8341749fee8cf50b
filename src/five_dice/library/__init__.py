"""What `five_dice` exports, over the core and the solver."""
