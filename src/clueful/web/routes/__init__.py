"""What the page may ask, whichever carrier brings it. `docs/window.md` lists the routes."""

from clueful.web.routes import coaching, corrections, games, hints, record, reviews, screenshots

ROUTES = [
    route
    for part in (games, corrections, hints, reviews, screenshots, record, coaching)
    for route in part.routes
]
