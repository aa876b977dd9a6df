; The race solver's sets. The twin of race_sets.c.

        .include "../rules/core.inc"
        .import _table_memory
        .export _race_square, _race_sets_begin, _find_stale_column, _dooms_rival
        .export _renew_rival_column, _renew_runner_column

; A closed way leads to this extra square. All of its rival column is set, so it decides nothing.
NOWHERE   = SQUARE_COUNT
PLACES    = SQUARE_COUNT + 1
SET_PAGES = (PLACES * BOARD_SIZE + 255) / 256

        .struct Memory
rival_set    .byte ::SET_PAGES * 256
runner_set   .byte ::SET_PAGES * 256
rival_stale  .byte ::PLACES
runner_stale .byte ::PLACES
lane_bit     .byte ::PLACES
column_low   .byte ::PLACES             ; the rival column's address
column_high  .byte ::PLACES
neighbours   .byte ::DIRECTION_COUNT * ::PLACES
around       .byte ::DIRECTION_COUNT    ; race_square's neighbours
column       .byte ::BOARD_SIZE         ; the one being worked out
        .endstruct
        .assert .sizeof(Memory) <= 2 * FIELD_COUNT * 256, error, "the sets outgrow the table"

rival_set    = _table_memory + Memory::rival_set
rival_stale  = _table_memory + Memory::rival_stale
runner_stale = _table_memory + Memory::runner_stale
lane_bit     = _table_memory + Memory::lane_bit
column_low   = _table_memory + Memory::column_low
column_high  = _table_memory + Memory::column_high
neighbours   = _table_memory + Memory::neighbours
around       = _table_memory + Memory::around
column       = _table_memory + Memory::column

        .bss
_race_square:   .res 1

        .code

rival_column  = ptr1
runner_column = ptr2
landings      = ptr3                    ; two squares, the same if there is one
direction     = tmp1
next          = tmp2                    ; a square beside race_square
heading       = tmp3                    ; of a jump

.macro  point_at_rival_column pointer, index
        lda     column_low, index
        sta     pointer
        lda     column_high, index
        sta     pointer + 1
.endmacro

; In: X a square.  Out: rival_column and runner_column, for it.  Clobbers: A.
.proc point_at_columns
        point_at_rival_column rival_column, x
        clc
        adc     #SET_PAGES
        sta     runner_column + 1
        lda     rival_column
        sta     runner_column
        rts
.endproc

; In: X a square, Y a direction.  Out: A the square that way, or N set if the way is closed.
.proc beside
        lda     closed, x
        and     _bit_at, y
        bne     shut
        txa
        clc
        adc     _direction_step, y
        rts
shut:   lda     #$FF
        rts
.endproc

; In: X the square jumped over, Y the direction.
; Out: landings, and one of them in A; or N set if there are none.  Clobbers: Y, heading.
.proc find_landings
        jsr     beside
        bpl     only
        sty     heading
        tya
        eor     #1
        tay
        jsr     beside
        sta     landings
        lda     heading
        eor     #3
        tay
        jsr     beside
        bpl     one_side
        lda     landings
one_side:
        bit     landings
        bpl     second
only:   sta     landings
second: sta     landings + 1
        tay
        rts
.endproc

; In: X a square.  Out: its entries in `neighbours`.  Clobbers: A, Y.
.proc find_neighbours
    .repeat ::DIRECTION_COUNT, way
        ldy     #way
        jsr     beside
        bpl     :+
        lda     #NOWHERE
:       sta     neighbours + way * PLACES, x
    .endrepeat
        rts
.endproc

; In: X a square.  Out: its bit, marks and columns as the solver starts.  Clobbers: A, Y, ptr1-2.
.proc start_square
        jsr     point_at_columns
        lda     #0
        sta     rival_stale, x
        sta     lane_bit, x
        lda     _move_rank, x
        ldy     mover
        bne     has_rank                ; the rival is red
        eor     #$FF
        clc
        adc     #BOARD_SIZE             ; 8 - rank
has_rank:
        tay
        lda     #0
        cpy     #8
        beq     has_bit
        lda     _bit_at, y
        sta     lane_bit, x
