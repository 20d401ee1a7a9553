THOUSAND_SEPARATOR = "\N{NO-BREAK SPACE}"  # Django's full stop is read as a decimal point
