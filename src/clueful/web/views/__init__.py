"""What the page is told, as plain records that any carrier can turn into JSON."""
