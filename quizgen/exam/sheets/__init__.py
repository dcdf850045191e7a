"""Answer sheets: where everything lies on a page, and the codes in its corners."""
