#!/bin/sh
# Proves in shards with GNU parallel, and merges them. Run it again to take up after a failure.
set -eu
[ $# -ge 4 ] || { echo "usage: $0 SIZE MIN|best SHARDS FOLDER [LIST [BY [DICE]]]" >&2; exit 2; }
here=$(dirname "$0") size=$1 min=$2 shards=$3 folder=$4 list=${5:-standard} by=${6:-score} dice=${7:-false}
log=$folder/jobs.log
mkdir -p "$folder"

# The job log knows a job only by its number, so a folder with results stays with one proof.
claim="$size $min by=$by dice=$dice in $shards shards with $list $([ ! -f "$list" ] || cksum <"$list")"
ls "$folder"/*.json >/dev/null 2>&1 || printf '%s\n' "$claim" >"$folder/claim.txt"
if [ "$(cat "$folder/claim.txt")" != "$claim" ]; then
  echo "$folder holds the results of another proof" >&2
  exit 1
fi

# A job counts as done only while its result is there.
if [ -f "$log" ]; then
  while IFS= read -r line; do
    job=${line%%[!0-9]*}
    if [ -z "$job" ] || [ -f "$folder/$job.json" ]; then printf '%s\n' "$line"; fi
  done <"$log" >"$log.new"
  mv "$log.new" "$log"
fi

seq "$shards" | parallel --quote --joblog "$log" --resume \
  wordgames --threads 1 "$here/shard.wg" "$size" "$min" "{}/$shards" "$folder/{}.json" "$list" "$by" "$dice"
wordgames "$here/merge.wg" "$folder"
