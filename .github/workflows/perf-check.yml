name: Performance

on:
  pull_request:

permissions:
  contents: read

jobs:
  perf-check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          # The checked-out commit merges the pull request into its base, which is its first parent.
          fetch-depth: 2
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Time the base and the pull request in turn
        shell: bash
        run: scripts/perf-check HEAD^1 --budget 12m --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
