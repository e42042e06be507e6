# Copy to .github/workflows/tests.yml, in a project that has live-test-runner among its devDependencies.
name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # Exact, since results from another version of the runtime are stale.
  NODE_VERSION: 24.11.0

jobs:
  # The cache is restored once. Shards that restored it themselves could get different ledgers, and so plans.
  ledger:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/cache/restore@v4
        with:
          path: .livetest/ledger
          key: livetest-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: livetest-
      - name: Give the artifact a file, even with no cache
        run: mkdir -p .livetest && echo '*' > .livetest/.gitignore
      - uses: actions/upload-artifact@v4
        with:
          name: ledger
          path: .livetest
          include-hidden-files: true
          overwrite: true

  shard:
    needs: ledger
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # --since needs the merge base
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ env.NODE_VERSION }}
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v5
        with:
          name: ledger
          path: .livetest
      - name: Run this shard
        # Only a pull request takes its base on trust. main runs all that is stale, which keeps the ledger whole.
        run: >-
          node_modules/.bin/livetest run --shard ${{ matrix.shard }}/${{ strategy.job-total }}
          ${GITHUB_BASE_REF:+--since "origin/$GITHUB_BASE_REF"}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: .livetest/shards
          include-hidden-files: true
          overwrite: true

  # Make this the required check. It always runs, as GitHub counts a skipped check as passed.
  verdict:
    needs: shard
    if: ${{ always() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ env.NODE_VERSION }}
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          path: .livetest/shards
      - run: node_modules/.bin/livetest merge --junit .livetest/junit.xml
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() && hashFiles('.livetest/ledger') != '' }}
        with:
          path: .livetest/ledger
          key: livetest-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: junit
          path: .livetest/junit.xml
          include-hidden-files: true
          overwrite: true
