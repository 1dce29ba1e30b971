"""The paper's evaluation of a finished run: what spread, who came, who met, and the interview study."""
