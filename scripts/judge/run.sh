#!/bin/sh
# Builds the judge if its source has changed, and runs it. Cargo would build problems/common/
# first, so a mistake there would stop the judge instead of getting the verdict "compile error".
refuse() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd) || exit 2
builds=${CARGO_TARGET_DIR:-$root/target}/judge
checksum=$(find "$root/scripts/judge" -type f ! -name README.md -exec cat {} + | cksum)
# Optimising takes four times as long, so it is done only for the naive solvers' long runs.
case "$* " in *' --help '* | *' -h '*) level=0 ;; 'stress '* | 'bench '*) level=1 ;; *) level=0 ;; esac
[ -x "$builds/level-1/${checksum%% *}" ] && level=1
cache=$builds/level-$level
judge=$cache/${checksum%% *}
if [ ! -x "$judge" ]; then
    command -v rustc >/dev/null || refuse 'expected rustc on the PATH'
    trap 'rm -rf -- "$cache.$$"' EXIT
    trap 'exit 130' HUP INT TERM
    mkdir -p -- "$cache" "$cache.$$" 2>/dev/null ||
        refuse "cannot write in $cache; set CARGO_TARGET_DIR to a folder that you can write"
    [ -t 2 ] && echo 'Building the judge, this once.' >&2
    rustc -Copt-level=$level --edition 2021 "$root/scripts/judge/main.rs" -o "$cache.$$/judge" || exit 2
    find "$cache/." -type f ! -name "${judge##*/}" -exec rm -f {} +
    mv -f -- "$cache.$$/judge" "$judge" && rm -r -- "$cache.$$" || exit 2
fi
CARGO_MANIFEST_DIR=$root exec "$judge" "$@"
