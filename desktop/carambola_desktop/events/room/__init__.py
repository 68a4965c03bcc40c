"""The organiser's side of the pages for phones: sharing, the queue of reports, and publishing."""
