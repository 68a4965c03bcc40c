"""How much each address may ask for."""

import time
from collections import Counter
from threading import Lock

MOST_REQUESTS = 1000
"""In one period. A phone makes two, but a router may put the whole room behind one address."""
PERIOD_SECONDS = 10


class Traffic:
    def __init__(self) -> None:
        self.has_visitors = False
        self._lock = Lock()
        self._began = time.monotonic()
        self._requests: Counter[str] = Counter()

    def admits(self, address: str) -> bool:
        with self._lock:
            if (now := time.monotonic()) - self._began >= PERIOD_SECONDS:
                self._began, self._requests = now, Counter()
            self.has_visitors = True
            self._requests[address] += 1
            return self._requests[address] <= MOST_REQUESTS
