#!/usr/bin/env bash
# Times a program from its launch until it takes input: Ctrl+Q is pressed until it is obeyed.
# Usage: first-input.sh COMMAND [ARGUMENT...], as in `koban edit maps/town.yaml` or `tiled town.tmx`.
# Needs xvfb, openbox and xdotool. The first start, which stores the settings that later ones read, is not counted.
set -euo pipefail
work=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 1280x720x24 3>"$work/display" 2>/dev/null &
server=$!
trap 'kill $server; wait; rm -rf "$work"' EXIT
until [ -s "$work/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$work/display")
export DISPLAY KOBAN_HOME=$work/home XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data XDG_RUNTIME_DIR=$work
openbox >/dev/null 2>&1 &
sleep 1

for ((run = 0; run <= ${RUNS:-15}; run++)); do
  began=$(date +%s%3N)
  timeout 60 "$@" >"$work/output" 2>&1 &
  program=$!
  while kill -0 $program 2>/dev/null; do
    xdotool key ctrl+q sleep 0.02
  done
  wait $program || { echo "$1 did not obey Ctrl+Q" >&2; cat "$work/output" >&2; exit 1; }
  ((run == 0)) || echo $(($(date +%s%3N) - began))
done | sort -n | awk '{ ms[NR] = $1 } END { if (NR) print "median " ms[int((NR + 1) / 2)] " ms, from " ms[1] " to " ms[NR] }'
