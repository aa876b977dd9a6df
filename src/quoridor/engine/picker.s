; Hands out a node's moves. The twin of picker.c.

        .include "engine.inc"
        .import _find_pawn_moves, _pawn_moves, _find_step
        .import trace_now, trace_bypass, cuts_other_trail, evaluate_wall
        .import listed_moves, list_move, list_cutting_walls, list_quiet_walls
        .importzp list_end, _has_bypass
        .export _picker_reset, _picker_begin, _pick_move, _picker_reward, pick_move

        .enum
STAGE_FIRST
STAGE_STEP
STAGE_KILLER
STAGE_CUTTING
STAGE_REST
STAGE_DONE
        .endenum

        .zeropage
candidate:      .res 1

        .segment "PAGES"
        .align  256
red_history:    .res MOVE_COUNT
killer_wall:    .res PLY_COUNT
next_stage:     .res PLY_COUNT
first_move:     .res PLY_COUNT
        .align  256
blue_history:   .res MOVE_COUNT
tried_killer:   .res PLY_COUNT
list_top:       .res PLY_COUNT + 1
picks_cutting_walls: .res PLY_COUNT     ; not 0 in STAGE_CUTTING, whose walls need no second test

        .rodata
; From a wall to those that cross or overlap it: three for a vertical one, three for a horizontal.
blocker_offset: .byte SLOT_COUNT, <-8, 8, <-SLOT_COUNT, <-1, 1

        .code

; Sets Z if the mover has no walls.
.macro  test_hand
        ldy     mover
        lda     walls_left, y
.endmacro

; Sets Z if the other pawn stands on the step of ply X.
.macro  test_step
        lda     mover
        eor     #1
        tay
        lda     pawn, y
        cmp     _node_step, x
.endmacro

; In: A any byte.  Out: `candidate` that byte; Z clear if it is a playable wall.
; Clobbers: A, X, Y.  24 to 72 cycles, 68 on average.
.proc is_playable_wall
        sta     candidate
        tax
        cpx     #FIRST_VERTICAL
        bcc     no
        cpx     #MOVE_COUNT
        bcs     no
        test_hand
        beq     done
        locate_wall
        bcs     horizontal
        lda     fast_across, x
        sec
        ror
        and     fast_across, x
        jmp     slot
horizontal:
        lda     fast_ahead, x
        and     fast_ahead + 1, x
slot:   and     free_slots, x
        and     _bit_at, y
done:   rts
no:     lda     #0
        rts
.endproc

; Lists the pawn moves but the step.  Clobbers: A, X, Y, tmp1-4.
.proc list_other_pawn_moves
        jsr     _find_pawn_moves
        tax
        beq     done
next:   lda     _pawn_moves - 1, x
        ldy     ply
        cmp     _node_step, y
        beq     :+
        jsr     list_move
:       dex
        bne     next
done:   rts
.endproc

; In: X the ply.  Clobbers: A, X, Y, candidate, ptr4.
.proc list_blockers
offset  = ptr4

        lda     killer_wall + 1, x
        cmp     #NO_MOVE
        beq     done
        ldy     #0
        cmp     #FIRST_HORIZONTAL
        bcc     :+
        ldy     #3
:       sty     offset
        jsr     list_one
        jsr     list_one
list_one:
        ldx     ply
        ldy     offset
        inc     offset
        lda     killer_wall + 1, x
        clc
        adc     blocker_offset, y
        jsr     is_playable_wall
        beq     done
        ldy     candidate
        jsr     cuts_other_trail
        bne     done
        lda     candidate
        jmp     list_move
done:   rts
.endproc

; Lists the walls across the other's trail that could matter.
; In: X the ply.  Clobbers: A, X, Y, candidate, scratch.
.proc list_cutting
        test_hand
        beq     done
        sta     picks_cutting_walls, x
        txa
        beq     list
        lda     #FRONTIER_DEPTH
        cmp     _node_depth, x
        lda     #0
        bcc     list
        inc     next_stage, x           ; such a node has no STAGE_REST
        sta     candidate               ; counts the contacts
        lda     _own_distance, x
        sta     _other_distance + 1, x
        lda     _other_distance, x
        sta     _own_distance + 1, x
longer: inc     _own_distance + 1, x
        inc     _own_distance + 1, x
        jsr     evaluate_wall
        compare_alpha
        bcc     enough
        inc     candidate
        lda     candidate
        cmp     #2
        bne     longer
