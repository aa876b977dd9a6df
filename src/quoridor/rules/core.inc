; What the assembly twins share: the C headers' numbers, and the layout of `position`.
; A routine named _like_this is its twin's C function: the argument and the result are in A, and X
; is 0 with a result. One named like_this is an entry for other assembly, and says what it takes.
; Any routine may change the flags. "Scratch" is tmp1-4 and ptr1-4.
; Cycles are counted by `make bench-cycles`, from the JSR to the end of the RTS, with all that the
; routine calls. A range is the least and the most in its searches.

        .include "core_numbers.inc"

LANE_COUNT = 2 * BOARD_SIZE

        .struct Position
pawn        .byte 2
walls_left  .byte 2
mover       .byte
closed      .byte ::SQUARE_COUNT
open_ahead  .byte ::LANE_COUNT
open_across .byte ::LANE_COUNT
free_slots  .byte ::LANE_COUNT
uprights    .byte 8
hash        .byte ::HASH_BYTES
        .endstruct

        .global _position, _move_file, _move_rank, _bit_at, _direction_step
        .global bit_from_top, first_lane_of
        .global pair_at, pair_from_top, first_hand_key, _zobrist_noise
        .globalzp tmp1, tmp2, tmp3, tmp4, ptr1, ptr2, ptr3, ptr4

pawn        = _position + Position::pawn
walls_left  = _position + Position::walls_left
mover       = _position + Position::mover
closed      = _position + Position::closed
open_ahead  = _position + Position::open_ahead
open_across = _position + Position::open_across
free_slots  = _position + Position::free_slots
uprights    = _position + Position::uprights
hash        = _position + Position::hash

; A copy of open_ahead and open_across in the zero page. Waves read it, and a search changes it
; alone.
        .globalzp fast_ahead, fast_across

KEY_BLUE_PAWN = MOVE_COUNT
KEY_MOVER     = KEY_BLUE_PAWN + SQUARE_COUNT
KEY_RED_HAND  = KEY_MOVER + 1

; Exclusive-ors a byte of memory with a value.
.macro  toggle  value, target, index
        lda     value
        eor     target, index
        sta     target, index
.endmacro

; The same with entry Y of a table.
.macro  toggle_by_y table, target
        lda     table, y
        eor     target, x
        sta     target, x
.endmacro

; Takes a wall in X. Gives its file in X, its rank in Y, and the carry set if it is horizontal.
.macro  locate_wall
        cpx     #FIRST_HORIZONTAL
        ldy     _move_rank, x
        lda     _move_file, x
        tax
.endmacro

; These toggle a located wall, and keep X, Y and the carry. The first also returns.
.macro  toggle_in_lanes ahead, across
        .local  horizontal
        bcs     horizontal
        toggle_by_y pair_at, across
        toggle_by_y pair_from_top, across + BOARD_SIZE
        rts
horizontal:
        toggle_by_y _bit_at, ahead
        toggle_by_y _bit_at, ahead + 1
        toggle_by_y bit_from_top, ahead + BOARD_SIZE
        toggle_by_y bit_from_top, ahead + BOARD_SIZE + 1
        rts
.endmacro

.macro  toggle_slot
        toggle_by_y _bit_at, free_slots
        toggle_by_y bit_from_top, free_slots + BOARD_SIZE
.endmacro

; Leaves the new mover in A and in the flags.
.macro  pass_turn
        lda     mover
        eor     #1
        sta     mover
.endmacro
