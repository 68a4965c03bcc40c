"""The team library: its page, its editors and its imports."""
