#!/bin/sh
# make-manual.sh PAGE.md...
# Prints the pages of docs/ as one HTML file, with a list of contents and its pictures inside it.
set -eu
export LC_ALL=C

# Each heading gets GitHub's anchor, after its page's name, and links between pages follow.
convert() {
    cmark-gfm --extension table "$1" | awk -v page="$(basename "$1" .md)" '
        /^<h[1-6]>/ {
            id = tolower($0)
            gsub(/<[^>]*>|&[a-z]*;|[^-a-z0-9_ ]/, "", id)
            gsub(/ /, "-", id)
            sub(/>/, " id=\"" page (/^<h1>/ ? "" : "." id) "\">")
        }
        { gsub(/href="#/, "href=\"#" page ".") }
        {
            while (match($0, /src="images\/[-a-z0-9]*\.png"/)) {
                command = "base64 < docs/" substr($0, RSTART + 5, RLENGTH - 6) " | tr -d \"\\n\""
                if ((command | getline picture) != 1) exit 1
                close(command)
                $0 = substr($0, 1, RSTART + 4) "data:image/png;base64," picture substr($0, RSTART + RLENGTH - 1)
            }
            print
        }'
}

cat <<'END'
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Corridor: the manual</title>
<style>
body { max-width: 50em; margin: auto; padding: 1em; font: 16px/1.5 system-ui, sans-serif; }
h1[id] { margin-top: 2em; border-top: 2px solid; padding-top: 1em; }
img { max-width: 100%; }
pre, table { display: block; overflow-x: auto; }
pre { padding: 0.6em; background: #f2f2f2; }
table { border-collapse: collapse; }
td, th { border: 1px solid #ccc; padding: 0.25em 0.6em; text-align: left; vertical-align: top; }
</style>
<h1>Corridor</h1>
END
for page; do
    echo "- [$(sed -n '1s/^# //p' "$page")](#$(basename "$page" .md))"
done | cmark-gfm
for page; do
    html=$(convert "$page")
    printf '%s\n' "$html" | sed -E 's/href="([-a-z0-9]+)\.md#/href="#\1./g; s/href="([-a-z0-9]+)\.md"/href="#\1"/g'
done
