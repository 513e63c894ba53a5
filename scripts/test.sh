#!/bin/sh
# Judges solutions on their fixtures. See --help.
JUDGE_SCRIPT=$0 exec sh "$(dirname -- "$0")/judge/run.sh" test "$@"
