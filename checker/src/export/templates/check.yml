name: Check

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    # On Debian, `bytelab setup` can install Swift by itself.
    container: rust:1-bookworm
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - id: installed
        uses: actions/cache/restore@v4
        with:
          path: |
            /usr/local/cargo/bin/bytelab
            ~/.local/share/bytelab
          key: bytelab-@KEY@

      - name: Install bytelab
        if: steps.installed.outputs.cache-hit != 'true'
        run: |
          apt-get update
          apt-get install --yes cmake libclang-dev
          @INSTALL@

      - name: Install the compilers
        run: bytelab setup

      # Saved before the check, because a job that fails saves nothing afterwards.
      - if: steps.installed.outputs.cache-hit != 'true'
        uses: actions/cache/save@v4
        with:
          path: |
            /usr/local/cargo/bin/bytelab
            ~/.local/share/bytelab
          key: bytelab-@KEY@

      - name: Check the exercises
        run: |
          status=0
          bytelab check . @EXERCISES@ 2>&1 | tee "$RUNNER_TEMP/results.txt" || status=$?
          sed 's/^/    /' "$RUNNER_TEMP/results.txt" >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
