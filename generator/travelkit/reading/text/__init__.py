"""A GM's Markdown, made safe, with its dice, $names, links and images found."""
