"""Runs the kernels on this computer's cores. Only this folder and `kernels` load Numba."""
