"""What a leader sees: pupils, results, data, and what the host adds."""
