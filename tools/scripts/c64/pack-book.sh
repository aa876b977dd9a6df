#!/bin/sh
# pack-book.sh CONTENTS PART...
# Packs a split book in place (docs/puzzles.md). Each byte from 128 up comes to stand for the pair
# of bytes that is then the commonest.
set -eu
if LC_ALL=C grep -l '[^ -~]' "$@" >&2; then
    echo "A packed book must be printable ASCII." >&2
    exit 1
fi
LC_ALL=C awk '
    function commonest_pair(    file, at, pair, counts, most, best) {
        for (file in texts)
            for (at = length(texts[file]) - 1; at > 0; at--) counts[substr(texts[file], at, 2)]++
        for (pair in counts)
            if (counts[pair] > most || (counts[pair] == most && pair "" < best "")) most = counts[best = pair]
        return best
    }
    function replaced(text, pair, code,    at, done) {
        for (; (at = index(text, pair)); text = substr(text, at + 2)) done = done substr(text, 1, at - 1) code
        return done text
    }
    NR > 1 { texts[FILENAME] = texts[FILENAME] $0 "\n" }
    END {
        head[ARGV[1]] = "[Contents \"2\"]\n"
        for (code = 128; code < 256; code++) {
            pair = substr(commonest_pair() "  ", 1, 2)
            head[ARGV[1]] = head[ARGV[1]] pair
            for (file in texts) texts[file] = replaced(texts[file], pair, sprintf("%c", code))
        }
        for (file in texts) printf "%s%s", head[file], texts[file] > file
    }
' "$@"
