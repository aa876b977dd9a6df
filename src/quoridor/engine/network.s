; The neural network. The twin of network.c.
;
; Weights and sums are in ones' complement: each addition's carry belongs in the next, and a last
; `adc #0` leaves both the true sum and a clear carry.

        .include "engine.inc"
        .import _network_weights
        .export _network_set_root, _network_add_wall, _network_remove_wall, run_network

        .assert <_network_weights = 0, lderror, "the weights must start a page"

ALL_VIEWS = (1 << VIEW_COUNT) - 1

SQUARES     = _network_weights + ROWS_SQUARE * UNIT_COUNT
EXITS       = _network_weights + ROWS_EXIT * UNIT_COUNT
MOVER_HANDS = _network_weights + ROWS_MOVER_HAND * UNIT_COUNT
OTHER_HANDS = MOVER_HANDS + HAND_SIZES * UNIT_COUNT
BLANK       = _network_weights + ROW_BLANK * UNIT_COUNT

        .zeropage
distance_row:   .res 2                  ; each of these two tables is one page
rival_row:      .res 2
sums:           .res 2                  ; the view's sum of walls
latest:         .res 1

        .bss
; Where each wall's row lies among the weights, in view 0.
wall_low:       .res 1 + MAX_WALLS
wall_high:      .res 1 + MAX_WALLS
summed_in:      .res 1 + MAX_WALLS

; Neither crosses a page, which would cost a cycle at each use.
        .segment "PAGES"
        .align  64
wall_sums:      .res VIEW_COUNT * UNIT_COUNT
        .align  128
squared:        .res 128

        .rodata
distance_offset:                        ; from a distance of 1
    .repeat ROW_LENGTH, column
        .byte   column * UNIT_COUNT
    .endrepeat
hand_offset:
    .repeat MAX_WALLS + 1, walls
        .byte   .min(walls, HAND_SIZES - 1) * UNIT_COUNT
    .endrepeat

; By the lane in which a route ends.
lane_view:
    .repeat LANE_COUNT, lane
        .byte   2 * (lane / BOARD_SIZE) + VIEW_MIRRORED * (lane .mod BOARD_SIZE >= EXIT_FILES)
    .endrepeat
.macro  exit_rows bytes
    .repeat LANE_COUNT, lane
        bytes   EXITS + HAND_SIZES * UNIT_COUNT * .min(lane .mod BOARD_SIZE, 8 - lane .mod BOARD_SIZE)
    .endrepeat
.endmacro
exit_low:       exit_rows .lobytes
exit_high:      exit_rows .hibytes

; By a pawn's rank: red's, and then blue's.
.macro  rank_rows bytes
    .repeat LANE_COUNT, rank
        bytes   SQUARES + BOARD_SIZE * UNIT_COUNT * .min(rank, LANE_COUNT - 1 - rank)
    .endrepeat
.endmacro
rank_low:       rank_rows .lobytes
rank_high:      rank_rows .hibytes

; By view.
.define TURNS 0, 7 * UNIT_COUNT, 7 * 8 * UNIT_COUNT, (7 * 8 + 7) * UNIT_COUNT
turn_low:       .lobytes TURNS
turn_high:      .hibytes TURNS
sums_low:
    .repeat VIEW_COUNT, view
        .lobytes wall_sums + view * UNIT_COUNT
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
worth      = tmp3                       ; two bytes
        .assert tmp4 = tmp3 + 1, lderror, "worth needs two bytes"

; Points A bytes past an address. The carry is clear before and after.
.macro  point_past pointer, low, high
        adc     low
        sta     pointer
        lda     high
        adc     #0
        sta     pointer + 1
.endmacro

; In: X a wall's index, Y a view, the carry clear.  Out: wall_row, the carry clear.  Clobbers: A.
.macro  point_at_wall
        lda     wall_low, x
        eor     turn_low, y
        sta     wall_row
        lda     wall_high, x
        eor     turn_high, y
        adc     #>_network_weights
        sta     wall_row + 1
.endmacro

; Applies `adc` or `sbc` to the sums and wall_row, with the carry as that needs it.
.macro  combine operation
        .local  units
        ldy     #UNIT_COUNT - 1
