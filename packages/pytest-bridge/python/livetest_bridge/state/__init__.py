"""Finds what each test file leaves behind in the process, by comparing all that modules hold before and after it."""
