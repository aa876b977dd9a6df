; The line of play under search. The twin of node.c.

        .include "engine.inc"
        .import _wave_floods, wave, copy_lanes, _trace_trail, _make_move, unmake_pawn_move
        .import evaluate_wall, _engine_status
        .import _network_set_root, _network_add_wall, _network_remove_wall
        .export _node_set_root, _find_step, cuts_other_trail, node_enter, node_leave
        .export trace_now
        .exportzp _has_bypass

        .zeropage
wall:           .res 1                  ; the one being entered
untraced:       .res 1                  ; the trail that the last wave is owed to, plus 1; or 0
_has_bypass:    .res 1
needs_trails:   .res 1                  ; not 0 if the ply after it can place a wall or move

        .bss
came_from:      .res PLY_COUNT
step_index:     .res PLY_COUNT
step_ahead:     .res PLY_COUNT
step_across:    .res PLY_COUNT
seals:          .res 2 * SLOT_COUNT
sealers:        .res MAX_SEALERS
sealer_count:   .res 1
sealers_before: .res PLY_COUNT

        .rodata
allowance:                              ; by depth
    .repeat FUTILE_DEPTH + 1, depth
        .byte   .max(depth - FRONTIER_DEPTH, 0) * FUTILE_MARGIN
    .endrepeat
own_trail_of:
    .repeat PLY_COUNT, at
        .byte   at * 2 * BOARD_SIZE
    .endrepeat

        .include "search_walls.inc"

        .code

; Gives the next ply a value of ply X's, as the other player sees it.
.macro  hand_down from, to
        lda     from, x
        sta     to + 1, x
.endmacro

; Notes the last wave's distance, which is in A and stays there, and its exit.  Clobbers: Y.
.macro  keep_route distance, exit
        sta     distance, x
        tay
        lda     _wave_exit
        sta     exit, x
        tya
.endmacro

.macro  count_node
        .local  done
        inc     _engine_status + EngineStatus::nodes
        bne     done
        inc     _engine_status + EngineStatus::nodes + 1
done:
.endmacro

; Runs a wave and pays for it.
; In: X the player.  Out: A the distance, X the ply, wave_exit.  Clobbers: Y, tmp1-2.
.proc measure
        jsr     wave
        tax
        .assert WORK_PER_FLOOD = 3 .and WORK_PER_WAVE + 3 * MAX_ROUTE < 256, error, "the wave's price"
        tya
        asl
        adc     _wave_floods
        adc     #WORK_PER_WAVE
        spend_a
        txa
        ldx     ply
        rts
.endproc

; These give ply X a trail of its own for the last wave. Many nodes end before they need it, so it
; is traced only when the node starts on its moves, or another wave is about to run.
; In: X the ply.  Clobbers: A.
.proc trace_other
        lda     own_trail_of, x
        clc
        adc     #BOARD_SIZE
        sta     _other_trail, x
        bcc     trace_later
.endproc

; In: X the ply.  Clobbers: A.
.proc trace_own
        lda     own_trail_of, x
        sta     _own_trail, x
.endproc                                ; falls through

; In: A the trail.  Clobbers: A.
.proc trace_later
        sta     untraced
        inc     untraced
        spend   WORK_PER_TRAIL
        rts
.endproc

; Traces the trail that is owed, if any.  Clobbers: A, X, Y, tmp1-4, ptr1.
.proc trace_now
        ldx     untraced
        bne     :+
        rts
:       lda     #0
        sta     untraced
        dex
        txa
        jmp     _trace_trail
.endproc

; As its twin.  Clobbers: A, X, Y, tmp1-4, ptr1.
.proc _node_set_root
        lda     #0
        sta     ply
        sta     _has_bypass
        sta     _is_judged
        jsr     _network_set_root
        lda     #0
        ldx     #2 * SLOT_COUNT - 1
:       sta     seals, x
        dex
        bpl     :-
        sta     sealer_count
        ldx     #RED
        jsr     copy_lanes
        inx
        jsr     copy_lanes
        ldx     mover
        jsr     measure
        keep_route _own_distance, _own_exit
        jsr     trace_own
        jsr     trace_now
        lda     mover
        eor     #1
        tax
        jsr     measure
        keep_route _other_distance, _other_exit
        jsr     trace_other
        jmp     trace_now
.endproc

; As its twin.  Clobbers: A, X, Y, tmp1-3.  113 to 141 cycles.
.proc _find_step
square    = tmp1
rank_bit  = tmp2
forward   = tmp3

        ldx     mover
        ldy     pawn, x
        sty     square
        lda     _move_rank, y
        tay
        txa
        bne     blue
        lda     _bit_at, y
        ldx     #BOARD_SIZE
        bne     :+
blue:   lda     bit_from_top - 1, y
        ldx     #<-BOARD_SIZE
