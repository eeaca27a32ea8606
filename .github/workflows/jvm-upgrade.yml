name: JVM upgrade

on:
  workflow_dispatch:
    inputs:
      old:
        description: The JDK in use
        default: "17"
      new:
        description: The JDK to move to
        default: "25"

permissions:
  contents: read

jobs:
  perf-check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - id: old
        uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ inputs.old }}
      - id: new
        uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ inputs.new }}
          cache: maven
      - name: Time one build on both JDKs in turn
        shell: bash
        env:
          OLD_JDK: ${{ steps.old.outputs.path }}
          NEW_JDK: ${{ steps.new.outputs.path }}
        run: >
          scripts/perf-check --old-jdk "$OLD_JDK" --new-jdk "$NEW_JDK" --budget 12m --format markdown
          | tee -a "$GITHUB_STEP_SUMMARY"
