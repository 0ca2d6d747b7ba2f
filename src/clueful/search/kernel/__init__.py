"""The compiled part of the search. Only `search.machine_code` imports it, when it must compile."""