units:
    .repeat 4
        lda     (sums), y
        operation (wall_row), y
        operation #0
        sta     (sums), y
        dey
    .endrepeat
        bpl     units
.endmacro

; Adds the walls that a view lacks to its sums, all but the latest.
; In: Y and `view` the view, sums, X the latest wall; the one before it is lacking.
; Out: X and Y the same, the carry clear.  Clobbers: A, wall_row.
; 420 to 5,689 cycles, 462 on average.
.proc catch_up
        dex
missing:
        lda     summed_in, x
        ora     _bit_at, y
        sta     summed_in, x
        spend   WORK_PER_SUM
        clc
        point_at_wall
        combine adc
        ldy     view
        dex
        lda     summed_in, x
        and     _bit_at, y
        beq     missing
        ldx     latest
        rts
.endproc

; In: A the wall.  Clobbers: A, X, Y.  61 cycles.
.proc _network_add_wall
        inc     latest
        ldx     latest
        sec
        sbc     #FIRST_VERTICAL
        tay
    .repeat 4
        asl
    .endrepeat
        sta     wall_low, x
        tya
    .repeat 4
        lsr
    .endrepeat
        sta     wall_high, x
        lda     #0
        sta     summed_in, x
        rts
.endproc

; Clobbers: A, X, Y, tmp1, ptr1.
.proc _network_remove_wall
        ldx     latest
        dec     latest
        lda     summed_in, x
        bne     is_summed
        rts
is_summed:
        ldy     #VIEW_COUNT - 1
next_view:
        lda     summed_in, x
        and     _bit_at, y
        beq     lacks_it
        sty     view
        lda     sums_low, y
        sta     sums
        spend   WORK_PER_SUM
        clc
        point_at_wall
        sec
        combine sbc
        ldy     view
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
        lda     #>wall_sums
        sta     sums + 1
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
; In: Y the lane in which its route ends, hand_row, distance_row and rival_row.
; Clobbers: A, X, Y, tmp1, ptr1-3.  850 to 6,643 cycles, 1,036 on average.
.proc judge_pawn
        ldx     walls_left + BLUE
        cpy     #BOARD_SIZE
        bcc     has_rival
        ldx     walls_left + RED
        clc
has_rival:
        lda     hand_offset, x
        point_past exit_row, {exit_low, y}, {exit_high, y}

        lda     lane_view, y
        sta     view
        lsr                             ; the player, and in the carry VIEW_MIRRORED
        tax
        ldy     pawn, x
        lda     _move_file, y
        bcc     has_file
        eor     #$FF
        adc     #8                      ; with the carry: 8 - file
has_file:
    .repeat 4
        asl
    .endrepeat
        sta     square_row
        lda     _move_rank, y
        adc     first_lane_of, x
        tax
        lda     square_row
        point_past square_row, {rank_low, x}, {rank_high, x}

        ldy     view
        lda     sums_low, y
        sta     sums
        ldx     latest
        lda     summed_in, x
        and     _bit_at, y
        beq     lacks_latest
        lda     #<BLANK
        sta     wall_row
        lda     #>BLANK
        sta     wall_row + 1
        bne     has_rows                ; always
lacks_latest:
        lda     summed_in - 1, x
        and     _bit_at, y
        bne     has_the_rest
        jsr     catch_up
has_the_rest:
        point_at_wall

has_rows:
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

; In: Y a player.  Out: hand_row, among the rows from `first` on.  Clobbers: A, Y.
.macro  point_at_hand first
        lda     walls_left, y
        tay
        lda     hand_offset, y
        clc
        point_past hand_row, #<first, #>first
.endmacro

; In: X the ply.  Out: A the correction, X the ply.  Clobbers: Y, tmp1-4, ptr1-4.
; 1,966 to 13,455 cycles, 2,264 on average.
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
        lda     mover
        eor     #1
        tay
        point_at_hand OTHER_HANDS
        ldy     _other_exit, x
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
        ldy     mover
        point_at_hand MOVER_HANDS
        ldx     ply
        ldy     _own_exit, x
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
