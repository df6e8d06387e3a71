# Publishes the built site, and nothing else, to GitHub Pages.
name: Publish

on:
  push:
    branches: [main, master]
  # The site changes only when it is built, so this releases whatever has fallen due. The time is in UTC.
  schedule:
    - cron: '%DAILY%'
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - name: Refuse a source that is not private
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ "$(gh api "repos/$GITHUB_REPOSITORY" --jq .visibility)" != private ]; then
            echo "::error::This repository is not private, and its source holds notes and answers. Make it private, then run this again."
            exit 1
          fi
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm install
      - name: Build
        env:
          BASE: ${{ steps.pages.outputs.base_path }}
        run: npx --no lectern build --out dist --base "$BASE/" --pdf
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
