name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # .ci/run wants Debian, as root. The tests of grade's sandbox make namespaces, which an
    # unprivileged container may not.
    container:
      image: rust:1.95-trixie
      options: --privileged
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The promises are checked against a commit in the history.
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          generate-run-shell: false
      - run: git config --global --add safe.directory '*'
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  # It needs the repository's Settings > Pages > Source to be "GitHub Actions".
  playground:
    if: github.event_name == 'push'
    needs: checks
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency: pages
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup target add wasm32-unknown-unknown
      - run: crates/playground/build
      - run: install -D target/playground.html target/site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v4
