; The race solver's sets. The twin of src/quoridor/engine/race_sets.c.
;
; The sets only ever grow. So where the twin works a column out afresh, this adds to the old one,
; and passes over the files and the jumps that can bring nothing new.

        .include "../rules/core.inc"
        .import _table_memory
        .export _race_square, _race_sets_begin, _find_stale_column, _dooms
        .export _renew_won_column, _renew_doomed_column

; A closed way leads to this extra square. All of its won column is set, so it decides nothing.
NOWHERE   = SQUARE_COUNT
PLACES    = SQUARE_COUNT + 1
SET_PAGES = (PLACES * BOARD_SIZE + 255) / 256

        .struct Memory
won_set      .byte ::SET_PAGES * 256
doomed_set   .byte ::SET_PAGES * 256
end_file     .byte ::PLACES             ; past the won column's stale files; 0 if there are none
doomed_stale .byte ::PLACES
first_file   .byte ::PLACES
lane_bit     .byte ::PLACES
column_low   .byte ::PLACES             ; the won column's address
column_high  .byte ::PLACES
neighbours   .byte ::DIRECTION_COUNT * ::PLACES
around       .byte ::DIRECTION_COUNT    ; race_square's neighbours
column       .byte ::BOARD_SIZE
        .endstruct
        .assert .sizeof(Memory) <= 2 * FIELD_COUNT * 256, error, "the sets outgrow the table"

won_set      = _table_memory + Memory::won_set
end_file     = _table_memory + Memory::end_file
doomed_stale = _table_memory + Memory::doomed_stale
first_file   = _table_memory + Memory::first_file
lane_bit     = _table_memory + Memory::lane_bit
column_low   = _table_memory + Memory::column_low
column_high  = _table_memory + Memory::column_high
neighbours   = _table_memory + Memory::neighbours
around       = _table_memory + Memory::around
column       = _table_memory + Memory::column

        .bss
_race_square:   .res 1

        .code

won       = ptr1                        ; a square's columns
doomed    = ptr2
landings  = ptr3                        ; two squares, the same if there is one; negative if none
has_grown = ptr4
direction = tmp1
next      = tmp2
heading   = tmp3                        ; of a jump

.macro  point_at_won pointer, index
        lda     column_low, index
        sta     pointer
        lda     column_high, index
        sta     pointer + 1
.endmacro

; Points `won` and `doomed` at race_square's columns, and returns the square in X.
.proc point_at_columns
        ldx     _race_square
        lda     column_low, x
        sta     won
        sta     doomed
        lda     column_high, x
        sta     won + 1
        clc
        adc     #SET_PAGES
        sta     doomed + 1
        rts
.endproc

; Returns in A the square from X in direction Y, and N set if that way is closed. Keeps X and Y.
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

; Finds the landings of a jump over square X in direction Y. Returns N set if there are none.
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
        bpl     :+
        lda     landings
:       bit     landings
        bpl     second
only:   sta     landings
second: sta     landings + 1
        tay
        rts
.endproc

.proc find_neighbours
table = ptr2

        lda     #<(neighbours + (DIRECTION_COUNT - 1) * PLACES)
        sta     table
        lda     #>(neighbours + (DIRECTION_COUNT - 1) * PLACES)
        sta     table + 1
        ldy     #DIRECTION_COUNT - 1
way:    sty     direction
        ldx     #SQUARE_COUNT - 1
square: jsr     beside
        bpl     :+
        lda     #NOWHERE
:       stx     next
        ldy     next
        sta     (table), y
        ldy     direction
        dex
        bpl     square
        lda     table
        sec
        sbc     #PLACES
        sta     table
        bcs     :+
        dec     table + 1
:       dey
        bpl     way
        rts
.endproc

.proc _race_sets_begin
        lda     #0
        tay
clear:
    .repeat (Memory::column_low + 255) / 256, page
        sta     won_set + page * 256, y
    .endrepeat
        iny
        bne     clear

        tax
        ldy     #>won_set               ; which starts a page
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

        lda     #$FF
        ldy     #BOARD_SIZE - 1
:       sta     won_set + NOWHERE * BOARD_SIZE, y
        dey
        bpl     :-

        ldx     #SQUARE_COUNT - 1
square: lda     #BOARD_SIZE
        sta     end_file, x
        point_at_won won, x
        lda     _move_rank, x
        ldy     mover
        beq     :+
        eor     #$FF
        clc
        adc     #BOARD_SIZE             ; 8 - rank
:       cmp     #8
        beq     :+
        tay
        lda     _bit_at, y
        sta     lane_bit, x
        ldy     _move_file, x
        sta     (won), y
:       dex
        bpl     square
        jmp     find_neighbours
.endproc

.proc _find_stale_column
marks = ptr1

        ldx     #<end_file
        cmp     #SET_WON
        beq     :+
        ldx     #<doomed_stale
:       stx     marks
        .assert >end_file = >doomed_stale, error, "the marks must start in one page"
        lda     #>end_file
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
        dex
        beq     next_square
        sty     _race_square
        ldx     #0
        lda     #1
        rts
none:   sty     _race_square
        lda     #0
        tax
        rts
.endproc

; Takes square X, with `doomed` set. Returns A not 0 if moving there wins.
.proc wins_at
        lda     lane_bit, x
        beq     goal
        ldy     _move_file, x
        and     (doomed), y
        rts
goal:   lda     #1
        rts
.endproc

