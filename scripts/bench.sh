#!/bin/sh
# Times Baekjoon 9663 against the textbook search. See --help.
JUDGE_SCRIPT=$0 exec sh "$(dirname -- "$0")/judge/run.sh" bench "$@"