has_bit:
        and     #NEAR_HOME_BITS
        sta     runner_stale, x
        tya
        bne     same_square
        ldy     #BOARD_SIZE - 1
runner_is_home:
        sta     (rival_column), y
        dey
        bpl     runner_is_home
same_square:
        ldy     _move_file, x
        lda     lane_bit, x
        ora     (rival_column), y
        sta     (rival_column), y
        lda     lane_bit, x
        eor     #$FF
        sta     (runner_column), y
        rts
.endproc

; As its twin.  Clobbers: A, X, Y, ptr1-2.
.proc _race_sets_begin
        lda     #$FF
        ldy     #0
fill:
    .repeat 2 * ::SET_PAGES, page
        sta     rival_set + page * 256, y
    .endrepeat
        iny
        bne     fill

        tya
        tax
        ldy     #>rival_set             ; which starts a page
address:
        sta     column_low, x
        pha
        tya
        sta     column_high, x
        pla
        clc
        adc     #BOARD_SIZE
        bcc     :+
        iny
:       inx
        cpx     #PLACES
        bne     address

        ldx     #SQUARE_COUNT - 1
square: jsr     start_square
        jsr     find_neighbours
        dex
        bpl     square
        rts
.endproc

; In: A the set.  Out: A, and race_square.  Clobbers: X, Y, ptr1.
; 48 to 1,182 cycles, 191 on average.
.proc _find_stale_column
marks = ptr1

        ldx     #<rival_stale
        cmp     #RIVAL_TO_MOVE
        beq     :+
        ldx     #<runner_stale
:       stx     marks
        .assert >rival_stale = >runner_stale, error, "the marks must start in one page"
        lda     #>rival_stale
        sta     marks + 1
        ldy     _race_square
        dey
next_square:
        iny
        cpy     #SQUARE_COUNT
        bcs     none
        lda     (marks), y
        beq     next_square
        ldx     lane_bit, y
        dex                             ; RUNNER_HOME_BIT
        beq     next_square
        sty     _race_square
        lda     #0
        sta     (marks), y
        tax
        lda     #1
        rts
none:   sty     _race_square
        lda     #0
        tax
        rts
.endproc

; As its twin.  Clobbers: X, Y, ptr1-2.
.proc _dooms_rival
        ldx     _race_square
        jsr     point_at_columns
        lda     mover
        eor     #1
        tay
        ldx     pawn, y
        ldy     _move_file, x
        lda     (rival_column), y
        and     lane_bit, x
        cmp     #1                      ; the carry: it is safe
        lda     #0
        tax
        rol
        eor     #1
        rts
.endproc

; In: X a square, runner_column.  Out: Z clear if the rival is safe once there.  Clobbers: A, Y.
.proc saves_rival
        lda     lane_bit, x
        beq     goal
        ldy     _move_file, x
        and     (runner_column), y
        rts
goal:   lda     #1
        rts
.endproc

; Marks the runner columns of a square's neighbours as stale.  In: X the square, A not 0.
; Clobbers: Y.
.proc mark_neighbours
    .repeat ::DIRECTION_COUNT, way
        ldy     neighbours + way * PLACES, x
        sta     runner_stale, y
    .endrepeat
        rts
.endproc

; Gives back to `column` the squares that it is losing, if a jump over the runner saves them.
; Where none does, the runner may now win by jumping the rival.
; In: both columns' pointers.  Clobbers: A, X, Y, tmp1-3, landings.
.proc add_rival_jumps
        ldy     #DIRECTION_COUNT - 1
jump:   sty     direction
        ldx     _race_square
        jsr     beside
        bmi     next_direction
        sta     next
        tax
        ldy     _move_file, x
        lda     column, y
        eor     (rival_column), y
        and     lane_bit, x
        beq     next_direction
        ldx     _race_square
        lda     direction
        eor     #2
        tay
        jsr     find_landings
        bmi     is_lost
        tax
        jsr     saves_rival
        bne     is_saved
        ldx     landings
        jsr     saves_rival
        bne     is_saved
is_lost:
        ldx     next
        lda     #1
        jsr     mark_neighbours
        jmp     next_direction
