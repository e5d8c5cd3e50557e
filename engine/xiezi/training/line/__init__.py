"""What the loop needs to train a line model: its feed, its learner and its examiner."""
