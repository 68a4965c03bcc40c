"""How much each address may ask for."""

import time
from collections import Counter
from threading import Lock

MOST_REQUESTS = 1000
"""In one period. A phone makes two, but a router may put the whole room behind one address."""
PERIOD_SECONDS = 10
CROWD = 100
"""Requests in a period, from everyone."""


class Traffic:
    def __init__(self) -> None:
        self.has_visitors = False
        self._lock = Lock()
        self._now = self._before = 0
        self._began = time.monotonic()
        self._requests: Counter[str] = Counter()

    @property
    def is_crowded(self) -> bool:
        return max(self._now, self._before) > CROWD

    def admits(self, address: str) -> bool:
        with self._lock:
            if (now := time.monotonic()) - self._began >= PERIOD_SECONDS:
                self._began, self._requests = now, Counter()
                self._now, self._before = 0, self._now
            self._now += 1
            self.has_visitors = True
            self._requests[address] += 1
            return self._requests[address] <= MOST_REQUESTS
