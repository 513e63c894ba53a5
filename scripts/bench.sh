#!/bin/sh
# Times counting and completion. See --help.
JUDGE_SCRIPT=$0 exec sh "$(dirname -- "$(readlink -f -- "$0" 2>/dev/null || echo "$0")")/judge/run.sh" bench "$@"
