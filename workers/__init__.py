"""Jobs at rest and in motion: the store, the queues, the worker and its child."""
