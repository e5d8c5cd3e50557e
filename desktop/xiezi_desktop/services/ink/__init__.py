"""The ink being written, and the devices that write it."""
