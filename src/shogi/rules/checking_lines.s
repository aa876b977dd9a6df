; The twin of checking_lines.c.

        .include "board.inc"

        .export _mark_checking_lines, _next_own_square, _line_bits, _line_kinds, _shaded_offsets
        .importzp tmp1

LINE_NEAR = 1
LINE_JUMP = 2

        .bss
_line_bits:             .res CELL_COUNT
_line_kinds:            .res CELL_COUNT
_shaded_offsets:        .res CELL_COUNT

        .code

; Marks the line that comes to the enemy king in direction X. Clobbers A, Y and tmp1.
.proc mark_line
blocker = tmp1
        lda enemy_king
        step_back
        lda #LINE_NEAR
        sta _line_kinds,y
mark:   lda _direction_bits,x
        sta _line_bits,y
        lda cells,y
        bne blocked
        tya
        step_back
        jmp mark

blocked:
        and #BORDER
        cmp mover
        bne done
        sty blocker
behind: tya
        step_back
        beq behind
        bit mover
        beq done
        tay
        lda _far_directions,y
        and _direction_bits,x
        beq done
        lda _direction_offsets,x
        ldy blocker
        sta _shaded_offsets,y
done:   rts
.endproc

; void mark_checking_lines(void); Clobbers A, X, Y and tmp1.
; Only squares are cleared, since nothing reads the marks of the border.
.proc _mark_checking_lines
        lda #0
        ldx #LAST_SQUARE - FIRST_SQUARE
clear:  sta _line_bits + FIRST_SQUARE,x
        sta _line_kinds + FIRST_SQUARE,x
        sta _shaded_offsets + FIRST_SQUARE,x
        dex
        bpl clear
        ldx #DIRECTION_COUNT - 1
lines:  jsr mark_line
        dex
        bpl lines

        lda mover
        ora #KNIGHT
        tay
        ldx _first_step,y
jumps:  lda enemy_king
        sec
        sbc _offsets,x
        tay
        lda _line_bits,y
        bne skip
        lda #$FF
        sta _line_bits,y
        lda #LINE_JUMP
        sta _line_kinds,y
skip:   inx
        lda _offsets,x
        bne jumps
        rts
.endproc

; uint8_t next_own_square(uint8_t square); 9 cycles for each empty square. Clobbers A, X and Y.
.proc _next_own_square
        tay
        ldx #0
next:   iny
        lda cells,y
        beq next
        and #BORDER
        cmp mover
        beq found
        cpy #LAST_SQUARE
        bcc next
        ldy #0
found:  tya
        rts
.endproc
