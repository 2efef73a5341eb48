#!/usr/bin/env bash
# Times the installed editor from its launch until its board is on the screen, on a screen of its own.
# Needs xvfb, openbox and python3. KOBAN names another command than `koban`.
set -euo pipefail
work=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 1280x720x24 -fbdir "$work" 3>"$work/display" 2>/dev/null &
server=$!
trap 'kill $server; wait; rm -rf "$work"' EXIT
until [ -s "$work/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$work/display")
export DISPLAY KOBAN_HOME=$work/home
openbox >/dev/null 2>&1 &
sleep 1

python3 - "$work/Xvfb_screen0" "${KOBAN:-koban}" "${RUNS:-9}" <<'PYTHON'
import mmap, statistics, subprocess, sys, time

with open(sys.argv[1], "rb") as file:
    screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
middle_row = len(screen) - 360 * 1280 * 4

def board_is_shown():
    """Only the illustrated board has this many colours across the middle of the screen."""
    return len(set(memoryview(screen[middle_row + 400 * 4 : middle_row + 800 * 4]).cast("I"))) > 40

seconds = []
for _ in range(int(sys.argv[3])):
    began = time.monotonic()
    editor = subprocess.Popen([sys.argv[2]])
    while not board_is_shown() and time.monotonic() < began + 20:
        time.sleep(0.01)
    seconds.append(time.monotonic() - began)
    time.sleep(2.5)
    editor.terminate()
    editor.wait()
    time.sleep(0.5)
print(f"first start {seconds[0]:.2f} s; later starts: median {statistics.median(seconds[1:]):.2f} s, best {min(seconds[1:]):.2f} s")
PYTHON
