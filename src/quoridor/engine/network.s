; The neural network. The twin of network.c.
;
; Weights and sums are in ones' complement: each addition's carry belongs in the next, and a last
; `adc #0` leaves both the true sum and a clear carry.

        .include "engine.inc"
        .import _network_weights
        .export _network_set_root, _network_add_wall, _network_remove_wall, run_network

        .assert <_network_weights = 0, lderror, "the weights must start a page"

ALL_VIEWS = (1 << VIEW_COUNT) - 1

        .zeropage
distance_row:   .res 2                  ; each of these two tables is one page
rival_row:      .res 2
sums:           .res 2                  ; the view's sum of walls
latest:         .res 1

        .bss
wall_sums:      .res VIEW_COUNT * UNIT_COUNT
walls:          .res 1 + MAX_WALLS      ; as rows of view 0
summed_in:      .res 1 + MAX_WALLS

; It does not cross a page, which would cost a cycle at each use.
        .segment "PAGES"
        .align  128
squared:        .res 128

        .rodata
distance_offset:                        ; from a distance of 1
    .repeat ROW_LENGTH, column
        .byte   column * UNIT_COUNT
    .endrepeat
; By the lane in which a route ends.
lane_view:
    .repeat LANE_COUNT, lane
        .byte   2 * (lane / BOARD_SIZE) + VIEW_MIRRORED * (lane .mod BOARD_SIZE >= EXIT_FILES)
    .endrepeat
lane_rows:
    .repeat LANE_COUNT, lane
        .byte   ROWS_EXIT - ROWS_SQUARE + HAND_SIZES * .min(lane .mod BOARD_SIZE, 8 - lane .mod BOARD_SIZE)
    .endrepeat
; By view.
wall_turn:      .byte 0, 7, 7 * 8, 7 * 8 + 7
sums_low:
    .repeat VIEW_COUNT, view
        .lobytes wall_sums + view * UNIT_COUNT
    .endrepeat
sums_high:
    .repeat VIEW_COUNT, view
        .hibytes wall_sums + view * UNIT_COUNT
    .endrepeat

        .segment "ONCE"

; Fills `squared`, which as data would not pack. It keeps 256 times each entry, plus a half to round
; it, and adds the next odd number in the same scale.  Clobbers: A, X, Y, tmp1, ptr1.
        .constructor fill_squares
.proc fill_squares
SCALE    = 256 / SQUARE_DIVISOR
fraction = tmp1
odd      = ptr1

        lda     #128
        sta     fraction
        lda     #SCALE
        sta     odd
        ldx     #0
        stx     odd + 1
        txa
level:  sta     squared, x
        lda     fraction
        clc
        adc     odd
        sta     fraction
        lda     squared, x
        adc     odd + 1
        tay
        lda     odd
        clc
        adc     #2 * SCALE
        sta     odd
        bcc     :+
        inc     odd + 1
:       tya
        inx
        bpl     level
        rts
.endproc

        .code

wall_row   = ptr1
square_row = ptr2
exit_row   = ptr3
hand_row   = ptr4
view       = tmp1
sign       = tmp2                       ; 0 to add a wall, $FF to take it away
worth      = tmp3                       ; two bytes
        .assert tmp4 = tmp3 + 1, lderror, "worth needs two bytes"

; Points at row A of those from `first` on, which starts a page.  Clobbers: A, Y.
.macro  point_at_row pointer, first
        tay
    .repeat 4
        asl
    .endrepeat
        sta     pointer
        tya
    .repeat 4
        lsr
    .endrepeat
        clc
        adc     #>(_network_weights + first * UNIT_COUNT)
        sta     pointer + 1
.endmacro

; In: Y a view.  Out: view, sums.  Clobbers: A.
.macro  choose_view
        sty     view
        lda     sums_low, y
        sta     sums
        lda     sums_high, y
        sta     sums + 1
.endmacro

