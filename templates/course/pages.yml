# Publishes the course on GitHub Pages. In the repository's Settings > Pages, set Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

env:
  # SETTING: where cleave is installed from. Name a version instead of "latest" to keep the figures as they are.
  CLEAVE: github.com/cleave/cleave/cmd/cleave@latest

permissions:
  contents: read

jobs:
  publish:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: go install "$CLEAVE"
      - id: pages
        uses: actions/configure-pages@v5
      - run: cleave build . -o out --strict --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: out
      - id: deploy
        uses: actions/deploy-pages@v4
