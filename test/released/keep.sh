#!/usr/bin/env bash
# keep.sh VERSION: plays that folder's mid-play.txt, and keeps a backup of it and the list of registered commands.
set -euo pipefail
cd "$(dirname "$0")/../.."
folder="test/released/$1"
LONGTABLE_DATA="$(mktemp -d)"
trap 'rm -r "$LONGTABLE_DATA"' EXIT
export LONGTABLE_DATA REDIS_URL=

npm run --silent build
node dist/src/cli/main.js script "$folder/mid-play.txt" --sandbox kept --seed released
# Pictures would be most of the file, and nothing reads them again.
rm -r "$LONGTABLE_DATA/sandboxes/kept/files"
node dist/src/cli/main.js backup "$folder/backup.jsonl" --sandbox kept
node test/released/list-commands.js "$LONGTABLE_DATA/sandboxes/kept/world.json" >"$folder/commands.txt"
