#!/usr/bin/env bash
# Times whole Koban processes beside Tiled's, on one 1024x1024 map.
# Needs hyperfine, tiled, and the app image of `mvn -Pinstaller`. KOBAN names another installed command.
set -euo pipefail
target=$(cd "$(dirname "$0")/../../target" && pwd)
installed=${KOBAN:-$target/installer/koban/lib/app/koban}
jar="java -jar '$target/koban.jar'"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$work

# A generated 64x64 landscape, 16 times each way. The comment makes it a typed file, which is the slower kind to save.
"$installed" generate small.yaml --size 64x64 --seed 1
awk 'BEGIN { print "# Sixteen by sixteen copies" }
  rows && !/^  / { for (i = 0; i < 16; i++) printf "%s", block; rows = 0 }
  rows { row = "  "; for (i = 0; i < 16; i++) row = row substr($0, 3); block = block row "\n"; next }
  { print }
  /^grid:/ { rows = 1 }' small.yaml >map.yaml
"$installed" convert map.yaml map.tmx

measure() {
  hyperfine --shell=none --warmup 1 --runs "${RUNS:-10}" --style none --export-markdown table.md "$@"
  cat table.md
}

# Koban would leave a file alone that already holds the map.
measure --prepare 'rm -f out.tmx out.yaml' \
  -n 'Tiled: load and save TMX' 'tiled --export-map tmx map.tmx out.tmx' \
  -n 'Koban jar: load and save YAML' "$jar convert map.yaml out.yaml" \
  -n 'Koban installed: load and save YAML' "'$installed' convert map.yaml out.yaml"

measure \
  -n 'Tiled: render' 'tmxrasterizer --tilesize 4 map.tmx out.png' \
  -n 'Koban jar: render' "$jar render map.yaml out.png --tile 4" \
  -n 'Koban installed: render' "'$installed' render map.yaml out.png --tile 4"
