#!/bin/sh
# Proves in shards with GNU parallel, and merges them. Run it again to take up after a failure.
#   shards.sh SIZE MIN SHARDS FOLDER [LIST]
set -eu
[ $# -ge 4 ] || { echo "usage: $0 SIZE MIN SHARDS FOLDER [LIST]" >&2; exit 2; }
here=$(dirname "$0")
mkdir -p "$4"
seq "$3" | parallel --quote --joblog "$4/jobs.log" --resume --resume-failed \
  wordgames --threads 1 "$here/shard.wg" "$1" "$2" "{}/$3" "$4/{}.json" "${5:-standard}"
wordgames "$here/merge.wg" "$4"
