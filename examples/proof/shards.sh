#!/bin/sh
# Proves in shards with GNU parallel, and merges them. Run it again to take up after a failure.
#   shards.sh SIZE MIN SHARDS FOLDER [LIST]
set -eu
[ $# -ge 4 ] || { echo "usage: $0 SIZE MIN SHARDS FOLDER [LIST]" >&2; exit 2; }
here=$(dirname "$0")
mkdir -p "$4"

# The job log knows a job only by its number, so a folder must stay with one proof.
list=${5:-standard}
claim="$1 min=$2 in $3 shards with $list $([ ! -f "$list" ] || cksum <"$list")"
[ -f "$4/claim.txt" ] || printf '%s\n' "$claim" >"$4/claim.txt"
[ "$(cat "$4/claim.txt")" = "$claim" ] || { echo "$4 holds another proof; see its claim.txt" >&2; exit 1; }

seq "$3" | parallel --quote --joblog "$4/jobs.log" --resume --resume-failed \
  wordgames --threads 1 "$here/shard.wg" "$1" "$2" "{}/$3" "$4/{}.json" "$list"
wordgames "$here/merge.wg" "$4"