:       sta     rank_bit
        stx     forward
        ldx     ply
        ldy     square
        lda     _move_file, y
        clc
        adc     _own_trail, x
        tay
        lda     #0
        sta     step_ahead, x
        sta     step_across, x

        lda     rank_bit
        and     _trail_ahead, y
        beq     not_forward
        sta     step_ahead, x
        lda     forward
        bne     found
not_forward:
        lda     rank_bit
        and     _trail_across, y
        beq     not_east
        sta     step_across, x
        lda     #1
        bne     found
not_east:
        lda     rank_bit
        lsr
        and     _trail_ahead, y
        beq     west
        sta     step_ahead, x
        lda     forward
        negate
        bne     found
west:   dey
        lda     rank_bit
        sta     step_across, x
        lda     #<-1
found:  clc
        adc     square
        sta     _node_step, x
        tya
        sta     step_index, x
        rts
.endproc

; Takes the step off the mover's trail, or puts it back.  In: X the ply.  Clobbers: A, Y.
; 42 cycles.
.proc toggle_step
        ldy     step_index, x
        lda     step_ahead, x
        eor     _trail_ahead, y
        sta     _trail_ahead, y
        lda     step_across, x
        eor     _trail_across, y
        sta     _trail_across, y
        rts
.endproc

; In: Y a wall.  Out: Z clear if it cuts the trail.  Clobbers: A, X, Y.  56 to 63 cycles.
.proc cuts_other_trail
        ldx     ply
        lda     _other_trail, x
        clc
        adc     _move_file, y
        ldx     mover
        bne     cuts_red
.endproc                                ; falls through

; In: Y a wall, A the index of its file in a trail of blue's.  Out and clobbers: as above.
.proc cuts_blue
        tax
        cpy     #FIRST_HORIZONTAL
        lda     _move_rank, y
        eor     #7
        bpl     cuts_rank
.endproc

; The same for a trail of red's.
.proc cuts_red
        tax
        cpy     #FIRST_HORIZONTAL
        lda     _move_rank, y
.endproc                                ; falls through

; In: A the wall's rank in the lane, X the index, the carry set if it is horizontal.
; Out: Z clear if it cuts the trail.  Clobbers: A, Y.
.proc cuts_rank
        tay
        bcc     vertical
        lda     _trail_ahead, x
        ora     _trail_ahead + 1, x
        and     _bit_at, y
        rts
vertical:
        lda     _trail_across, x
        lsr
        ora     _trail_across, x
        and     _bit_at, y
        rts
.endproc

; In: Y a wall.  Out: Z clear if it cuts the trail.  Clobbers: A, X, Y.
.proc cuts_own_trail
        ldx     ply
        lda     _own_trail, x
        clc
        adc     _move_file, y
        ldx     mover
        bne     cuts_blue
        beq     cuts_red
.endproc

; In: Y the wall, which is also in `wall`.  Out: Z clear for yes.  Clobbers: A, X, Y.
.proc is_known_to_seal
        lda     mover
        eor     #1
        tax
        lda     seals - FIRST_VERTICAL, y
        and     _bit_at, x
        beq     own
        ldx     ply
        lda     picks_cutting_walls, x
        bne     done
        jsr     cuts_other_trail
        bne     done
        ldy     wall
own:    ldx     mover
        lda     seals - FIRST_VERTICAL, y
        and     _bit_at, x
        bne     cuts_own_trail
done:   rts
.endproc

; Branches unless a wall at ply X has to gain at once.
.macro  unless_must_gain target
        txa
        beq     target
        lda     _node_depth, x
        cmp     #FRONTIER_DEPTH + 1
        bcs     target
.endmacro

; Branches if the distance just measured makes the wall futile.  In: X the ply.
; Clobbers: A, Y, scratch.
.macro  if_futile target
        .local  is_kept
        txa
        beq     is_kept
        lda     _node_depth, x
        cmp     #FUTILE_DEPTH + 1
        bcs     is_kept
        jsr     evaluate_wall
        ldy     _node_depth, x
        sec
        sbc     allowance, y
        compare_alpha
        bcs     target
is_kept:
.endmacro

; Puts `wall` in the fast lanes, and prepares the next ply but for its own route.
; In: X the ply.  Out: needs_trails.  Clobbers: A, X, Y.  86 to 149 cycles, 121 on average.
.proc place_wall
        hand_down _own_distance, _other_distance
        hand_down _own_exit, _other_exit
        lda     _node_depth, x
        lsr                             ; 0 at a depth of 1
        beq     place
        hand_down _other_trail, _own_trail
        hand_down _own_trail, _other_trail
        lda     _node_depth, x
        cmp     #QUIET_DEPTH + 2
        bcs     place
        lda     mover
        eor     #1
        tay
        lda     walls_left, y
