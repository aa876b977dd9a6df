; What the assembly needs of board.h and move.h.

        .import _position, _offsets, _first_step, _direction_offsets, _direction_bits
        .import _near_directions, _far_directions

FIRST_SQUARE    = 21
LAST_SQUARE     = 109
CELL_COUNT      = 122
DIRECTION_COUNT = 8
KNIGHT          = 3
KING            = 8
PROMOTED        = 8
BORDER          = 48
PROMOTES        = 128

cells           = _position
mover           = _position + CELL_COUNT
own_king        = mover + 1
enemy_king      = mover + 2
in_hand         = mover + 3

; Steps from the square in A against direction X. Out: Y = the new square, A and Z = its cell.
.macro step_back
        sec
        sbc _direction_offsets,x
        tay
        lda cells,y
.endmacro
