; How node.s plays a wall and takes it back: as make_move.s does, but with only the parts of the
; position that the search below will read. After a last wall, the one before a quiet node, no pawn
; moves and nothing is looked up.

        .import toggle_closed

        .bss
kept_hash:      .res HASH_BYTES * PLY_COUNT

        .code

; In: X a wall.  Out: the wall located (core.inc).  Clobbers: A.  50 to 76 cycles, 65 on average.
.proc toggle_fast_lanes
        locate_wall
        toggle_in_lanes fast_ahead, fast_across
.endproc

; Plays `wall`, which is in the fast lanes already.
; In: X the ply.  Out: as go_deeper.  Clobbers: A, X, Y.
.proc play_wall
        lda     _node_depth, x
        cmp     #QUIET_DEPTH + 2
        bcc     last_wall

        ldy     mover
        lda     walls_left, y
        clc
        adc     first_hand_key, y
        tay
    .repeat ::HASH_BYTES, part
        lda     hash + part
        sta     kept_hash + part * ::PLY_COUNT, x
    .endrepeat
        ldx     wall
    .repeat ::HASH_BYTES, part
        lda     hash + part
        eor     _zobrist_noise + part, x
        eor     _zobrist_noise + KEY_RED_HAND + part, y
        eor     _zobrist_noise + KEY_RED_HAND - 1 + part, y
        eor     _zobrist_noise + KEY_MOVER + part
        sta     hash + part
    .endrepeat
        locate_wall
        toggle_slot
        jsr     toggle_closed
        jmp     hand_over

last_wall:
        ldx     wall
        locate_wall
        toggle_slot
hand_over:
        ldx     mover
        dec     walls_left, x
        pass_turn
        jmp     go_deeper
.endproc

; In: A the wall, X the ply at which it was played.  Clobbers: A, X, Y.
.proc take_wall_back
        ldy     _node_depth, x
        cpy     #QUIET_DEPTH + 2
        bcc     last_wall

        tay
    .repeat ::HASH_BYTES, part
        lda     kept_hash + part * ::PLY_COUNT, x
        sta     hash + part
    .endrepeat
        tya
        tax
        jsr     toggle_fast_lanes
        toggle_slot
        jsr     toggle_closed
        jmp     hand_back

last_wall:
        tax
        jsr     toggle_fast_lanes
        toggle_slot
hand_back:
        pass_turn
        tax
        inc     walls_left, x
        rts
.endproc
