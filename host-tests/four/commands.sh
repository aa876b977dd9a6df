#!/bin/sh
# corridor --game four, as people run it.
set -eu
work=$(mktemp -d)
trap 'tmux -S "$work/tmux" kill-server 2>/dev/null || true; rm -r "$work"' EXIT

four() {
    build/corridor --game four "$@"
}

# says RECORD PATTERN ARGUMENTS: the command, given the record, prints a line that matches.
says() {
    record=$1 pattern=$2
    shift 2
    printf '%b' "$record" | four "$@" - >"$work/out" 2>&1 || echo "exit $?" >>"$work/out"
    grep -q -e "$pattern" "$work/out" || {
        echo "four $* of '$record' does not say '$pattern':"
        cat "$work/out"
        exit 1
    }
}

stuck='/ a1 a3 / a1 a2 a3 i5 / 0 5 5 5 / 1\n'
rounds='Sunday\r\n[Green "Al <3"]\r\n1. E2 b5 e8 h5\r\n2. e3h c6v {ouch}\r\n'

says "$rounds" '^e2 b5 e8 h5 e3h c6v$' check
says "$rounds" '^blue to move$' check
says "$rounds" '^e3 / c6 / e2 b5 e8 h5 / 4 4 5 5 / 3$' check
says '/ / e1 h2 e9 i5 / 5 5 5 5 / 2\ni2' '^green wins$' check
says "$stuck" '^pass$' moves
says "$stuck" '^pass$' best
says "${stuck}1. Pass a4" '^pass a4$' check
says "$(cat host-tests/cases/saves/four-format-1.txt)" ' f4 f5 e5 pass$' check
says '' '^16677$' perft 2
says '/ / e1 h2 e9 i5 / 5 5 5 5 / 2\n' '^i2$' best --level 1
says "$rounds" '^5 | \.   G   \. .* P   \. |$' diagram
says "$rounds" 'After move 6, c6v: blue to move' diagram
says "$rounds" 'Green, 4 walls: Al &lt;3' diagram --format svg
says "$rounds" 'Purple, 5 walls' diagram --format latex
echo 'PASSED: four: check, moves, perft, best and diagram'

says 'e2 pass' 'move 2, pass: there is a move to make' check
says 'e2 e8' 'move 2, e8: too far' check
says 'a4h a6h b5v' 'move 3, b5v: leaves green no route' check
says 'e2 j5' '^exit 1$' check
says '/ / e1 e9 / 10 10 / 1' 'not a position string' check
says "$(cat host-tests/cases/saves/format-1.txt)" 'a save of QUORIDOR' check
says '' '^exit 2$' best --level 4
echo 'PASSED: four: bad input is refused with its reason'

see() {
    tries=0
    until tmux -S "$work/tmux" capture-pane -p | grep -q "$1"; do
        tries=$((tries + 1))
        [ $tries -lt 600 ] || {
            echo "the terminal does not show '$1':"
            tmux -S "$work/tmux" capture-pane -p
            exit 1
        }
        sleep 0.1
    done
}

echo 'e2 b5' >"$work/opening"
tmux -u -f /dev/null -S "$work/tmux" new-session -d -x 80 -y 24 \
    "TERM=screen-256color XDG_DATA_HOME=$work build/corridor --game four play $work/opening"
see 'Blue to move'
tmux -S "$work/tmux" send-keys e8 Enter
see ' 2\. *[a-i][1-9][hv]* *[a-i][1-9]'
tmux -S "$work/tmux" send-keys s family Enter
see 'Saved'
four check "$work/corridor/family.txt" | grep -q '^e2 b5 e8 '
build/corridor check "$work/corridor/family.txt" 2>&1 | grep -q 'a save of QUORIDOR FOR 4'
echo 'PASSED: four: a game in a terminal, whose save Quoridor refuses by name'
