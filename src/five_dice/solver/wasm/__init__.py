"""The solver in the page: its kernels compiled to WebAssembly, and what drives them there."""
