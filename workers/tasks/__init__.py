"""Work that runs in a child process, away from Redis and from waiting clients."""