.proc _dooms
        sta     next
        jsr     point_at_columns
        ldx     next
        jsr     wins_at
        beq     :+
        lda     #1
:       ldx     #0
        rts
.endproc

; Adds to the won column the squares from which the runner wins by jumping the rival.
.proc add_jumps
        ldy     #DIRECTION_COUNT - 1
jump:   sty     direction
        ldx     _race_square
        jsr     beside
        bmi     next_direction
        sta     next
        tax
        ldy     _move_file, x
        lda     (won), y
        eor     #$FF
        and     lane_bit, x
        beq     next_direction
        ldx     _race_square
        lda     direction
        eor     #2
        tay
        jsr     find_landings
        bmi     next_direction
        tax
        jsr     wins_at
        bne     wins
        ldx     landings
        jsr     wins_at
        beq     next_direction
wins:   ldx     next
        ldy     _move_file, x
        lda     lane_bit, x
        ora     (won), y
        sta     (won), y
        inc     has_grown
next_direction:
        ldy     direction
        dey
        bpl     jump
        rts
.endproc

; Marks the doomed columns of square X's neighbours as stale. A must not be 0, and is kept.
.proc mark_neighbours
    .repeat ::DIRECTION_COUNT, way
        ldy     neighbours + way * PLACES, x
        sta     doomed_stale, y
    .endrepeat
        rts
.endproc

.proc _renew_won_column
last       = tmp1                       ; one past it
goal_taken = tmp2                       ; the file whose goal square the rival is on
from_west  = tmp3
squares    = tmp4

        jsr     point_at_columns
        lda     #$FF
        ldy     lane_bit, x
        bne     :+
        lda     _move_file, x
:       sta     goal_taken
        lda     end_file, x
        sta     last
        lda     #0
        sta     end_file, x
        sta     from_west
        sta     has_grown
        lda     first_file, x
        tay
        ldx     mover
        clc
        adc     first_lane_of, x
        tax

file:   iny
        lda     (doomed), y
        dey
        and     open_across, x          ; nothing is open east of the last file
        ora     from_west
        sta     squares
        lda     (doomed), y
        and     open_across, x
        sta     from_west
        lda     (doomed), y
        and     open_ahead, x
        asl
        ora     squares
        sta     squares
        lda     (doomed), y
        lsr
        cpy     goal_taken
        beq     :+
        ora     #$80
:       and     open_ahead, x
        ora     squares
        ora     (won), y
        cmp     (won), y
        beq     :+
        sta     (won), y
        inc     has_grown
:       inx
        iny
        cpy     last
        bne     file

        ; A jump lands within a file of the rival, so a new one needs the rival's file to be stale.
        ldx     _race_square
        lda     _move_file, x
        cmp     last
        bcs     :+
        cmp     first_file, x
        bcc     :+
        jsr     add_jumps

:       lda     has_grown
        beq     done
        ldx     _race_square
        jsr     mark_neighbours
    .repeat ::DIRECTION_COUNT, way
        ldy     _race_square
        ldx     neighbours + way * PLACES, y
        cpx     #NOWHERE
        beq     :+
        jsr     mark_neighbours
:
    .endrepeat
done:   rts
.endproc

; Takes the runner at `next` out of the column unless it has won against the rival at square X.
.proc check_landing
        point_at_won won, x
        ldx     next
        ldy     _move_file, x
        lda     lane_bit, x
        eor     #$FF
        ora     (won), y
        and     column, y
        sta     column, y
        rts
.endproc

; Takes out of the column the new squares from which the rival escapes by jumping the runner.
.proc check_jumps
        ldy     #DIRECTION_COUNT - 1
jump:   sty     direction
        ldx     around, y
        ldy     _move_file, x
        lda     (doomed), y
        eor     column, y
        and     lane_bit, x
        beq     next_direction
        stx     next
        ldy     direction
        jsr     find_landings
        bmi     next_direction
        tax
        jsr     check_landing
        ldx     landings
        jsr     check_landing
next_direction:
        ldy     direction
        dey
        bpl     jump
        rts
.endproc

.proc _renew_doomed_column
first = tmp1
last  = tmp2                            ; one past it; 0 until a file changes

        ldx     _race_square
        lda     #0
        sta     doomed_stale, x
    .repeat ::DIRECTION_COUNT, way
        ldy     neighbours + way * PLACES, x
        sty     around + way
        point_at_won .ident(.sprintf("ptr%d", way + 1)), y
    .endrepeat
        ldy     #BOARD_SIZE - 1
:       lda     (ptr1), y
        and     (ptr2), y
        and     (ptr3), y
        and     (ptr4), y
        sta     column, y
        dey
        bpl     :-
        ldy     _move_file, x
        lda     lane_bit, x
        eor     #$FF
        and     column, y
        sta     column, y
        jsr     point_at_columns
        jsr     check_jumps

        lda     #0
        sta     last
        ldy     #BOARD_SIZE - 1
file:   lda     column, y
        cmp     (doomed), y
        bne     grows
next_file:
        dey
        bpl     file

        ; A step reaches one file further each way.
        ldy     last
        beq     done
        cpy     #BOARD_SIZE
        beq     :+
        iny
:       ldx     _race_square
        tya
        sta     end_file, x
        ldy     first
        beq     :+
        dey
:       tya
        sta     first_file, x
done:   rts

grows:  sta     (doomed), y
        sty     first
        lda     last
        bne     next_file
        sty     last
        inc     last
        bne     next_file
.endproc
