; Alpha-beta below the root. The twin of search.c.
; A ply takes four bytes of the hardware stack.

        .include "engine.inc"
        .import evaluate_within, node_enter, node_leave, table_probe, table_store
        .import _picker_begin, pick_move, _picker_reward, _work_poll_to_limit
        .import _work_poll_pages, _work_is_over
        .importzp entry_depth, entry_score, entry_move
        .export _search_move, _node_beta, _node_tried

        .zeropage
result:         .res 1

        .bss
_node_beta:     .res PLY_COUNT
_node_tried:    .res PLY_COUNT
best_move:      .res PLY_COUNT
bounds:         .res PLY_COUNT

        .code

; In: X the ply.  Out: the carry set for yes.  Clobbers: A, Y, result, tmp1-4, ptr1-4.
.proc is_safely_ahead
safe = result

        ldy     _node_depth, x
        cpy     #SAFE_DEPTH + 1
        bcs     no
        lda     _node_alpha, x
        adc     #1
        cmp     _node_beta, x
        bne     no
        clc
margin: adc     #SAFE_MARGIN
        bcs     no
        dey
        cpy     #QUIET_DEPTH
        clc
        bne     margin
        sta     safe
        spend   WORK_PER_GLANCE
        ldy     safe
        tya
        sec
        sbc     #1
        jsr     evaluate_within
        cmp     safe
        rts
no:     clc
        rts
.endproc

; Searches the node just entered with a null window.  In: A its depth, X its ply.
; Out and clobbers: as search_node.
.proc scout
        ldy     _node_alpha - 1, x
        iny
.endproc                                ; falls through

; In: A the node's depth, X its ply, Y the parent's beta.
; Out: A the score for the node, X its ply.  Clobbers: Y, result, scratch.
.proc search_node
        sta     _node_depth, x
        tya
        negate
        sta     _node_alpha, x
        lda     #0
        sec
        sbc     _node_alpha - 1, x
        sta     _node_beta, x

        lda     _other_distance, x
        bne     :+
        txa
        clc
        adc     #LOWEST_SCORE
done:   rts

:       lda     _node_depth, x
        cmp     #QUIET_DEPTH + 1
        bcs     look_up
        lda     _node_alpha, x
        ldy     _node_beta, x
        jsr     evaluate_within
        cmp     _node_beta, x
        bcs     done
        ldy     _node_depth, x
        beq     done
        ldx     mover
        ldy     walls_left, x
        ldx     ply
        cpy     #0
        beq     done
        cmp     _node_alpha, x
        bcc     :+
        sta     _node_alpha, x
:       lda     #NO_MOVE
        bne     begin

look_up:
        jsr     table_probe
        lda     entry_depth
        lsr
        lsr
        cmp     _node_depth, x
        bcc     unsettled
        lda     entry_score
        cmp     _node_beta, x
        lda     #BOUND_AT_LEAST
        bcs     bound
        lda     _node_alpha, x
        cmp     entry_score
        bcc     unsettled
        lda     #BOUND_AT_MOST
bound:  and     entry_depth
        beq     unsettled
        lda     entry_score
        rts
unsettled:
        jsr     is_safely_ahead
        bcc     is_open
        lda     _node_beta, x
        rts
is_open:
        lda     entry_move
        cmp     #NO_MOVE
        bne     begin
        ldy     _node_depth, x
        cpy     #UNKNOWN_DEPTH
        bcc     begin
        dec     _node_depth, x

begin:  sta     best_move, x
        tay
        lda     #BOUND_AT_MOST
        sta     bounds, x
        lda     #0
        sta     _node_tried, x
        tya
        jsr     _picker_begin

next:   jsr     pick_move
        bcs     store
        jsr     search_move
        ldy     _work_is_over
        bne     stop
        cmp     _node_alpha, x
        bcc     next
        beq     next
        sta     _node_alpha, x
        lda     _node_move, x
        sta     best_move, x
        jsr     _picker_reward
        lda     #BOUND_AT_LEAST | BOUND_AT_MOST
        sta     bounds, x
        lda     _node_alpha, x
        cmp     _node_beta, x
        bcc     next
        lda     #BOUND_AT_LEAST
        sta     bounds, x

store:  lda     _node_depth, x
        cmp     #QUIET_DEPTH + 1
        bcc     :+
        asl
        asl
        ora     bounds, x
        sta     entry_depth
        lda     _node_alpha, x
        sta     entry_score
        lda     best_move, x
        sta     entry_move
        jsr     table_store
:       lda     _node_alpha, x
stop:   rts
.endproc

; In: A the child's score, X its ply.
; Out: result, for the parent; the carry set if that settles the move.  Clobbers: A.
.proc is_settled
        negate
        sta     result
        lda     _work_is_over
        lsr
        bcs     done
        lda     _node_alpha - 1, x
        cmp     result
done:   rts
.endproc

; As its twin.  Clobbers: Y, scratch.
.proc _search_move
        jsr     search_move
        ldx     #0
        rts
.endproc

; Out: A the score, or 0; X the ply.  Clobbers: Y, result, scratch, and whatever C does.
.proc search_move
        lda     _work_units + 1
        cmp     _work_poll_pages
        bcc     enter
        jsr     _work_poll_to_limit
        lda     _work_is_over           ; no caller goes on once it is
        bne     no_score
enter:  jsr     node_enter
        bcs     no_score

        ldx     ply
        lda     _node_depth - 1, x
        cmp     #1
        beq     full_window
        cmp     #REDUCED_DEPTH
        bcc     full_depth
        ldy     _node_tried - 1, x
        cpy     #LATE_MOVE
        bcc     full_depth
        sbc     #2
        cmp     #REDUCED_DEPTH - 2
        beq     :+
        cpy     #VERY_LATE_MOVE
        bcc     :+
        sbc     #1
:       jsr     scout
        jsr     is_settled
        bcs     leave

full_depth:
        lda     _node_tried - 1, x
        beq     full_window
        ldy     _node_alpha - 1, x
        iny
        tya
        cmp     _node_beta - 1, x
        beq     full_window
        lda     _node_depth - 1, x
        sec
        sbc     #1
        jsr     search_node
        jsr     is_settled
        bcs     leave

full_window:
        lda     _node_depth - 1, x
        sec
        sbc     #1
        ldy     _node_beta - 1, x
        jsr     search_node
        negate
        sta     result

leave:  inc     _node_tried - 1, x
        jsr     node_leave
        lda     result
        ldx     _work_is_over
        beq     :+
no_score:
        lda     #0
:       ldx     ply
        rts
.endproc
