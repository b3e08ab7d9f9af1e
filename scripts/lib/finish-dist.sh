#!/usr/bin/env bash
# Trunk's last step: adds the kiosk manifest and the font licences, and ties the service worker
# and the page to this build. It can be run again on a folder whose files have changed.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
cd "${1:-$TRUNK_STAGING_DIR}"

sed 's|"start_url": "./"|"start_url": "./?kiosk"|; s|"standalone"|"fullscreen"|' \
  app.webmanifest >kiosk.webmanifest
page=$(sed '/^<!-- release /d' index.html)
printf '%s\n' "$page" >index.html

files=""
for file in *; do
  case $file in service-worker.js | *.txt) continue ;; esac
  files+="\"$file\": \"sha256-$(openssl dgst -sha256 -binary "$file" | openssl base64)\", "
done
name=$(echo "$files" | cat - "$root/assets/web/service-worker.js" | openssl dgst -sha256 -r | cut -c1-16)

echo "<!-- release --><meta name=\"release\" content=\"$name\">" >>index.html
sed "s|^const RELEASE = .*|const RELEASE = { name: \"$name\", files: { $files} };|" \
  "$root/assets/web/service-worker.js" >service-worker.js
cp "$root"/assets/fonts/*-OFL.txt .
