#!/bin/bash
# Starts a server, drives it and stops it, as vLLM's benchmarks do.
set -e
bench=$(dirname "$0")/bench
folder=$(mktemp -d)

"$bench" --serve "$folder/port" "$@" &
server=$!
trap 'kill -TERM $server; rm -r "$folder"' EXIT

until [ -e "$folder/port" ]; do
  kill -0 $server
  sleep 0.05
done
"$bench" --drive "$folder/port" "$@"
