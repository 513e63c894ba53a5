#!/bin/sh
# Builds the judge if its source has changed, and runs it. Cargo would build problems/common/
# first, so a mistake there would stop the judge instead of getting the verdict "compile error".
refuse() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd) || exit 2
cache=${CARGO_TARGET_DIR:-$root/target}/judge
judge=$cache/judge
if [ ! -x "$judge" ] || [ -n "$(find "$root/scripts/judge" -type f -newer "$judge")" ]; then
    command -v rustc >/dev/null || refuse 'expected rustc on the PATH'
    mkdir -p -- "$judge.$$" 2>/dev/null ||
        refuse "cannot write in $cache; set CARGO_TARGET_DIR to a folder that you can write"
    [ -t 2 ] && echo 'Building the judge, this once.' >&2
    rustc -Copt-level=1 --edition 2021 "$root/scripts/judge/main.rs" -o "$judge.$$/judge" &&
        mv -f -- "$judge.$$/judge" "$judge" && rm -r -- "$judge.$$" || exit 2
fi
CARGO_MANIFEST_DIR=$root exec "$judge" "$@"
