#!/bin/sh
# bench-peer.sh REPEATS TABLE.tsv...: processor time to solve each table's problems, whose SFEN is its
# second column, beside the df-pn of Debian's gpsshogi. Its time to start and to read the positions
# is taken off, and varies by half a second, so REPEATS must be large. It finds a mate's first move,
# and so do we; the whole of `import`, which shortens the mate, is timed apart.
set -eu
peer=/usr/games/gpsshell
repeats=$1
shift
if [ ! -x $peer ] || [ ! -r "$1" ]; then
    echo "SKIPPED: this needs gpsshogi and $1"
    exit
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# seconds INPUT COMMAND..., which leaves the output in $work/out.
seconds() (
    input=$1
    shift
    "$@" <"$input" >"$work/out" 2>&1
    times >"$work/times"
    awk -F'[ms ]' 'NR == 2 { print 60 * ($1 + $4) + $2 + $5 }' "$work/times"
)

for table; do
    awk -F'\t' -v repeats="$repeats" -v work="$work" '
        # gpsshogi refuses such a position.
        function has_two_pawns(sfen, at, file, letter, pawns) {
            for (at = 1; (letter = substr(sfen, at, 1)) != " "; ++at) {
                if (letter ~ /[Pp]/ && substr(sfen, at - 1, 1) != "+" && pawns[letter file + 0]++)
                    return 1
                file = letter == "/" ? 0 : file + (letter ~ /[1-9]/ ? letter : letter != "+")
            }
        }
        NR > 1 && !has_two_pawns($2) {
            print "position sfen " $2 >(work "/" NR ".usi")
            for (i = 0; i < repeats; ++i) {
                print $2 >(work "/ours")
                print "open " work "/" NR ".usi" >(work "/idle")
                print "open " work "/" NR ".usi\ncheckmate_attack 10000000" >(work "/theirs")
            }
        }' "$table"
    idle=$(seconds "$work/idle" $peer)
    theirs=$(seconds "$work/theirs" $peer)
    their_mates=$(grep -c '^Checkmate' "$work/out")
    ours=$(seconds "$work/ours" build/tools/shogi-find-mates)
    our_mates=$(grep -vc '^nothing' "$work/out")
    whole=$(seconds "$work/ours" build/corridor-shogi import -)
    echo "$ours $theirs $idle $our_mates $their_mates $whole" | awk -v name="${table##*/}" '{
        if ($2 - $3 < 1) { print name ": too few repeats to time gpsshogi"; exit 1 }
        printf "Shogi, %s: we find %d mates in %.2f s, gpsshogi %d in %.2f s: %.2f times its time;",
            name, $4, $1, $5, $2 - $3, $1 / ($2 - $3)
        printf " the best lines take %.2f s\n", $6 }'
done
