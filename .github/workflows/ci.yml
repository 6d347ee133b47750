name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    name: ${{ matrix.parts }}
    strategy:
      fail-fast: false
      matrix:
        # Together these are `.ci/run --all`. Parts that share a build share a job.
        parts: [lints, tests grading python, pages firefox, slow, install, toolchains]
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # .ci/run wants Debian, as root. The tests of grade's sandbox make namespaces, which an
    # unprivileged container may not.
    container:
      image: rust:1.95-trixie
      options: --privileged
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          generate-run-shell: false
      # The built dependencies. What is in target/ci is quicker to install than to unpack.
      - uses: actions/cache@v6
        with:
          path: |
            /usr/local/cargo/registry
            target/debug
            target/release-tests
            target/others
          key: ${{ matrix.parts }}-${{ hashFiles('Cargo.lock', 'Cargo.toml', '.github/workflows/ci.yml') }}
      - run: git config --global --add safe.directory '*'
      - run: rustup component add clippy rustfmt
      - run: .ci/run ${{ matrix.parts }}

  # It needs the repository's Settings > Pages > Source to be "GitHub Actions".
  playground:
    if: github.ref == 'refs/heads/main'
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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup target add wasm32-unknown-unknown
      - run: crates/playground/build
      - run: install -D target/playground.html target/site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v5

  wheels:
    if: github.ref_type == 'tag'
    needs: checks
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64 }
          - { os: ubuntu-24.04-arm, target: aarch64 }
          - { os: macos-latest, target: universal2-apple-darwin }
          - { os: windows-latest, target: x64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --locked --manifest-path crates/python/Cargo.toml --out dist
      - run: pip install dist/*.whl && python -m search_core crates/python/examples/river.py
        shell: bash
      - uses: actions/upload-artifact@v5
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  release:
    needs: wheels
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v6
        with:
          pattern: wheel-*
          path: dist
          merge-multiple: true
      - run: rustup target add wasm32-unknown-unknown
      - run: crates/playground/build
      - run: gh release create "$GITHUB_REF_NAME" dist/*.whl target/playground.html --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
