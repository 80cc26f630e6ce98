"""What is kept: records in Redis, and large values in the blob store."""
