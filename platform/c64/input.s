; The queue behind input.h. It is the KERNAL's own key buffer, so that whatever types into that
; (an emulator's paste, a cartridge's remote keyboard) types into the game.

        .include "c64.inc"
        .include "input.inc"

        .export _input_poll, queue_repeating, queue_key, repeat_key
        .import stir_seed

KEY_BUFFER      = $0277
KEY_BUFFER_SIZE = 10

        .bss
repeated:       .res 1
repeat_timer:   .res 1

        .rodata
; In the order of their events, from INPUT_UP.
special_keys:
        .byte PETSCII_UP, PETSCII_DOWN, PETSCII_LEFT, PETSCII_RIGHT, PETSCII_RETURN, PETSCII_DELETE
        .byte PETSCII_STOP, PETSCII_HOME, PETSCII_F1, PETSCII_F3, PETSCII_F5, PETSCII_F7
        .assert * - special_keys = INPUT_F7, error

        .code

; Call this each frame that the last queue_repeating key is still held. A repeat waits for an empty
; queue, so the cursor stops as soon as the key is let go.
; Clobbers: A, Y
.proc repeat_key
        dec repeat_timer
        bne done
        lda #REPEAT_PERIOD
        sta repeat_timer
        lda repeated
        ldy KEY_COUNT
        beq queue_key
done:   rts
.endproc

; In: A = PETSCII. Clobbers: Y
queue_repeating:
        sta repeated
        ldy #REPEAT_DELAY
        sty repeat_timer
.proc queue_key
        ldy KEY_COUNT
        cpy #KEY_BUFFER_SIZE
        bcs full
        sta KEY_BUFFER,y
        inc KEY_COUNT
full:   rts
.endproc

; uint8_t input_poll(void);
.proc _input_poll
        lda KEY_COUNT
        beq done
        jsr stir_seed
        sei
        ldy KEY_BUFFER
        ldx #0
close_up:
        lda KEY_BUFFER + 1,x
        sta KEY_BUFFER,x
        inx
        cpx KEY_COUNT
        bcc close_up
        dec KEY_COUNT
        cli

        tya
        cmp #PETSCII_ARROW
        bne look_up
        lda #PETSCII_STOP
look_up:
        ldx #INPUT_F7
next_special:
        cmp special_keys - 1,x
        beq special
        dex
        bne next_special

        cmp #QUEUED_EVENT
        bcs event
        and #<~PETSCII_SHIFT
        cmp #' '
        bcc _input_poll         ; a control code with no meaning here
        cmp #'A'
        bcc done
        cmp #'Z' + 1
        bcs done
        cpy #PETSCII_SHIFT
        bcs done
        ora #'a' - 'A'
        bne done
event:  sbc #QUEUED_EVENT
        tax
special:
        txa
done:   ldx #0
        cmp #0
        rts
.endproc
