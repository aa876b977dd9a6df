#!/bin/sh
# logging-shell.sh LOG COMMAND
# The shell of a test's recipe under `make test`: the output goes to the log, and shows on failure.
log=$1
unset MAKEFLAGS MAKELEVEL TALLIED
sh -c "$2" >> "$log" 2>&1 && exit
status=$?
touch "${log%.log}.failed"
grep -av '^\[ *\(RUN\|OK\) *\]' "$log" | tail -n 60
exit $status
