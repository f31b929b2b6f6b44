"""The commands that are typed at a table. They know no rules: the server says what is legal."""
