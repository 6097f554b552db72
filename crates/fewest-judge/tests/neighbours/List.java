This is not Java, and is never asked for.
