#!/usr/bin/env bash
# Times programs from their launch until the screen shows their answer to the mouse: a stroke on town.yaml in Tiled and
# in the editor, and a click in the library. They take turns, so that a busy moment falls on all alike.
# Usage: first-input.sh [KOBAN...], each an installed koban command; by default that of `mvn -Pinstaller`.
# Needs tiled, xvfb, openbox, xdotool and xprop. RUNS is the number of starts, and SETTLE the seconds a start may take.
set -euo pipefail
root=$(cd "$(dirname "$0")/../../.." && pwd)
kobans=("${@:-$root/editor/target/installer/koban/lib/app/koban}")
width=1280

work=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 ${width}x720x24 -fbdir "$work" -nocursor 3>"$work/display" 2>/dev/null &
server=$!
trap 'kill ${program:-} $server 2>/dev/null; wait; rm -rf "$work"' EXIT
until [ -s "$work/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$work/display")
home=$work/home
export DISPLAY KOBAN_HOME=$home XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$work
# With mouse bindings, openbox holds back each press, and the moves that follow can overtake it.
cat >"$work/openbox.xml" <<'END'
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <mouse/>
</openbox_config>
END
openbox --config-file "$work/openbox.xml" >/dev/null 2>&1 &
screen=$work/Xvfb_screen0
pixels=$(($(stat -c %s "$screen") - width * 720 * 4))

cp "$root/maps/town.yaml" "$work"
"${kobans[0]}" convert "$work/town.yaml" "$work/town.tmx"

# Sets the command, what the hand does, and the point on the screen where the answer shows.
choose() {
  local koban=${kobans[${1#*:}]} away="mousemove 0 719"
  local stroke="mousemove 560 400 mousedown 1 mousemove 640 400 mouseup 1 $away"
  case ${1%:*} in
    # Tiled's brush is empty at first, so it gets the eraser, and a mere dab, since it drops moves that come too fast.
    Tiled) command=(tiled "$work/town.tmx") hand="key e mousemove 600 400 click 1 $away" x=600 y=400 ;;
    editor) command=("$koban" edit "$work/town.yaml") hand=$stroke x=600 y=400 ;;
    library) command=("$koban" play) hand="mousemove 397 54 click 1 $away" x=397 y=44 ;;
  esac
}

# Whether 200 pixels of the row through that point are as in a copy of the screen.
shows() { cmp -s -n 800 -i $((pixels + (y * width + x - 100) * 4)) "$screen" "$1"; }

has_window() { [[ $(xprop -root _NET_CLIENT_LIST) == *0x[1-9a-f]* ]]; }

launch() {
  "${command[@]}" >"$work/output" 2>&1 &
  program=$!
  until has_window; do
    kill -0 $program || { cat "$work/output" >&2; exit 1; }
    sleep 0.02
  done
}

end() {
  kill -KILL $program
  wait $program 2>/dev/null || true
  while has_window; do sleep 0.1; done
}

restore_home() { rm -rf "$home" && cp -R "$work/$1.home" "$home"; }

# One start stores the settings that the timed ones read, and another shows what the answer looks like.
prepare() {
  rm -rf "$home" && mkdir -p "$home/mapeditor.org"
  # Or Tiled would call its web site at each start.
  printf '[Install]\nCheckForUpdates=false\nDisplayNews=false\n' >"$home/mapeditor.org/tiled.conf"
  launch
  sleep "${SETTLE:-5}"
  xdotool key alt+F4
  timeout 60 tail --pid=$program -f /dev/null || { echo "$1 did not close" >&2; exit 1; }
  mv "$home" "$work/$1.home"
  restore_home "$1"
  while has_window; do sleep 0.1; done
  launch
  sleep "${SETTLE:-5}"
  cp "$screen" "$work/before"
  xdotool $hand sleep "${SETTLE:-5}"
  ! shows "$work/before" || { echo "$1 shows no answer at $x,$y" >&2; exit 1; }
  cp "$screen" "$work/$1.answer"
  end
}

measure() {
  restore_home "$1"
  local began=${EPOCHREALTIME/[.,]/} limit=$((SECONDS + 60)) tries=0
  launch
  until shows "$work/$1.answer"; do
    # Input that comes too early may be lost.
    ((tries++ % 10)) || xdotool $hand
    ((SECONDS < limit)) || { echo "$1 gave no answer" >&2; exit 1; }
    sleep 0.01
  done
  echo $(((${EPOCHREALTIME/[.,]/} - began) / 1000)) >>"$work/$1.ms"
  awk -v hz="$(getconf CLK_TCK)" '{ print ($14 + $15) * 1000 / hz }' /proc/$program/stat >>"$work/$1.cpu"
  end
}

cases=(Tiled:0)
for i in "${!kobans[@]}"; do cases+=("editor:$i" "library:$i"); done
for case in "${cases[@]}"; do choose "$case"; prepare "$case"; done
for ((run = 0; run < ${RUNS:-15}; run++)); do
  for case in "${cases[@]}"; do choose "$case"; measure "$case"; done
done

median() { sort -n "$work/$1" | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'; }

for case in "${cases[@]}"; do
  choose "$case"
  ms=$(median "$case.ms")
  printf '%-8s median %d ms (%d%% of Tiled), from %d to %d; processor %d ms: %s\n' "${case%:*}" "$ms" \
    $((100 * ms / $(median Tiled:0.ms))) $(sort -n "$work/$case.ms" | sed -n '1p;$p') "$(median "$case.cpu")" "${command[0]}"
done
