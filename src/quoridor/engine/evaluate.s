; The twin of src/quoridor/engine/evaluate.c.
; All the walls of one node leave the same hands and ranks, so that part of the sum, the setting, is
; worked out once and kept by ply.

        .include "engine.inc"
        .import _weights
        .export _evaluate, evaluate, evaluate_wall

        .rodata
blue_ranks_gone:
    .repeat SQUARE_COUNT, square
        .byte   BOARD_SIZE - 1 - square / BOARD_SIZE
    .endrepeat
; By the number of walls in hand.
class_row:      .byte 0, 1 * ROW_LENGTH, 2 * ROW_LENGTH, 2 * ROW_LENGTH
                .res MAX_WALLS - 3, 3 * ROW_LENGTH
hand_column:
    .repeat MAX_WALLS + 1, walls
        .byte   .min(walls, HAND_SIZES - 1)
    .endrepeat
hand_row:
    .repeat MAX_WALLS + 1, walls
        .byte   .min(walls, HAND_SIZES - 1) * HAND_SIZES
    .endrepeat

        .bss
has_setting:    .res PLY_COUNT          ; not 0 if it is that of any wall from the ply before
wall_score:     .res PLY_COUNT          ; with has_setting: after the wall that was tried last
lead_row:       .res PLY_COUNT
own_row:        .res PLY_COUNT
other_row:      .res PLY_COUNT
sum_low:        .res PLY_COUNT
sum_high:       .res PLY_COUNT

        .code

.macro  add_to_sum weight, index, high
        .local  done
        adc     weight, index
        bcc     done
        inc     high
        clc
done:
.endmacro

; Loads Y with the place in a row of a distance, counted from 1. Leaves the carry clear.
.macro  find_column distance, row
        .local  short
        lda     distance, x
        cmp     #ROW_LENGTH
        bcc     short
        lda     #ROW_LENGTH
        clc
short:  adc     row, x
        tay
.endmacro

; Takes the ply in X, which it keeps, and the player to move there in Y.
.proc find_setting
own_rank   = tmp1
other_rank = tmp2
own_hand   = tmp3
other_hand = tmp4

        tya
        bne     blue
        ldy     pawn + RED
        lda     _move_rank, y
        sta     own_rank
        ldy     pawn + BLUE
        lda     blue_ranks_gone, y
        sta     other_rank
        lda     walls_left + RED
        ldy     walls_left + BLUE
        bpl     rows
blue:   ldy     pawn + BLUE
        lda     blue_ranks_gone, y
        sta     own_rank
        ldy     pawn + RED
        lda     _move_rank, y
        sta     other_rank
        lda     walls_left + BLUE
        ldy     walls_left + RED

rows:   sta     own_hand
        lda     hand_column, y
        sta     other_hand
        lda     class_row, y
        sta     own_row, x
        lsr
        ora     own_rank
        sta     own_rank
        ldy     own_hand
        lda     class_row, y
        sta     other_row, x
        asl
        asl
        ora     own_row, x
        sta     lead_row, x
        lda     class_row, y
        lsr
        ora     other_rank
        sta     other_rank
        lda     hand_row, y
        adc     other_hand
        tay

        lda     #<-(TERM_COUNT * WEIGHT_ZERO / 256)
        sta     own_hand                ; now the sum's high byte
        lda     _weights + WEIGHTS_HANDS, y
        ldy     own_rank
        add_to_sum _weights + WEIGHTS_OWN_RANK, y, own_hand
        ldy     other_rank
        add_to_sum _weights + WEIGHTS_OTHER_RANK, y, own_hand
        sta     sum_low, x
        lda     own_hand
        sta     sum_high, x
        rts
.endproc

.proc _evaluate
        ldx     ply
        jsr     evaluate
        ldx     #0
        rts
.endproc

; Takes the ply in X, and keeps it. Returns the score for the other player, unlike its twin.
.proc evaluate_wall
        inx
        lda     has_setting, x
        bne     :+
        inc     has_setting, x
        ldx     mover
        dec     walls_left, x
        txa
        eor     #1
        tay
        ldx     ply
        inx
        jsr     find_setting
        ldx     mover
        inc     walls_left, x
        ldx     ply
        inx
:       jsr     add_distances
        sta     wall_score, x
        dex
        rts
.endproc

; Takes the ply in X, and keeps it.
.proc evaluate
        lda     has_setting, x
        beq     :+
        lda     wall_score, x
        rts
:       ldy     mover
        jsr     find_setting
.endproc                                ; falls through

.proc add_distances
lead         = tmp1
own_weight   = tmp2
other_weight = tmp3

        find_column _own_distance, own_row
        lda     _weights + WEIGHTS_OWN_DISTANCE - 1, y
        sta     own_weight
        find_column _other_distance, other_row
        lda     _weights + WEIGHTS_OTHER_DISTANCE - 1, y
        sta     other_weight

        lda     _other_distance, x
        sec
        sbc     _own_distance, x
        sta     lead
        clc
        adc     #LEAD_ZERO
        cmp     #ROW_LENGTH
        bcc     sum
        asl                             ; the sign
        lda     #0
        bcs     :+
        lda     #ROW_LENGTH - 1
:       clc
sum:    ora     lead_row, x
        tay
        lda     _weights + WEIGHTS_LEAD, y
        ldy     sum_high, x
        adc     sum_low, x
        bcc     :+
        iny
        clc
:       adc     own_weight
        bcc     :+
        iny
        clc
:       adc     other_weight
        bcc     :+
        iny

:       cpy     #0
        bmi     behind
        bne     most
        cmp     #MAX_TABLE_SCORE
        bcc     add_lead
most:   lda     #MAX_TABLE_SCORE
        bne     add_lead
behind: iny
        bne     least
        cmp     #<-MAX_TABLE_SCORE
        bcs     add_lead
least:  lda     #<-MAX_TABLE_SCORE

add_lead:
        eor     #SCORE_EVEN
        ldy     lead
        bmi     trailing
        cpy     #MAX_LEAD_SCORE
        bcc     as_it_is
        adc     #MAX_LEAD_SCORE - 1
        rts
trailing:
        cpy     #<-MAX_LEAD_SCORE
        bcs     :+
        sbc     #MAX_LEAD_SCORE - 1
        rts
:       clc
as_it_is:
        adc     lead
        rts
.endproc
