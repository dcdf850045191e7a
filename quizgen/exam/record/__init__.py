"""exam.json: all that marking and adding papers need. Nothing outside this package sees its JSON."""
