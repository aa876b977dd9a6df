; For reader.s: reading a sector off the disk, in time to send it before the fifth after it comes by.
;
; A group is five bytes on the disk, eight codes of five bits, and four bytes when decoded:
;       aaaaabbb bbcccccd ddddeeee efffffgg ggghhhhh
; Half of the codes are picked out as it passes the head. It is spread over four bytes in each of two
; pages, and then decoded into the first.

decoded         = DRIVE_BUFFERS + $300
spare           = DRIVE_BUFFERS + $400
contents        = decoded + 1   ; after the mark
LAST_GROUP      = 256 - 4

code_a          = decoded
raw_1           = decoded + 1
code_e          = decoded + 2
code_h          = decoded + 3
raw_0           = spare
code_d          = spare + 1
raw_3           = spare + 2
raw_4           = spare + 3

HEADER_MARK     = $08
DATA_MARK       = $07
SYNCS_TO_TRY    = 250           ; six turns of the disk
CODE_BITS       = $1F
FIRST_CODE      = 9
LAST_CODE       = 30

        .segment "SECTORS"

; Reads the sector at track and sector, and moves those on by its link. Leaves the reader if there is
; none, or it cannot be read. Out: contents; sum = their checksum. Clobbers: A, X, Y
.proc read_next
        lda blocks_left
        beq fail
        dec blocks_left
        lda sector
        jsr swap_bits
        sta wanted
        lda track
        beq fail
        cmp #LAST_TRACK + 1
        bcs fail
        jsr seek
        lda track
        jsr swap_bits
        sta wanted + 1
        lda #SYNCS_TO_TRY
        sta syncs_left
again:  dec syncs_left
        bne search
fail:   jmp leave

search: ldy #LAST_GROUP
        jsr read_groups
        ldy #LAST_GROUP
        jsr decode_groups
        lda decoded + LAST_GROUP
        cmp #swapped HEADER_MARK
        bne again
        eor sum                 ; a header's checksum, sector and track leave that of the disk's ID
        cmp header_check
        bne again
        lda decoded + LAST_GROUP + 2
        cmp wanted
        bne again
        lda decoded + LAST_GROUP + 3
        cmp wanted + 1
        bne again

        jsr read_groups
        jsr decode_groups
        jsr decode_tail
        bne again
        lda decoded
        cmp #swapped DATA_MARK
        bne again
        ldy #0
        jmp take_place
.endproc

; Waits for a sync mark to pass, and reads the groups from Y to the end of the page, and three bytes
; more into tail. A group passes in 130 cycles on the outer tracks, and takes 119 here.
; Out: Y = 0. Clobbers: A, X
.proc read_groups
        ldx #0
        lda #12                 ; 34 ms
        sta scratch
await_sync:
        lda MECHANISM
        bpl in_sync
        dex
        bne await_sync
        dec scratch
        bne await_sync
none:   jmp leave
in_sync:
        lda HEAD
        clv
        ldx #0
await_end:
        dex
        beq none
        lda MECHANISM
        bpl await_end

.macro next_byte                ; outside a sync mark the bytes keep coming, disk or no disk
        bvc *
        clv
        lda HEAD
.endmacro

group:  next_byte
        sta raw_0,y
        lsr a
        lsr a
        lsr a
        sta code_a,y
        next_byte
        sta raw_1,y
        lsr a
        next_byte
        tax
        ror a
        lsr a
        lsr a
        lsr a
        sta code_d,y
        next_byte
        sta raw_3,y
        asl a
        txa
        rol a
        and #CODE_BITS
        sta code_e,y
        next_byte
        sta raw_4,y
        and #CODE_BITS
        sta code_h,y
        .repeat 4
        iny
        .endrepeat
        bne group

        ldx #<-3
last:   next_byte
        sta tail + 3,x
        inx
        bne last
        rts
.endproc

; In: Y = the index of a track and a sector in contents. Clobbers: A
.proc take_place
        lda contents,y
        jsr swap_bits
        sta track
        lda contents + 1,y
        jsr swap_bits
        sta sector
        rts
.endproc

        .segment "DECODING"

; Decodes the groups from Y to the end of the page, in 163 cycles each.
; Out: sum = the exclusive or of their bytes; Y = 0. Clobbers: A, X
.proc decode_groups
        lda #0
        sta sum
group:  lda raw_1,y             ; b
        asl a
        tax
        lda raw_0,y
        rol a
        cpx #$80
        rol a
        and #CODE_BITS
        tax
        lda low_nibbles,x
        ldx code_a,y
        ora high_nibbles,x
        sta decoded,y

        lda raw_1,y             ; c
        lsr a
        and #CODE_BITS
        tax
        lda high_nibbles,x
        ldx code_d,y
        ora low_nibbles,x
        sta decoded + 1,y

        lda raw_3,y             ; f
        lsr a
        lsr a
        and #CODE_BITS
        tax
        lda low_nibbles,x
        ldx code_e,y
        ora high_nibbles,x
        sta decoded + 2,y

        lda raw_4,y             ; g, with its first two bits last
        lsr a
        lsr a
        lsr a
        eor raw_3,y
        and #%11111100
        eor raw_3,y
        tax
        lda turned_nibbles,x
        ldx code_h,y
        ora low_nibbles,x
        sta decoded + 3,y

        eor decoded,y
        eor decoded + 1,y
        eor decoded + 2,y
        eor sum
        sta sum
        .repeat 4
        iny
        .endrepeat
        bne group
        rts
.endproc

; The sector's last byte and its checksum. Out: sum; Z set if the sector is sound. Clobbers: A, X, Y
.proc decode_tail
        lda tail                ; a
        lsr a
        lsr a
        lsr a
        tax
        .repeat 2               ; b
        asl tail + 1
        rol tail
        .endrepeat
        lda tail
        and #CODE_BITS
        tay
        lda high_nibbles,x
        ora low_nibbles,y
        sta contents + 255
        eor sum
        eor #swapped DATA_MARK
        sta sum
        lda tail + 1            ; c
        lsr a
        lsr a
        lsr a
        tax
        lda tail + 2            ; d
        ror a
        lsr a
        lsr a
        lsr a
        tay
        lda high_nibbles,x
        ora low_nibbles,y
        cmp sum
        rts
.endproc

.define CODES $0A, $0B, $12, $13, $0E, $0F, $16, $17, $09, $19, $1A, $1B, $0D, $1D, $1E, $15

.macro nibble_of code, shift
        .local value
        value .set 0
        .repeat 16, nibble
        .if .mid(2 * nibble, 1, {CODES}) = (code)
        value .set swapped nibble
        .endif
        .endrepeat
        .byte value << shift
.endmacro

low_nibbles     = * - FIRST_CODE
        .repeat LAST_CODE + 1 - FIRST_CODE, index
        nibble_of FIRST_CODE + index, 0
        .endrepeat
high_nibbles    = * - FIRST_CODE
        .repeat LAST_CODE + 1 - FIRST_CODE, index
        nibble_of FIRST_CODE + index, 4
        .endrepeat
turned_nibbles:
        .repeat 32, index
        nibble_of (index & 3) << 3 | index >> 2, 4
        .endrepeat
