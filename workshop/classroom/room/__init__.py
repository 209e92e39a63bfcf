"""A whole class at shared tables: what the server knows (`model`), its screens, and the server itself."""
