#!/usr/bin/env bash
# Gradescope runs this for each submission. AUTOGRADER_ROOT lets you try it on your own machine.
set -euo pipefail
export HOME="${HOME:-/root}"
export PATH="$PATH:$HOME/.cargo/bin"
root="${AUTOGRADER_ROOT:-/autograder}"

# When nothing can be graded there are no results, so that Gradescope reports a failure and not a score.
mkdir -p "$root/results"
rm -f "$root/results/results.json"
bytelab course autograde "$root/submission" @EXERCISES@@OPTIONS@ > "$root/results/partial.json"
mv "$root/results/partial.json" "$root/results/results.json"
