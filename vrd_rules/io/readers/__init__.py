"""Objects from files, a format a file, and which photo they belong to."""
