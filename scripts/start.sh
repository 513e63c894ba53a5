#!/bin/sh
# Shows a problem, and writes a file to start from. See --help.
JUDGE_SCRIPT=$0 exec sh "$(dirname -- "$(readlink -f -- "$0" 2>/dev/null || echo "$0")")/judge/run.sh" start "$@"