enough: lda     candidate
list:   jmp     list_cutting_walls
done:   rts
.endproc

; In: X the ply.  Clobbers: A, X, Y, candidate, scratch.
.proc list_rest
        lda     #0
        sta     picks_cutting_walls, x
        txa
        beq     :+
        lda     _node_depth, x
        cmp     #FRONTIER_DEPTH + 1
        bcc     done
:       test_step
        beq     :+
        jsr     list_other_pawn_moves
        ldx     ply
:       lda     _node_depth, x
        cmp     #FRONTIER_DEPTH + 1
        bcc     done
        test_hand
        beq     done
        jsr     list_blockers
        lda     #TOUCHING_DEPTH - 1
        ldx     ply
        bne     has_depth
        lda     #ROOT_TOUCHING_DEPTH - 1
has_depth:
        cmp     _node_depth, x
        lda     #1
        adc     #0                      ; 2 if the node is too shallow for touching walls
        jmp     list_quiet_walls
done:   rts
.endproc

; These three are the stages with one move.
; In: X the ply.  Out: the move in `candidate` and Z clear, or Z set.  Clobbers: A, X, Y, tmp1-4.
.proc open_first
        lda     first_move, x
        cmp     #FIRST_VERTICAL
        bcc     :+
        jmp     is_playable_wall
:       sta     candidate
        cmp     _node_step, x
        bne     other_square
        test_step
        rts
other_square:
        jsr     _find_pawn_moves
        tax
        beq     done
        lda     candidate
next:   cmp     _pawn_moves - 1, x
        beq     found
        dex
        bne     next
found:  txa
done:   rts
.endproc

; In and out: as open_first. A blocked step has the other pawn moves listed instead.
.proc open_step
        test_step
        beq     blocked
        lda     _node_step, x
        sta     candidate
        cmp     first_move, x
        rts
blocked:
        jsr     list_other_pawn_moves
        lda     #0
        rts
.endproc

; In and out: as open_first.
.proc open_killer
        lda     killer_wall, x
        sta     tried_killer, x
        cmp     first_move, x
        beq     :+
        jmp     is_playable_wall
:       rts
.endproc

; In: A the stage, X the ply.  Out: as open_first, or moves listed.  Clobbers: A, X, Y, scratch.
.proc open_stage
        cmp     #STAGE_KILLER
        beq     open_killer
        bcs     many
        lsr
        bcs     open_step
        bcc     open_first
many:   cmp     #STAGE_REST
        beq     rest
        jsr     list_cutting
        lda     #0
        rts
rest:   jsr     list_rest
        lda     #0
        rts
.endproc

; As its twin.  Clobbers: Y, scratch.
.proc _pick_move
        jsr     pick_move
        ldx     #0
        txa
        rol
        eor     #1
        rts
.endproc

; Keeps the listed walls that cut the bypass of a pawn that sees rank Y as `bits, y` and a vertical
; wall's two ranks as `pairs, y`.
.macro  sift    bits, pairs
        .local  next, vertical, test, dropped
next:   ldx     listed_moves, y
        sty     index
        stx     candidate
        locate_wall
        bcc     vertical
        lda     _trail_ahead + BYPASS_TRAIL, x
        ora     _trail_ahead + BYPASS_TRAIL + 1, x
        and     bits, y
        beq     dropped
        bne     test
vertical:
        lda     _trail_across + BYPASS_TRAIL, x
        and     pairs, y
        beq     dropped
test:   lda     candidate
        ldx     kept
        sta     listed_moves, x
        inc     kept
dropped:
        ldy     index
        iny
        cpy     list_end
        bne     next
.endmacro

; As its twin, and clears has_bypass.  In and out: X the ply.  Clobbers: A, Y, candidate, scratch.
; 24 to 3,509 cycles, 1,274 on average.
.proc drop_bypassed_walls
index   = tmp1
kept    = tmp2

        dec     _has_bypass
        lda     picks_cutting_walls, x
        beq     too_few
        lda     list_top + 1, x
        sta     list_end
        sec
        sbc     list_top, x
        cmp     #BYPASS_LIST
        bcs     is_worthwhile
too_few:
        rts
is_worthwhile:
        .assert WORK_PER_SIFTED = 2, error, "the price of sifting"
        asl
        adc     #WORK_PER_BYPASS
        spend_a
        jsr     trace_bypass
        ldx     ply
        ldy     list_top, x
        sty     kept
        lda     mover
        bne     for_red
        sift    bit_from_top, pair_from_top
        beq     done                    ; always
