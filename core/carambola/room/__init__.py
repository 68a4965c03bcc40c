"""An event on the phones in the room: its pages, their server, and the results that players report."""
