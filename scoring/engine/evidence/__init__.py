"""The default method: each requirement earns a credit from 0 to 1 by the evidence for it."""