for_red:
        sift    _bit_at, pair_at
done:   ldx     ply
        lda     kept
        sta     list_top + 1, x
        rts
.endproc

; Takes the last listed move in Y and its index in X. Sets `best`, and leaves Z set.
.macro  find_best table
        .local  better, worse, done
better: stx     best
        lda     table, y
        cpx     bottom
        beq     done
worse:  dex
        ldy     listed_moves, x
        cmp     table, y
        bcc     better
        cpx     bottom
        bne     worse
done:
.endmacro

; Out: node_move and X the ply, or the carry set when there are no more moves.
; Clobbers: A, Y, scratch.  37 to 10,199 cycles, 671 on average.
.proc pick_move
bottom  = tmp1
best    = tmp2

        ldx     ply
again:  lda     list_top, x
        cmp     list_top + 1, x
        bne     take_best
        sta     list_end
        lda     next_stage, x
        cmp     #STAGE_DONE
        beq     done
        inc     next_stage, x
        jsr     open_stage
        bne     single
        ldx     ply
        lda     list_end
        sta     list_top + 1, x
        jmp     again
single: ldx     ply
        lda     candidate
        sta     _node_move, x
        clc
done:   rts

bypass: jsr     drop_bypassed_walls
        jmp     again

take_best:
        ldy     _has_bypass
        bne     bypass
        sta     bottom
        dec     list_top + 1, x
        lda     list_top + 1, x
        tax
        cpx     bottom
        beq     only_one
        ldy     listed_moves, x
        lda     mover
        bne     blue
        find_best red_history
        beq     remove
blue:   find_best blue_history
remove: ldx     ply
        ldy     list_top + 1, x
        lda     listed_moves, y
        ldy     best
        ldx     listed_moves, y
        sta     listed_moves, y
        txa
taken:  ldx     ply
        cmp     first_move, x
        beq     is_tried
        cmp     tried_killer, x
        beq     is_tried
        sta     _node_move, x
        clc
        rts
is_tried:
        jmp     again

only_one:
        lda     listed_moves, x
        jmp     taken
.endproc

; In: A and X the seed.  Clobbers: A, X, Y, ptr1.
.proc _picker_reset
seed    = ptr1

        sta     seed
        stx     seed + 1
        ldx     #0
move:   txa
        eor     seed + 1
        tay
        lda     _zobrist_noise, y
        ldy     seed
        inc     seed
        eor     _zobrist_noise, y
        and     #3
        sta     red_history, x
        sta     blue_history, x
        inx
        cpx     #MOVE_COUNT
        bne     move
        lda     #NO_MOVE
        ldx     #PLY_COUNT
:       sta     killer_wall - 1, x
        dex
        bne     :-
        stx     list_top
        rts
.endproc

; In: A the first move.  Clobbers: A, X, Y, tmp1-4, ptr1.
.proc _picker_begin
        ldx     ply
        sta     first_move, x
        jsr     trace_now
        ldx     ply
        lda     list_top, x
        sta     list_top + 1, x
        lda     #0
        sta     has_setting + 1, x
        sta     picks_cutting_walls, x
        lda     #NO_MOVE
        sta     tried_killer, x
        cpx     #0
        beq     all_moves
        ldy     _node_depth, x
        cpy     #QUIET_DEPTH + 1
        bcs     all_moves
        sta     _node_step, x
        lda     #STAGE_KILLER
        sta     next_stage, x
        rts
all_moves:
        lda     #STAGE_FIRST
        sta     next_stage, x
        jmp     _find_step
.endproc

; Out: X the ply.  Clobbers: A, Y, ptr1.  59 to 4,241 cycles, 66 on average.
.proc _picker_reward
history = ptr1

        lda     #<red_history
        sta     history
        lda     mover
        clc
        adc     #>red_history           ; blue's is the next page
        sta     history + 1
        ldx     ply
        lda     _node_move, x
        tay
        cmp     #FIRST_VERTICAL
        bcc     :+
        sta     killer_wall, x
        clc
:       lda     (history), y
        adc     _node_depth, x
        bcs     halve
        sta     (history), y
        rts
halve:  ldy     #MOVE_COUNT
:       dey
        lda     (history), y
        lsr
        sta     (history), y
        tya
        bne     :-
        rts
.endproc
