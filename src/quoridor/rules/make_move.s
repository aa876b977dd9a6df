; Changing the position. The twin of make_move.c.

        .include "core.inc"
        .import popa
        .export _make_move, _unmake_move, _toggle_wall, _toggle_lanes
        .export toggle_closed, unmake_pawn_move

        .rodata
bit_from_top:   .byte $80, $40, $20, $10, $08, $04, $02, $01
pair_at:        .byte $03, $06, $0C, $18, $30, $60, $C0, $80
pair_from_top:  .byte $80, $C0, $60, $30, $18, $0C, $06, $03
rank_start:     .byte 0, 9, 18, 27, 36, 45, 54, 63
first_lane_of:  .byte 0, BOARD_SIZE
first_hand_key: .byte 0, MAX_WALLS + 1

        .code

wall = tmp1
from = tmp2

; Changes key X of a kind for key Y in the hash, and the mover with them.
.macro  swap_keys first_key
    .repeat ::HASH_BYTES, part
        lda     hash + part
        eor     _zobrist_noise + first_key + part, x
        eor     _zobrist_noise + first_key + part, y
        eor     _zobrist_noise + KEY_MOVER + part
        sta     hash + part
    .endrepeat
.endmacro

; In: A the wall.  Out: the wall located (core.inc).  Clobbers: A.
.proc _toggle_lanes
        tax
        locate_wall
        toggle_in_lanes open_ahead, open_across
.endproc

; In: a located wall.  Clobbers: A, X.  66 to 69 cycles.
.proc toggle_closed
        txa
        bcs     horizontal
        adc     rank_start, y
        tax
        toggle  #1 << EAST, closed, x
        toggle  #1 << WEST, closed + 1, x
        toggle  #1 << EAST, closed + BOARD_SIZE, x
        toggle  #1 << WEST, closed + BOARD_SIZE + 1, x
        rts
horizontal:
        clc
        adc     rank_start, y
        tax
        toggle  #1 << NORTH, closed, x
        toggle  #1 << NORTH, closed + 1, x
        toggle  #1 << SOUTH, closed + BOARD_SIZE, x
        toggle  #1 << SOUTH, closed + BOARD_SIZE + 1, x
        rts
.endproc

; In: A the wall.  Clobbers: A, X, Y, tmp1.
.proc _toggle_wall
        sta     wall
        jsr     _toggle_lanes
        toggle_slot
        bcs     :+
        toggle_by_y _bit_at, uprights
:       jsr     toggle_closed
        ldx     wall
    .repeat ::HASH_BYTES, part
        lda     hash + part
        eor     _zobrist_noise + part, x
        sta     hash + part
    .endrepeat
        rts
.endproc

; In: Y a player, A the larger of the two sizes that the hand has gone between.  Clobbers: A, X, Y.
.proc rehash_hand
        clc
        adc     first_hand_key, y
        tax
        tay
        dey
        swap_keys KEY_RED_HAND
        rts
.endproc

; In: Y the square to go to.  Out: A where the pawn was, X 0.
.proc move_red_pawn
        ldx     pawn + RED
        sty     pawn + RED
        swap_keys 0
        txa
        ldx     #0
        rts
.endproc

; In and out: as move_red_pawn.
.proc move_blue_pawn
        ldx     pawn + BLUE
        sty     pawn + BLUE
        swap_keys KEY_BLUE_PAWN
        txa
        ldx     #0
        rts
.endproc

; In: A the move.  Out: A where the pawn was.  Clobbers: X, Y, tmp1-2.
; 103 to 379 cycles, 105 on average.
.proc _make_move
        cmp     #FIRST_VERTICAL
        bcs     is_wall
        tay
        pass_turn
        beq     move_blue_pawn
        jmp     move_red_pawn

is_wall:
        jsr     _toggle_wall
        ldx     mover
        pass_turn
        lda     pawn, x
        sta     from
        txa
        tay
        lda     walls_left, x
        dec     walls_left, x
        jsr     rehash_hand
        lda     from
        ldx     #0
        rts
.endproc

; In: A where the pawn was, and the move on the C stack.  Clobbers: A, X, Y, tmp1-2.
.proc _unmake_move
        sta     from
        jsr     popa
        ldy     from
        cmp     #FIRST_VERTICAL
        bcc     unmake_pawn_move
        jsr     _toggle_wall
        pass_turn
        tax
        tay
        inc     walls_left, x
        lda     walls_left, x
        jmp     rehash_hand
.endproc

; In: Y the square that the pawn came from.  Clobbers: A, X.
.proc unmake_pawn_move
        pass_turn
        bne     :+
        jmp     move_red_pawn
:       jmp     move_blue_pawn
.endproc
