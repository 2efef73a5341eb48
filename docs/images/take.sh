#!/usr/bin/env bash
# Takes the manual's pictures from the real program, on a screen of its own.
# Needs editor/target/koban.jar, xvfb, openbox, xdotool and ImageMagick.
set -euo pipefail
script=$(readlink -f "$0")
cd "$(dirname "$script")/../.."

if [ "${1:-}" != --on-own-screen ]; then
  exec xvfb-run -a -s '-screen 0 1800x900x24' "$script" --on-own-screen
fi

scratch=$(mktemp -d)
openbox >/dev/null 2>&1 &
manager=$!
program=
trap 'kill $manager $program; rm -rf "$scratch"' EXIT

# start TITLE ARGUMENT...: runs Koban as a new user, and waits for the window with that title.
start() {
  local title=$1
  shift
  [ -z "$program" ] || { kill "$program" && wait "$program" || true; }
  KOBAN_HOME=$(mktemp -d -p "$scratch") java -jar editor/target/koban.jar "$@" &
  program=$!
  focus "$title"
  xdotool windowsize --sync "$window" 1280 720 mousemove 1799 899
  sleep 5
}

focus() {
  window=$(timeout 60 xdotool search --sync --onlyvisible --name "$1" | head -n 1)
  xdotool windowactivate --sync "$window"
}

press() {
  xdotool key --delay 400 "$@"
}

take() {
  sleep "${2:-2}"
  import -window "$window" -strip "docs/images/$1.png"
}

start Koban edit maps/04-blossom-road.yaml
take editor
press ctrl+b
take balance 8

start Koban play
take library

start Koban play maps/04-blossom-road.yaml --seed 5
press Right Right Right Right Right Right Up f f f
take fight
press x r Return
take player

start 'Koban live hunt' live maps/town.yaml --seed 5 --bots 30
focus 'Koban live controls'
press alt+s
focus 'Koban live hunt'
take live 14