place:  sta     needs_trails
        ldx     wall
        jmp     toggle_fast_lanes
.endproc

; In: Y the wall, X the ply.  Out: the carry set if it is refused.  Clobbers: A, X, Y, scratch.
.proc enter_wall
        sty     wall
        lda     seals - FIRST_VERTICAL, y
        beq     unknown
        jsr     is_known_to_seal
        beq     :+
        spend   WORK_PER_SEAL
        sec
        rts
:       ldy     wall
        ldx     ply
unknown:
        spend   WORK_PER_WALL
        lda     picks_cutting_walls, x
        bne     lengthen_other
        jsr     cuts_other_trail
        bne     lengthen_other
        ldx     ply
        unless_must_gain :+
        sec
        rts
:       hand_down _other_distance, _own_distance
        hand_down _other_exit, _own_exit
        lda     #0
        sta     has_setting + 1, x      ; its total was the last wall's
        jsr     place_wall
        jmp     own_route

lengthen_other:
        ldx     ply
        jsr     place_wall
        lda     mover
        eor     #1
        tax
        jsr     measure
        keep_route _own_distance + 1, _own_exit + 1
        cmp     #NO_ROUTE
        beq     seals_other
        if_futile is_bypassed
        lda     needs_trails
        beq     own_route
        inx
        jsr     trace_own

own_route:
        ldy     wall
        jsr     cuts_own_trail
        beq     accept
        jsr     trace_now
        ldx     mover
        jsr     measure
        keep_route _other_distance + 1, _other_exit + 1
        cmp     #NO_ROUTE
        beq     seals_own
        if_futile refuse
        lda     needs_trails
        beq     accept
        inx
        jsr     trace_other
accept: lda     wall
        jsr     _network_add_wall
        ldx     ply
        lda     sealer_count
        sta     sealers_before, x
        jmp     play_wall

seals_other:
        lda     mover
        eor     #1
        bpl     :+
seals_own:
        lda     mover
:       tax
        ldy     sealer_count
        cpy     #MAX_SEALERS
        beq     refuse
        inc     sealer_count
        lda     wall
        sta     sealers, y
        tay
        lda     _bit_at, x
        ora     seals - FIRST_VERTICAL, y
        sta     seals - FIRST_VERTICAL, y
        bne     refuse                  ; always
is_bypassed:
        inc     _has_bypass
refuse: count_node
        ldx     wall
        jsr     toggle_fast_lanes
        sec
        rts
.endproc

; Out: the carry set if the move is refused.  Clobbers: A, X, Y, scratch.
; 97 to 12,354 cycles, 1,689 on average.
.proc node_enter
        lda     #0
        sta     _has_bypass
        ldx     ply
        ldy     _node_move, x
        cpy     #FIRST_VERTICAL
        bcc     pawn_move
        jmp     enter_wall

pawn_move:
        hand_down _other_distance, _own_distance
        hand_down _own_distance, _other_distance
        hand_down _other_trail, _own_trail
        hand_down _own_trail, _other_trail
        hand_down _other_exit, _own_exit
        hand_down _own_exit, _other_exit
        lda     #0
        sta     has_setting + 1, x
        tya
        jsr     _make_move
        ldx     ply
        sta     came_from, x
        lda     _node_move, x
        cmp     _node_step, x
        bne     off_trail
        jsr     toggle_step
        dec     _other_distance + 1, x
        jmp     go_deeper
off_trail:
        lda     mover
        eor     #1
        tax
        jsr     measure
        keep_route _other_distance + 1, _other_exit + 1
        beq     go_deeper
        inx
        jsr     trace_other
.endproc                                ; falls through

; Pays for the move and starts the next ply.  Out: X that ply, the carry clear.  Clobbers: A.
.proc go_deeper
        spend   WORK_PER_MOVE
        count_node
        inc     ply
        ldx     ply
        lda     #0
        sta     _correction, x
        sta     _is_judged, x
        clc
        rts
.endproc

; As its twin.  Clobbers: A, X, Y, tmp1-2, ptr1.  138 to 2,062 cycles, 340 on average.
.proc node_leave
        lda     #0
        sta     untraced
        sta     _has_bypass
        dec     ply
        ldx     ply
        lda     _node_move, x
        cmp     #FIRST_VERTICAL
        bcc     pawn_move
        jsr     take_wall_back
        ldx     ply
forget: lda     sealer_count
        cmp     sealers_before, x
        bne     sealer
        jmp     _network_remove_wall
sealer: dec     sealer_count
        tay
        lda     sealers - 1, y
        tay
        lda     #0
        sta     seals - FIRST_VERTICAL, y
        beq     forget                  ; always
pawn_move:
        cmp     _node_step, x
        bne     :+
        jsr     toggle_step
:       ldy     came_from, x
        jmp     unmake_pawn_move
.endproc
