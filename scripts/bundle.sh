#!/bin/sh
# Prints a problem's submission as one file. See --help.
JUDGE_SCRIPT=$0 exec sh "$(dirname -- "$0")/judge/run.sh" bundle "$@"
