"""How a class list is read: from bytes to tables, and from a table to pupils."""