; In: X a wall's index, view.  Out: wall_row, and the carry clear.  Clobbers: A, Y.
.proc point_at_wall
        ldy     view
        lda     walls, x
        eor     wall_turn, y
        point_at_row wall_row, 0
        rts
.endproc

; Adds a wall to the view's sums, or takes it away.  In: X its index, view, sums, sign.
; Out: Y the view.  Clobbers: A, wall_row.  About 510 cycles.
.proc sum_wall
        jsr     point_at_wall
        ldy     #UNIT_COUNT - 1
unit:   lda     (wall_row), y
        eor     sign
        adc     (sums), y
        adc     #0
        sta     (sums), y
        dey
        bpl     unit
        ldy     view
        lda     summed_in, x
        eor     _bit_at, y
        sta     summed_in, x
        spend   WORK_PER_SUM
        rts
.endproc

; In: A the wall.  Clobbers: A, X.  30 cycles.
.proc _network_add_wall
        inc     latest
        ldx     latest
        sec
        sbc     #FIRST_VERTICAL
        sta     walls, x
        lda     #0
        sta     summed_in, x
        rts
.endproc

; Clobbers: A, X, Y, tmp1-2, ptr1.  20 cycles, unless a view has summed the wall.
.proc _network_remove_wall
        ldx     latest
        dec     latest
        lda     summed_in, x
        bne     is_summed
        rts
is_summed:
        lda     #$FF
        sta     sign
        ldy     #VIEW_COUNT - 1
next_view:
        lda     summed_in, x
        and     _bit_at, y
        beq     lacks_it
        choose_view
        jsr     sum_wall
lacks_it:
        dey
        bpl     next_view
        rts
.endproc

; As its twin.  Clobbers: A, X, Y, tmp1.
.proc _network_set_root
upright = tmp1

        lda     #>(_network_weights + ROWS_DISTANCE * UNIT_COUNT)
        sta     distance_row + 1
        lda     #>(_network_weights + ROWS_RIVAL_DISTANCE * UNIT_COUNT)
        sta     rival_row + 1
        lda     #ALL_VIEWS
        sta     summed_in
        lda     #0
        sta     latest
        ldx     #VIEW_COUNT * UNIT_COUNT - 1
clear:  sta     wall_sums, x
        dex
        bpl     clear

        lda     #FIRST_VERTICAL
        sta     upright
slot:   ldx     upright
        locate_wall
        lda     free_slots, x
        and     _bit_at, y
        bne     next
        lda     uprights, x
        and     _bit_at, y
        cmp     #1                      ; the carry: the wall here is the vertical one
        lda     upright
        bcs     add
        adc     #SLOT_COUNT
add:    jsr     _network_add_wall
next:   inc     upright
        lda     upright
        cmp     #FIRST_HORIZONTAL
        bne     slot
        rts
.endproc

; Brings the view's sums up to all the walls but the latest, and points wall_row at what is missing.
; In: Y the view.  Out: view, sums, wall_row.  Clobbers: A, X, Y, sign.
.proc catch_up
        choose_view
        ldx     latest
        lda     summed_in, x
        and     _bit_at, y
        beq     earlier
        lda     #<(_network_weights + ROW_BLANK * UNIT_COUNT)
        sta     wall_row
        lda     #>(_network_weights + ROW_BLANK * UNIT_COUNT)
        sta     wall_row + 1
        rts
missing:
        sta     sign                    ; 0
        jsr     sum_wall
earlier:
        dex
        lda     summed_in, x
        and     _bit_at, y
        beq     missing
        ldx     latest
        jmp     point_at_wall
.endproc

; In: X a player.  Out: A that player's column among the hands, and the carry clear.
.macro  find_hand
        .local  fits
        lda     walls_left, x
        cmp     #HAND_SIZES
        bcc     fits
        lda     #HAND_SIZES - 1
        clc
fits:
.endmacro

; In: Y the unit, the carry clear.  Out: A its level, N set if it is negative, the carry clear.
.macro  sum_unit
        lda     (sums), y
        adc     (wall_row), y
        adc     (square_row), y
        adc     (distance_row), y
        adc     (rival_row), y
        adc     (exit_row), y
        adc     (hand_row), y
        adc     #0
