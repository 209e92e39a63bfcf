"""What is taught: lesson scripts, questions and the mistakes behind wrong answers."""
