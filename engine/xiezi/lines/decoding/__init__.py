"""From pieces of a line, in ink or in a picture, to its text: their scores, and the search among them."""
