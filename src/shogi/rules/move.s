; The twin of move.c. Both routines clobber A, X, Y and tmp1 to tmp3.

        .include "board.inc"

        .export _make_move, _unmake_move
        .import popax
        .importzp tmp1, tmp2, tmp3

origin    = tmp1
promotion = tmp2                ; PROMOTED, or 0
taken     = tmp3

; In: A and X = the move. Out: `origin`, `promotion`, and X = where to.
.proc take_apart
        stx origin
        ldy #0
        cmp #PROMOTES
        bcc plain
        ldy #PROMOTED
        and #PROMOTES - 1
plain:  sty promotion
        tax
        rts
.endproc

; In: A = a kind, or a piece of either side. Out: X = the mover's piece of that kind in hand.
.macro held_piece
        and #PROMOTED - 1
        ora mover
        tax
.endmacro

; Keeps X.
.proc pass_turn
        lda own_king
        ldy enemy_king
        sta enemy_king
        sty own_king
        lda mover
        eor #BORDER
        sta mover
        rts
.endproc

; uint8_t make_move(Move move);
.proc _make_move
        jsr take_apart
        lda cells,x
        sta taken
        ldy origin
        cpy #FIRST_SQUARE
        bcs on_board
        tya
        ora mover
        sta cells,x
        tax
        dec in_hand,x
        bcc done                ; always

on_board:
        lda cells,y
        ora promotion
        sta cells,x
        lda #0
        sta cells,y
        cpy own_king
        bne capture
        stx own_king
capture:
        lda taken
        beq done
        held_piece
        inc in_hand,x
done:   jsr pass_turn
        ldx #0
        lda taken
        rts
.endproc

; void unmake_move(Move move, uint8_t taken);
.proc _unmake_move
        sta taken
        jsr popax
        jsr take_apart
        jsr pass_turn
        ldy origin
        cpx own_king
        bne lift
        sty own_king
lift:   lda cells,x
        eor promotion
        pha
        lda taken
        sta cells,x
        beq put_back
        held_piece
        dec in_hand,x
put_back:
        pla
        cpy #FIRST_SQUARE
        bcc to_hand
        sta cells,y
        rts
to_hand:
        tax
        inc in_hand,x
        rts
.endproc
