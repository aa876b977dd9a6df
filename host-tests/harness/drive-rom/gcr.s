; Four bits are five on the disk. A sector is coded in place: it is read into its buffer and then
; OVERFLOW, and written from OVERFLOW and then its buffer.

        .include "drive.inc"

        .export start_raw, decode, decode_byte, encode, encode_byte
        .exportzp raw, plain

        .zeropage
raw:            .res 2
plain:          .res 2
incoming:       .res 1          ; the last byte fetched
spent:          .res 1          ; how many pairs of its bits, less 4
outgoing:       .res 1          ; bits, and a 1 before them
scratch:        .res 1
checksum:       .res 1

        .rodata
codes:  .byte $0A, $0B, $12, $13, $0E, $0F, $16, $17, $09, $19, $1A, $1B, $0D, $1D, $1E, $15
.macro nibble_table unit
        .byte 0, 0, 0, 0, 0, 0, 0, 0, 0, 8 * unit, 0, unit, 0, 12 * unit, 4 * unit, 5 * unit
        .byte 0, 0, 2 * unit, 3 * unit, 0, 15 * unit, 6 * unit, 7 * unit
        .byte 0, 9 * unit, 10 * unit, 11 * unit, 0, 13 * unit, 14 * unit, 0
.endmacro
nibbles:        nibble_table 1
high_nibbles:   nibble_table 16

        .code

; In: AX = where the coded bytes are, or will go
.proc start_raw
        sta raw
        stx raw + 1
        lda #0
        sta spent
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

.macro fetch
        .local fetched
        ldx #0
        lda (raw,x)
        inc raw
        bne fetched
        ldx #<OVERFLOW
        stx raw
        ldx #>OVERFLOW
        stx raw + 1
fetched:
.endmacro

; Its ten bits lie in two bytes. Out: A. Keeps Y.
.proc decode_byte
        lda spent
        bne have_first
        fetch
        sta incoming
        lda #<-4
        sta spent
have_first:
        fetch
        sta scratch
        ldx incoming
        sta incoming
        txa
        ldx spent
        inc spent
align:  cpx #<-4
        beq aligned
        asl scratch
        rol a
        asl scratch
        rol a
        dex
        bne align
aligned:
        pha
        asl scratch
        rol a
        asl scratch
        rol a
        and #$1F
        tax
        lda nibbles,x
        sta scratch
        pla
        lsr a
        lsr a
        lsr a
        tax
        lda high_nibbles,x
        ora scratch
        rts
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
