"""From a tree to text, MathML, speech and a size."""
