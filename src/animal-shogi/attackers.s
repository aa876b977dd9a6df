; uint8_t attackers(uint8_t square);
; The twin of src/animal-shogi/attackers.c: 80 cycles. Clobbers A, X and Y.

        .export _attackers
        .import _position, _reach

; As in animal-shogi/board.h, where the cells come first in a Position.
MARGIN          = 5
RANK_STEP       = 4
PIECE_LIMIT     = 25

; In: X = the square, A = the flags so far. Adds those of the piece that a step would bring here.
; `row` is that step + MARGIN.
.macro gather row
        ldy _position + 2 * MARGIN - (row),x
        ora _reach + PIECE_LIMIT * (row),y
.endmacro

.proc _attackers
        tax
        lda #0
        gather MARGIN + RANK_STEP - 1
        gather MARGIN + RANK_STEP
        gather MARGIN + RANK_STEP + 1
        gather MARGIN - 1
        gather MARGIN + 1
        gather MARGIN - RANK_STEP - 1
        gather MARGIN - RANK_STEP
        gather MARGIN - RANK_STEP + 1
        ldx #0
        rts
.endproc
