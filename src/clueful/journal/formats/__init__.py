"""Games as other people and programs write them. `journal.reading` picks the format."""
