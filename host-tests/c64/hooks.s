; A stand-in for what Commodore's KERNAL does and Open ROMs does not. It lies where a cartridge's
; hooks would, and a test points the vectors at its first two entries.

        .include "c64.inc"
        .include "../../platform/c64/files.inc"

STOP            = $FFE1
NAME            = $BB
NAME_LENGTH     = $B7
TIMED_OUT       = $02
NOT_FOUND       = 4
NOT_PRESENT     = 5
BUS_DATA_OUT    = $20

        .org $DE00
        jmp load

; For CHKIN. Commodore's waits for ever for a drive to start talking.
chkin:  jmp chkin

; For LOAD. After a silence it asks about the STOP key, and tries again.
load:   lda $C3
        sta LOAD_END
        lda $C4
        sta LOAD_END + 1
        lda #0
        sta KERNAL_STATUS
        lda DEVNUM
        jsr LISTEN
        lda #NOT_PRESENT
        bcs fail
        lda #$F0
        jsr SECOND
        ldy #0
name:   lda (NAME),y
        jsr CIOUT
        lda BUFFERED_BYTE
        sta SENT_BYTE
        iny
        cpy NAME_LENGTH
        bne name
        jsr UNLSN
        lda DEVNUM
        jsr TALK
        lda #$60
        jsr TKSA
        jsr receive
        lda #NOT_FOUND
        bcs fail
        jsr receive
again:  lda KERNAL_STATUS
        and #<~TIMED_OUT
        sta KERNAL_STATUS
        jsr STOP
        bne go_on
        lda #0
fail:   sec
        rts
go_on:  jsr receive
        bcs again
        ldy #0
        sta (LOAD_END),y
        inc LOAD_END
        bne stored
        inc LOAD_END + 1
stored: bit KERNAL_STATUS
        bvc again
        jsr UNTLK
        ldx LOAD_END
        ldy LOAD_END + 1
        clc
        rts

; Out: A, or C set after a silence. A pause before a byte marks the last, and two are a silence.
receive:
        sei
ready:  bit CIA2_PRA
        bvc ready
        ldy #2
listen: lda #0
        sta CIA2_PRA
        ldx #24
pause:  bit CIA2_PRA
        bvc bits
        dex
        bne pause
        lda #END_OF_FILE | TIMED_OUT
        dey
        beq silence
        lda #BUS_DATA_OUT
        sta CIA2_PRA
        lda #END_OF_FILE
        sta KERNAL_STATUS
        ldx #12
answer: dex
        bne answer
        beq listen
silence:
        sta KERNAL_STATUS
        cli
        sec
        rts
bits:   ldx #8
high:   lda CIA2_PRA
        asl a
        bpl high
        ror SENT_BYTE
low:    bit CIA2_PRA
        bvs low
        dex
        bne high
        lda #BUS_DATA_OUT
        sta CIA2_PRA
        lda SENT_BYTE
        cli
        clc
        rts
