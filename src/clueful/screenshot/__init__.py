"""The rows on a screenshot. `board` runs the steps: `columns`, `grid`, `tiles`, `letters`,
`readings` and `agreement`."""
