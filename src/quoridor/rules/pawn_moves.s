; Steps and jumps. The twin of pawn_moves.c.

        .include "core.inc"
        .export _find_pawn_moves, _pawn_moves

        .bss
_pawn_moves:    .res MAX_PAWN_MOVES

        .code

own       = tmp1
other     = tmp2
count     = tmp3
direction = tmp4

; Lists a step, if it is open.  In: X the square, Y the direction.
; Out: Z set if it was closed, and then Y is kept.  Clobbers: A, Y.
.proc add_step
        lda     closed, x
        and     _bit_at, y
        eor     _bit_at, y
        beq     done
        txa
        clc
        adc     _direction_step, y
        ldy     count
        sta     _pawn_moves, y
        inc     count
done:   rts
.endproc

; As its twin.  Clobbers: X, Y, tmp1-4.  186 to 376 cycles, 251 on average.
.proc _find_pawn_moves
        lda     #0
        sta     count
        ldx     pawn + RED
        ldy     pawn + BLUE
        cpx     #SQUARE_COUNT - BOARD_SIZE
        bcs     done
        cpy     #BOARD_SIZE
        bcc     done
        stx     own
        sty     other
        lda     mover
        beq     :+
        sty     own
        stx     other
:       ldy     #0

try:    ldx     own
        lda     closed, x
        and     _bit_at, y
        bne     next
        txa
        clc
        adc     _direction_step, y
        cmp     other
        beq     jump
        ldx     count
        sta     _pawn_moves, x
        inc     count
next:   iny
        cpy     #DIRECTION_COUNT
        bne     try
done:   lda     count
        ldx     #0
        rts

jump:   tax
        sty     direction
        jsr     add_step
        bne     jumped
        tya
        eor     #1
        tay
        jsr     add_step
        lda     direction
        eor     #3
        tay
        jsr     add_step
jumped: ldy     direction
        jmp     next
.endproc
