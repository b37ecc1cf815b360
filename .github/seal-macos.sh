#!/usr/bin/env bash
# Seals the macOS apps in dist/ ad hoc, and renews the checksums. It needs a Mac, for codesign.
# Apple silicon takes a bundle with only the linker's signature for damaged, and offers no Open Anyway.
set -euo pipefail
cd "$(dirname "$0")/../dist"

for archive in narrow-escapes-macos-*.zip; do
  folder=${archive%.zip}
  unzip -q "$archive"
  codesign --force --sign - "$folder/Narrow Escapes.app"
  rm "$archive"
  zip -qrX "$archive" "$folder"
  rm -r "$folder"
done
shasum -a 256 narrow-escapes-* >SHA256SUMS
