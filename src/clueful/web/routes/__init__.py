"""What the page may ask, whichever carrier brings it. `docs/window.md` lists the routes."""

from clueful.web.routes import corrections, games, hints, record, reviews, screenshots

ROUTES = [
    route
    for part in (games, corrections, hints, reviews, screenshots, record)
    for route in part.routes
]
