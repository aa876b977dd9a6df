#!/bin/sh
# check-modes.sh MAP "SEGMENT..."
# Fails if the core, or another mode, uses anything of a mode but its entry point: that mode might
# not be in memory. The folded runs and a source that has parts in several places are passed over.
set -eu
awk -v segments=" $2 " '
    function module_in(text) { sub(/.*\(/, "", text); sub(/\)*:*$/, "", text); sub(/.*\//, "", text); return text }
    /^[A-Z][a-z]+ list/ { section = $1 }
    section == "Modules" && /:$/ { module = module_in($1) }
    section == "Modules" && $3 ~ /^Size=.*[1-9A-F]/ {
        sub(/_DATA$/, "", $1)
        place = index(segments, " " $1 " ") ? $1 : "the core"
        place_of[module] = module in place_of && place_of[module] != place ? "" : place
    }
    section == "Imports" && /^[^ ].*:$/ { symbol = $1; home = place_of[module_in($2)] }
    section == "Imports" && /^ / && home && home != "the core" && symbol != "_" tolower(home) "_run" {
        user = place_of[module_in($1)]
        if (user && user != home) {
            print module_in($1) ", in " user ", uses " symbol " of the mode " home > "/dev/stderr"
            found = 1
        }
    }
    END { exit found }
' "$1"
