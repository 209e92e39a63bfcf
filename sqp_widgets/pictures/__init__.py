"""Still pictures and charts."""