.endmacro

; Adds what the network makes of one pawn to `worth`.
; In: Y the lane in which its route ends, A its first row of hands less ROWS_SQUARE, distance_row
; and rival_row.  Clobbers: A, X, Y, tmp1-2, ptr1-4.  About 1,050 cycles.
.proc judge_pawn
        ldx     #RED
        cpy     #BOARD_SIZE
        bcc     has_player
        inx
has_player:
        sta     hand_row
        lda     lane_rows, y
        sta     exit_row
        lda     lane_view, y
        sta     view

        find_hand
        adc     hand_row
        point_at_row hand_row, ROWS_SQUARE

        ; Blue's square is turned half round, which mirrors it already.
        lda     pawn, x
        cpx     #BLUE
        bcc     is_turned
        eor     #$FF
        adc     #SQUARE_COUNT - 1       ; with the carry: 80 - square
is_turned:
        tay
        txa
        eor     view
        lsr                             ; the carry: it has to be mirrored
        tya
        bcc     is_mirrored
        adc     #8 - 1
        sec
        sbc     _move_file, y
        sbc     _move_file, y
is_mirrored:
        point_at_row square_row, ROWS_SQUARE

        txa
        eor     #1
        tax
        find_hand
        adc     exit_row
        point_at_row exit_row, ROWS_SQUARE

        ldy     view
        jsr     catch_up
        clc
        ldy     #UNIT_COUNT - 1
odd:    sum_unit
        bmi     even
        tax
        lda     worth
        sec
        sbc     squared, x
        sta     worth
        bcs     no_borrow
        dec     worth + 1
no_borrow:
        clc
even:   dey
        sum_unit
        bmi     next
        tax
        lda     worth
        adc     squared, x
        sta     worth
        bcc     next
        inc     worth + 1
        clc
next:   dey
        bpl     odd
        rts
.endproc

; In: X the ply.  Out: A the distance's place in its page.  Clobbers: Y.
.macro  find_distance_offset distance
        .local  fits
        ldy     distance, x
        cpy     #ROW_LENGTH
        bcc     fits
        ldy     #ROW_LENGTH
fits:   lda     distance_offset - 1, y
.endmacro

; In: X the ply.  Out: A the correction, X the ply.  Clobbers: Y, tmp1-4, ptr1-4.
; About 2,250 cycles.
.proc run_network
LEAST = 2 * (SCORE_EVEN - MAX_CORRECTION)
MOST  = 2 * (SCORE_EVEN + MAX_CORRECTION)

        ; The other pawn goes first, and its worth is then complemented. Starting from here makes
        ; that 2 * SCORE_EVEN less its worth.
        lda     #<~(2 * SCORE_EVEN)
        sta     worth
        lda     #>~(2 * SCORE_EVEN)
        sta     worth + 1
        find_distance_offset _other_distance
        sta     distance_row
        find_distance_offset _own_distance
        sta     rival_row
        ldy     _other_exit, x
        lda     #ROWS_MOVER_HAND - ROWS_SQUARE + HAND_SIZES
        jsr     judge_pawn

        lda     worth
        eor     #$FF
        sta     worth
        lda     worth + 1
        eor     #$FF
        sta     worth + 1
        lda     distance_row
        ldx     rival_row
        stx     distance_row
        sta     rival_row
        ldx     ply
        ldy     _own_exit, x
        lda     #ROWS_MOVER_HAND - ROWS_SQUARE
        jsr     judge_pawn

        spend   WORK_PER_NETWORK
        ldx     ply
        lda     worth + 1
        bmi     least
        lsr
        bne     most
        lda     worth
        ror
        cmp     #LEAST / 2
        bcc     least
        cmp     #MOST / 2
        bcs     most
        rts
least:  lda     #LEAST / 2
        rts
most:   lda     #MOST / 2
        rts
.endproc
