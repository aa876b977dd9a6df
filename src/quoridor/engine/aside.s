; The twin of aside.c. A search keeps its walls in the fast lanes alone, so they go aside too.

        .include "../rules/core.inc"
        .export _position_aside, _exchange_positions

        .assert fast_across = fast_ahead + LANE_COUNT, lderror, "the fast lanes must be together"

; There is no room among the variables.
        .data
_position_aside: .res .sizeof(Position)
lanes_aside:    .res 2 * LANE_COUNT

        .code

.macro  exchange first, second, size
        .local  next
        ldx     #size
next:   lda     first - 1, x
        ldy     second - 1, x
        sta     second - 1, x
        tya
        sta     first - 1, x
        dex
        bne     next
.endmacro

; As its twin.  Clobbers: A, X, Y.
.proc _exchange_positions
        exchange _position, _position_aside, .sizeof(Position)
        exchange fast_ahead, lanes_aside, 2 * LANE_COUNT
        rts
.endproc