is_saved:
        ldx     next
        ldy     _move_file, x
        lda     lane_bit, x
        ora     column, y
        sta     column, y
next_direction:
        ldy     direction
        dey
        bpl     jump
        rts
.endproc

; Copies `column` to where a pointer says, and leaves Z set if that changed nothing.
.macro  keep_column pointer
        .local  file, same
        ldx     #0
        ldy     #BOARD_SIZE - 1
file:   lda     column, y
        cmp     (pointer), y
        beq     same
        sta     (pointer), y
        inx
same:   dey
        bpl     file
        txa
.endmacro

; As its twin.  Clobbers: A, X, Y, tmp1-4, ptr1-3.  1,255 to 2,169 cycles, 1,585 on average.
.proc _renew_rival_column
goal_taken = tmp2                       ; the file whose goal square the runner is on
from_west  = tmp3
squares    = tmp4

        ldx     _race_square
        jsr     point_at_columns
        lda     #$FF
        ldy     lane_bit, x
        bne     :+
        lda     _move_file, x
:       sta     goal_taken
        lda     mover
        eor     #1
        tay
        ldx     first_lane_of, y
        ldy     #0
        sty     from_west

file:   iny
        lda     (runner_column), y
        dey
        and     open_across, x          ; nothing is open east of the last file
        ora     from_west
        sta     squares
        lda     (runner_column), y
        and     open_across, x
        sta     from_west
        lda     (runner_column), y
        and     open_ahead, x
        asl
        ora     squares
        sta     squares
        lda     (runner_column), y
        lsr
        cpy     goal_taken
        beq     :+
        ora     #$80
:       and     open_ahead, x
        ora     squares
        sta     column, y
        inx
        iny
        cpy     #BOARD_SIZE
        bne     file

        ldx     _race_square
        ldy     _move_file, x
        lda     lane_bit, x
        ora     column, y
        sta     column, y
        jsr     add_rival_jumps
        keep_column rival_column
        beq     done
        ldx     _race_square
        jsr     mark_neighbours
done:   rts
.endproc

; Takes the rival at `next` out of `column`, unless it is safe with the runner on square X.
; Clobbers: A, X, Y, rival_column.
.proc check_landing
        point_at_rival_column rival_column, x
        ldx     next
        ldy     _move_file, x
        lda     lane_bit, x
        eor     #$FF
        ora     (rival_column), y
        and     column, y
        sta     column, y
        rts
.endproc

; Takes out of `column` the squares where the runner wins by jumping the rival.
; In: around.  Clobbers: A, X, Y, tmp1-3, rival_column, landings.
.proc check_runner_jumps
        ldy     #DIRECTION_COUNT - 1
jump:   sty     direction
        ldx     around, y
        cpx     #NOWHERE
        beq     next_direction
        ldy     _move_file, x
        lda     column, y
        and     lane_bit, x
        beq     next_direction
        stx     next
        ldy     direction
        jsr     find_landings
        bmi     next_direction
        tax
        jsr     check_landing
        ldx     landings
        cpx     landings + 1
        beq     next_direction
        jsr     check_landing
next_direction:
        ldy     direction
        dey
        bpl     jump
        rts
.endproc

; As its twin.  Clobbers: A, X, Y, tmp1-3, ptr1-4.  722 to 1,724 cycles, 996 on average.
.proc _renew_runner_column
        ldx     _race_square
    .repeat ::DIRECTION_COUNT, way
        ldy     neighbours + way * PLACES, x
        sty     around + way
        point_at_rival_column .ident(.sprintf("ptr%d", way + 1)), y
    .endrepeat
        ldy     #BOARD_SIZE - 1
steps:  lda     (ptr1), y
        and     (ptr2), y
        and     (ptr3), y
        and     (ptr4), y
        sta     column, y
        dey
        bpl     steps
        ldy     _move_file, x
        lda     lane_bit, x
        eor     #$FF
        and     column, y
        sta     column, y
        jsr     point_at_columns
        jsr     check_runner_jumps
        keep_column runner_column
        beq     done
        ldx     _race_square
        sta     rival_stale, x
done:   rts
.endproc
