"""Architecture search. It launches ordinary runs, and nothing below it imports it."""
