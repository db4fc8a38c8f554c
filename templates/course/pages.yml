# Publishes the course on GitHub Pages. In the repository's Settings > Pages, set Source to "GitHub Actions".
# For a pull request, it reports which figures change.
name: Pages

on:
  push:
    branches: [main, master]
  pull_request:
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
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      - run: go install "$CLEAVE"
      - id: pages
        uses: actions/configure-pages@v6
      - run: cleave build . -o out --strict --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: out
      - id: deploy
        uses: actions/deploy-pages@v5

  diff:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          path: proposed
      - uses: actions/checkout@v7
        with:
          path: base
          ref: ${{ github.event.pull_request.base.sha }}
      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      - run: go install "$CLEAVE"
      - run: cleave build base -o before
      - run: cleave build proposed -o after --strict
      # A new answer is a warning for the reviewer. Only an error fails the job.
      - name: Compare the figures
        run: |
          status=0
          cleave diff before after --fail-on answer,steps --report changes >changes.txt || status=$?
          sed 's/^/    /' changes.txt | tee -a "$GITHUB_STEP_SUMMARY"
          if [ "$status" = 1 ]; then
            echo "::warning::Answers or steps changed. See this run's summary and its figure-changes report."
          else
            exit "$status"
          fi
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: figure-changes
          path: changes/index.html
