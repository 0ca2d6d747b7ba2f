name: Site

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 12 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: site

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      CLUEFUL_HOME: ${{ github.workspace }}/.journal
      TZ: Etc/GMT+12 # the last zone on Earth, so that no published answer is anybody's today's
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install -e '.[site]'
      - name: Keep the past answers, so that a sync fetches only the new ones
        uses: actions/cache@v5
        with:
          path: .journal
          key: answers-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: answers-
      - run: clueful history sync
        continue-on-error: true # the answers so far are still worth publishing
      - run: python scripts/build_site.py _site
      - uses: actions/upload-pages-artifact@v4

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
