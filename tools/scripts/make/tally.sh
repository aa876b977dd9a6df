#!/bin/sh
# tally.sh FOLDER TARGET...
# Counts the tests in the logs that test.mk leaves, and fails if any did. A cmocka test counts as
# one, and so does a line that starts "PASSED:" or "SKIPPED:", or else a whole log with none of them.
set -eu
folder=$1
shift

{
    for target; do
        [ -e "$folder/$target.made" ] || [ -e "$folder/$target.failed" ] || echo "!unbuilt $target"
    done
    for log in "$folder"/*.log; do
        [ -e "$log" ] || continue
        sed 's/^/ /' "$log"
        if [ -e "${log%.log}.failed" ]; then echo "
!failed $log"; else echo "
!passed $log"; fi
    done
} | LC_ALL=C awk '
    /^ \[       OK \]/ || /^ PASSED:/ { ++passes }
    /^ \[  SKIPPED \] [0-9]+ test/ { skips += $4 }
    /^ \[  FAILED  \] [0-9]+ test/ { failures += $4 }
    /^ SKIPPED:/ { ++skips }
    $1 == "!unbuilt" { print "FAILED: " $2 " could not be made"; ++failed }
    /^!(passed|failed)/ {
        if ($1 == "!failed" && !failures) failures = 1
        if (!(passes + failures + skips)) passes = 1
        if (failures) print "FAILED: see " $2
        if (skips) print "Skipped " skips ": see " $2
        passed += passes; failed += failures; skipped += skips
        passes = failures = skips = 0
    }
    END {
        printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
        exit failed > 0
    }'
