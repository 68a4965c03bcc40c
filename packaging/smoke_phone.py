"""Stands in for a phone, inside the smoke test's own network: `smoke_phone.py URL [FORM]` prints the page."""

import sys
from urllib.request import ProxyHandler, Request, build_opener

if __name__ == "__main__":
    form = sys.argv[2].encode() if sys.argv[2:] else None
    with build_opener(ProxyHandler({})).open(Request(sys.argv[1], form, {"Accept-Language": "es"}), timeout=60) as page:
        sys.stdout.buffer.write(page.read())
