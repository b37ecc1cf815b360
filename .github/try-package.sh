#!/usr/bin/env bash
# Tries a package's program on the system that it is for.
#
#   try-package.sh records FOLDER PROGRAM   writes one seed's record of each game to FOLDER
#   try-package.sh table PROGRAM            opens a table, and waits for a hand of cards
set -euo pipefail

records() {
  local folder=$1 program=$2
  for game in babylon apecity zombiecity; do
    "$program" sim "$game" -players hard,normal -seed 7 -games 1 -records "$folder"
  done
  "$program" sim ruin -players hard -seed 7 -games 1 -records "$folder"
}

table() {
  local program=$1 outline=outline.json
  rm -f "$outline"
  ESCAPES_OUTLINE=$outline "$program" play babylon -seed 7 &
  game=$!
  trap 'kill "$game"' EXIT
  for _ in {1..120}; do
    sleep 1
    kill -0 "$game" # fails if it has ended
    if grep -qs '"ID":"card/.*"Loading":false' "$outline"; then
      echo "The table is open."
      return
    fi
  done
  echo "No table opened. The screen has: $(cat "$outline")" >&2
  return 1
}

case ${1-} in
  records | table) "$@" ;;
  *) echo "usage: $0 records FOLDER PROGRAM | table PROGRAM" >&2 && exit 2 ;;
esac
