; Four bits are five on the disk. A sector is coded in place: it is read into its buffer and then
; OVERFLOW, and written from OVERFLOW and then its buffer.

        .include "drive.inc"

        .export start_raw, decode, decode_byte, encode, encode_byte
        .exportzp raw, plain

        .zeropage
raw:            .res 2
plain:          .res 2
incoming:       .res 1          ; bits, and a 1 after them
outgoing:       .res 1          ; bits, and a 1 before them
scratch:        .res 1
checksum:       .res 1

        .rodata
codes:  .byte $0A, $0B, $12, $13, $0E, $0F, $16, $17, $09, $19, $1A, $1B, $0D, $1D, $1E, $15
nibbles:
        .byte 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 1, 0, 12, 4, 5
        .byte 0, 0, 2, 3, 0, 15, 6, 7, 0, 9, 10, 11, 0, 13, 14, 0

        .code

; In: AX = where the coded bytes are, or will go
.proc start_raw
        sta raw
        stx raw + 1
        lda #$80
        sta incoming
        lda #1
        sta outgoing
        rts
.endproc

; Out: Z set if the checksum is right
.proc decode
        ldy #0
        sty checksum
next:   jsr decode_byte
        sta (plain),y
        eor checksum
        sta checksum
        iny
        bne next
        jsr decode_byte
        cmp checksum
        rts
.endproc

; Out: A. Keeps Y.
.proc decode_byte
        jsr decode_nibble
        asl a
        asl a
        asl a
        asl a
        sta scratch
        jsr decode_nibble
        ora scratch
        rts
.endproc

.proc decode_nibble
        lda #%00001000
next:   asl incoming
        beq refill
shift:  rol a
        bcc next
        tax
        lda nibbles,x
        rts
refill: pha
        ldx #0
        lda (raw,x)
        rol a
        sta incoming
        inc raw
        bne fetched
        lda #<OVERFLOW
        sta raw
        lda #>OVERFLOW
        sta raw + 1
fetched:
        pla
        bne shift
.endproc

.proc encode
        ldy #0
        sty checksum
next:   lda (plain),y
        pha
        eor checksum
        sta checksum
        pla
        jsr encode_byte
        iny
        bne next
        lda checksum
        jsr encode_byte
        tya
        jsr encode_byte
        tya
.endproc

; In: A. Keeps Y.
.proc encode_byte
        pha
        lsr a
        lsr a
        lsr a
        lsr a
        jsr encode_nibble
        pla
        and #$0F
.endproc

.proc encode_nibble
        tax
        lda codes,x
        sec
        rol a
        asl a
        asl a
next:   asl a
        beq done
        rol outgoing
        bcc next
        pha
        lda outgoing
        ldx #0
        sta (raw,x)
        inx
        stx outgoing
        inc raw
        bne stored
        lda plain + 1
        sta raw + 1
stored: pla
        bne next
done:   rts
.endproc
