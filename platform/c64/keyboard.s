; Reads the keyboard's matrix once a frame. Every key that has gone down since the last frame is
; queued, so a fast typist whose fingers overlap loses nothing.

        .include "c64.inc"
        .include "input.inc"

        .export scan_keyboard
        .import queue_repeating, repeat_key

ROWS            = 8
LEFT_SHIFT_ROW  = 1
LEFT_SHIFT      = %10000000
RIGHT_SHIFT_ROW = 6
RIGHT_SHIFT     = %00010000
KEY_A           = %00000100     ; in the left Shift's row
CURSOR_KEYS     = %10000100     ; in row 0
REPEATING_KEYS  = %10000101     ; in row 0: the two cursor keys and DEL

        .bss
held:           .res ROWS       ; a bit is set for each key that is down
held_before:    .res ROWS
any_before:     .res 1
new_keys:       .res 1
may_repeat:     .res 1          ; the bit in row 0 of the last key, if it is one that repeats

        .rodata
; Each row from bit 0 to bit 7. Shift, Control and Commodore type nothing.
matrix: .byte PETSCII_DELETE, PETSCII_RETURN, PETSCII_RIGHT, PETSCII_F7
        .byte PETSCII_F1, PETSCII_F3, PETSCII_F5, PETSCII_DOWN
        .byte "3WA4ZSE", 0
        .byte "5RD6CFTX"
        .byte "7YG8BHUV"
        .byte "9IJ0MKON"
        .byte "+PL-.:@,"
        .byte 0, "*;", PETSCII_HOME, 0, "=^/"
        .byte "1", PETSCII_ARROW, 0, "2 ", 0, "Q", PETSCII_STOP

        .code

; Reads the matrix only once while no key is down.
; Clobbers: A, X, Y
.proc scan_keyboard
        lda #0                  ; all rows at once
        sta CIA1_PRA
        lda CIA1_PRB
        eor #$FF
        tay
        ora any_before
        beq done
        sty any_before

        ldx #ROWS - 1
        lda #%01111111
read_row:
        sta CIA1_PRA
        tay
settle: lda CIA1_PRB
        cmp CIA1_PRB
        bne settle
        eor #$FF
        sta held,x
        tya
        sec
        ror a
        dex
        bpl read_row

        stx CIA1_PRA            ; no row: a low line now is a joystick that has just moved
        txa
        and CIA1_PRA
        and CIA1_PRB
        cmp #$FF
        bne done
        jsr find_ghost
        bne done

        ldx #ROWS - 1
compare_row:
        lda held_before,x
        eor #$FF
        and held,x
        beq row_done
        jsr queue_row
row_done:
        lda held,x
        sta held_before,x
        dex
        bpl compare_row
        and may_repeat
        beq done
        jmp repeat_key
done:   rts
.endproc

; Three keys on the corners of a rectangle in the matrix close the fourth. Left Shift with both
; cursor keys is a roll from up to left, so its ghost, A, is dropped. Of any other four there is no
; telling which is the ghost.
; Out: Z clear if two rows share two keys, so that the scan must be ignored. Clobbers: A, X, Y
.proc find_ghost
        lda held
        and #CURSOR_KEYS
        cmp #CURSOR_KEYS
        bne compare
        lda held + LEFT_SHIFT_ROW
        bpl compare
        and #<~KEY_A
        sta held + LEFT_SHIFT_ROW
compare:
        ldx #ROWS - 1
next_row:
        lda held,x
        beq row_done
        txa
        tay
other_row:
        lda held,x
        and held - 1,y
        sta new_keys
        dec new_keys
        and new_keys            ; all but the lowest shared key
        bne done
        dey
        bne other_row
row_done:
        dex
        bne next_row
done:   rts
.endproc

; In: X = the row, A = its keys that have just gone down. Clobbers: A, Y
.proc queue_row
        sta new_keys
        cpx #0
        beq set_repeat
        lda #0
set_repeat:
        and #REPEATING_KEYS
        sta may_repeat
        txa
        pha
        asl a
        asl a
        asl a
        tax
next_key:
        lsr new_keys
        bcc skip
        lda matrix,x
        beq skip
        jsr apply_shift
        jsr queue_repeating
skip:   inx
        lda new_keys
        bne next_key
        pla
        tax
        rts
.endproc

; Shift turns the cursor keys round and gives the upper symbols. It does nothing to other keys.
; In and out: A = PETSCII. Clobbers: Y
.proc apply_shift
        tay
        lda held + RIGHT_SHIFT_ROW
        and #RIGHT_SHIFT
        bne shifted
        lda held + LEFT_SHIFT_ROW
        .assert LEFT_SHIFT = $80, error
        bmi shifted
        tya
        rts
shifted:
        tya
        cmp #PETSCII_DOWN
        beq turn_round
        cmp #PETSCII_RIGHT
        beq turn_round
        cmp #'0'
        beq done
        cmp #','
        bcc done
        cmp #'9' + 1
        bcs done
        eor #'1' ^ '!'          ; 1-9 become !-), and , . / become < > ?
done:   rts
turn_round:
        ora #PETSCII_SHIFT
        rts
.endproc
