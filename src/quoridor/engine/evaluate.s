; What a position is worth. The twin of evaluate.c.
;
; The tables are summed in two parts, both kept by ply. The setting is the hands and the ranks, which
; all the walls of one node leave the same. The total adds the distances.

        .include "engine.inc"
        .import _weights, run_network
        .export _evaluate, evaluate_within, evaluate_wall

        .zeropage
window_low:     .res 1
window_high:    .res 1

        .bss
_correction:    .res PLY_COUNT
_is_judged:     .res PLY_COUNT
has_setting:    .res PLY_COUNT          ; not 0 if evaluate_wall has summed the ply from the one before
lead_row:       .res PLY_COUNT
own_row:        .res PLY_COUNT
other_row:      .res PLY_COUNT
setting_low:    .res PLY_COUNT
setting_high:   .res PLY_COUNT
total_low:      .res PLY_COUNT
total_high:     .res PLY_COUNT
lead_score:     .res PLY_COUNT

        .rodata
blue_ranks_gone:
    .repeat BOARD_SIZE, rank
        .byte   BOARD_SIZE - 1 - rank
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

        .code

; Adds a byte to the sum whose low byte is in A and high byte in Y. The carry is clear before and
; after.
.macro  add_byte byte
        .local  done
        adc     byte
        bcc     done
        iny
        clc
done:
.endmacro

; In: X the ply, Y the player to move there.  Out: the ply's setting and rows.
; Clobbers: A, Y, tmp1-4, ptr1.  178 to 181 cycles.
.proc find_setting
own_rank     = tmp1                     ; each becomes its place in its table, and then its weight
other_rank   = tmp2
own_hand     = tmp3
other_hand   = tmp4
player       = ptr1

        sty     player
        ldy     pawn + BLUE
        lda     _move_rank, y
        tay
        lda     blue_ranks_gone, y
        ldy     player
        bne     blue
        sta     other_rank
        ldy     pawn + RED
        lda     _move_rank, y
        sta     own_rank
        lda     walls_left + RED
        ldy     walls_left + BLUE
        bpl     rows                    ; always
blue:   sta     own_rank
        ldy     pawn + RED
        lda     _move_rank, y
        sta     other_rank
        lda     walls_left + BLUE
        ldy     walls_left + RED

        ; A row of ranks is half as long as a row of distances.
rows:   sta     own_hand
        lda     hand_column, y
        sta     other_hand
        lda     class_row, y
        sta     own_row, x
        lsr
        ora     own_rank
        tay
        lda     _weights + WEIGHTS_OWN_RANK, y
        sta     own_rank

        ldy     own_hand
        lda     class_row, y
        sta     other_row, x
        asl                             ; times HAND_CLASSES
        asl
        ora     own_row, x
        sta     lead_row, x
        lda     class_row, y
        lsr                             ; which clears the carry
        ora     other_rank
        tay
        lda     _weights + WEIGHTS_OTHER_RANK, y
        sta     other_rank

        ldy     own_hand
        lda     hand_row, y
        adc     other_hand
        tay
        lda     _weights + WEIGHTS_HANDS, y
        ldy     #>-(TERM_COUNT * WEIGHT_ZERO)
        add_byte own_rank
        add_byte other_rank
        sta     setting_low, x
        tya
        sta     setting_high, x
        rts
.endproc

; In: X the ply.  Out: A the weight of a distance.  Clobbers: Y.
.macro  find_distance_weight distance, row, table
        .local  fits
        lda     distance, x
        cmp     #ROW_LENGTH
        bcc     fits
        lda     #ROW_LENGTH
        clc
fits:   adc     row, x
        tay
        lda     _weights + table - 1, y
.endmacro

; In: X the ply, with its setting.  Out: its total and lead_score.
; Clobbers: A, Y, tmp1-2.  127 to 164 cycles.
.proc find_total
own_weight   = tmp1
other_weight = tmp2

        find_distance_weight _own_distance, own_row, WEIGHTS_OWN_DISTANCE
        sta     own_weight
        find_distance_weight _other_distance, other_row, WEIGHTS_OTHER_DISTANCE
        sta     other_weight

        lda     _other_distance, x
        sec
        sbc     _own_distance, x
        sta     lead_score, x
        clc
        adc     #LEAD_ZERO
        cmp     #ROW_LENGTH
        bcs     off_the_row
