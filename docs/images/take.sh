#!/usr/bin/env bash
# Takes the manual's pictures and the README's animation from the real program, on a screen of its own.
# Needs editor/target/koban.jar, xvfb, openbox, xdotool, ImageMagick and the DejaVu fonts.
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

# point X Y [ACTION...]: moves the pointer within the window, and does what xdotool is told to there.
point() {
  xdotool mousemove --window "$window" "$@"
}

take() {
  sleep "${2:-2}"
  import -window "$window" -strip "docs/images/$1.png"
}

# frame WAIT SHOWN: adds the window to the animation after WAIT seconds, under the caption, for SHOWN hundredths.
# The ring, while there is one, leads the eye to the verdict.
frames=()
frame() {
  local file=$scratch/${#frames[@]}.png
  sleep "$1"
  import -window "$window" png:- | convert - -fill none -stroke '#1d4ed8' -strokewidth 4 -draw "$ring" -stroke none \
    -resize 960x -background '#33261c' -splice 0x44 -gravity north \
    -font DejaVu-Sans-Bold -pointsize 20 -fill '#fff6e3' -annotate +0+11 "$caption" +repage "$file"
  frames+=(-delay "$2" "$file")
}

# walk STEPS: plays letters of U, D, L and R, with a frame for each.
walk() {
  local -A keys=([U]=Up [D]=Down [L]=Left [R]=Right)
  for step in $(fold -w 1 <<<"$1"); do
    press "${keys[$step]}"
    frame 0.5 22
  done
}

start Koban edit
take editor
ring='roundrectangle 730,684 1146,717 12,12'
caption='Koban checks a map while you paint it'
frame 0 200
caption='Flood the bridge, and the map needs luck'
press 7
point 548 236
frame 1 70
point 548 236 click 1
frame 4 300
caption='One click makes it fair again'
point 1086 702
frame 1 70
point 1086 702 click 1
frame 4 220
ring=
caption='It has a plan that wins under every mound'
point 406 43 click 1
point 826 236 click 1
frame 3 280
caption='The treasure is buried anew at every go. Each step rules mounds out'
press ctrl+F5
xdotool mousemove 1799 899
sleep 3
press h
frame 2 180
walk RUURRDDDRRRRRRRRRURRUUUULLLUUULLRRRRRU
caption='A careful player always wins'
press Right
frame 7 400
convert "${frames[@]}" +dither -layers OptimizeFrame -layers OptimizeTransparency docs/images/fair.gif

start Koban edit maps/09-frozen-pass.yaml
press ctrl+b
take balance 8

start Koban play
take library

start Koban play maps/sunken-bell/3-the-octopus-king.yaml --seed 5
press Up Up Right Right Right Right Right Right Up Up Down Down Left Left Left Left Left Left Up Up Up Up
sleep 2
press f
sleep 3
press f
take fight 3

start Koban play maps/08-maple-terraces.yaml --seed 5
press h Right Right Right Up t
take player

start 'Koban live hunt' live maps/town.yaml --seed 5 --bots 30
focus 'Koban live controls'
press alt+s
focus 'Koban live hunt'
take live 27
