#!/usr/bin/env bash
# Times the installed editor from its launch until its map, the art and the panels show, on a screen of its own.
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

python3 - "$work/Xvfb_screen0" "${KOBAN:-koban}" "${RUNS:-15}" <<'PYTHON'
import mmap, statistics, subprocess, sys, time

with open(sys.argv[1], "rb") as file:
    screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

def colours(y, left, right):
    row = len(screen) - (720 - y) * 1280 * 4
    return len(set(memoryview(screen[row + left * 4 : row + right * 4]).cast("I")))

# An empty window has one colour across its middle, a map in plain colours a few, and its art many.
STAGES = {
    "map in plain colours": lambda: colours(300, 400, 800) > 3,
    "illustrated map": lambda: colours(300, 400, 800) > 40,
    "panels": lambda: colours(135, 10, 210) > 8,
}

seconds = {stage: [] for stage in STAGES}
for _ in range(int(sys.argv[3])):
    if any(shown() for shown in STAGES.values()):
        sys.exit("the screen is not empty")
    began = time.monotonic()
    editor = subprocess.Popen([sys.argv[2]])
    try:
        for stage, shown in STAGES.items():
            while not shown():
                if time.monotonic() > began + 20:
                    sys.exit(f"no {stage} after 20 s")
                time.sleep(0.01)
            seconds[stage].append(time.monotonic() - began)
        # Long enough for the editor to store its settings, which later starts read.
        time.sleep(2.5)
    finally:
        editor.terminate()
        editor.wait()
    time.sleep(0.5)
for stage, times in seconds.items():
    print(f"{stage}: median {statistics.median(times):.2f} s, from {min(times):.2f} to {max(times):.2f}; first start {times[0]:.2f}")
PYTHON