sum:    ora     lead_row, x
        tay
        lda     _weights + WEIGHTS_LEAD, y
        ldy     setting_high, x
        add_byte {setting_low, x}
        add_byte own_weight
        add_byte other_weight
        sta     total_low, x
        tya
        sta     total_high, x
        rts

off_the_row:
        lda     lead_score, x
        bmi     far_behind
        ldy     #ROW_LENGTH - 1
        cmp     #MAX_LEAD_SCORE
        bcc     has_column
        lda     #MAX_LEAD_SCORE
        bne     has_column              ; always
far_behind:
        ldy     #0
        cmp     #<-MAX_LEAD_SCORE
        bcs     has_column
        lda     #<-MAX_LEAD_SCORE
has_column:
        sta     lead_score, x
        tya
        clc
        bcc     sum                     ; always
.endproc

; Makes sure that the ply's correction is the network's own.
; In: X the ply.  Out: A the correction.  Clobbers: Y, tmp1-4, ptr1-4.
.proc find_correction
        lda     _is_judged, x
        bne     is_known
        inc     _is_judged, x
        jsr     run_network
        sta     _correction, x
is_known:
        lda     _correction, x
        rts
.endproc

; In: X the ply.  Out: A the score for the other player, unlike its twin's; the next ply's total.
; Clobbers: Y, tmp1-4, ptr1-4.  226 to 7,396 cycles, 480 on average.
.proc evaluate_wall
        jsr     find_correction
        lda     has_setting + 1, x
        bne     add_distances
        inc     has_setting + 1, x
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
add_distances:
        inx
        jsr     find_total
        lda     #<-WALL_MARGIN
        sec
        sbc     _correction - 1, x
        jsr     corrected_score
        dex
        rts
.endproc

; As its twin.  Clobbers: X, Y, tmp1-4, ptr1-4.
.proc _evaluate
        ldx     ply
        ldy     mover
        jsr     find_setting
        jsr     find_total
        jsr     exact_score
        ldx     #0
        rts
.endproc

; In: X the ply, A the low end of the window, Y its high end.  Out: A the score, or a bound on it.
; Clobbers: Y, tmp1-4, ptr1-4.
.proc evaluate_within
        sta     window_low
        sty     window_high
        lda     has_setting, x
        bne     has_total
        ldy     mover
        jsr     find_setting
        jsr     find_total
has_total:
        lda     _is_judged, x
        bne     exact_score
        sec
        sbc     _correction - 1, x      ; from 0
        beq     exact_score
        sta     _correction, x
        jsr     corrected_score
        sec
        sbc     #GUESS_MARGIN
        cmp     window_high
        bcs     done
        adc     #2 * GUESS_MARGIN
        cmp     window_low
        beq     done
        bcs     exact_score
done:   rts
.endproc

; In: X the ply, with its total.  Out: A the score.  Clobbers: Y, tmp1-4, ptr1-4.
.proc exact_score
        jsr     find_correction
.endproc                                ; falls through

; A correction has SCORE_EVEN in it, so with the total it makes a score as it stands.
; In: X the ply, with its total; A a correction.  Out: A the score.  Clobbers: Y.  42 to 51 cycles.
.proc corrected_score
LEAST = SCORE_EVEN - MAX_TABLE_SCORE
MOST  = SCORE_EVEN + MAX_TABLE_SCORE

        clc
        adc     total_low, x
        tay
        lda     total_high, x
        adc     #0
        bmi     least
        bne     most
        tya
        cmp     #LEAST
        bcc     least
        cmp     #MOST
        bcc     add_lead
most:   lda     #MOST
        bne     clear_carry             ; always
least:  lda     #LEAST
clear_carry:
        clc
add_lead:
        adc     lead_score, x
        rts
.endproc
