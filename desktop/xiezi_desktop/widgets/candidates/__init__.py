"""The tiles that offer characters, and the notice under them."""
