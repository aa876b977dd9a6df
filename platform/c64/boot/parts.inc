; Loads the two packed parts of a program: the one that it shares, and its own. A part is a load
; address, the packed bytes, and a stamp, which shows up one that was cut short or is of another
; release. make-starters.sh gives their sizes and the stamp, and their names in names.inc.

        .include "../files.inc"

CINT            = $FF81
GETIN           = $FFE4
DEVICE          = $BA           ; the one that was used last
SCREEN_PAGE     = $0288
FIRST_DRIVE     = 8
LAST_DRIVE      = 30
BASIC_BANK      = %00000011     ; in CIA2_PRA
RETURN          = 13
STAMP_SIZE      = 2

.struct Part
        name            .addr
        name_length     .byte
        start           .addr
        stamp_place     .addr
.endstruct

        .segment "PACKED"
packed:
shared_part     = packed
own_part        = shared_part + SHARED_SIZE
packed_end      = own_part + OWN_SIZE
        .assert packed_end <= CHARSET_RAM, lderror, "LOAD would write over the chips"

        .segment "BASIC"
load_parts:
        lda CIA2_PRA            ; after More games, the last program's screen says it already
        and #BASIC_BANK
        beq announced
        ldy #loading - messages
        jsr print
announced:
        ldy #0
next_part:
        sty part_now
        jsr load_part
        bne failed
        lda part_now
        clc
        adc #.sizeof(Part)
        tay
        cpy #parts_end - parts
        bne next_part
        jmp move_up

failed: sei
        lda #>IMAGE_START
        sta SCREEN_PAGE
        jsr IOINIT
        jsr CINT
        lda #0
        sta VIC_SPR_ENA
        cli
        ldy #cannot_load - messages
        jsr print
        ldy part_now
        jsr point_at_name
        ldy #2                  ; after "0:"
        jsr print_from_source
        ldy #put_it_back - messages
        jsr print
await_key:
        jsr GETIN
        tax
        beq await_key
        bne load_parts

; In: Y = part_now. Out: Z set if the part is whole. Clobbers: A, X, Y, source
.proc load_part
        jsr point_at_name
        lda parts + Part::name_length,y
        ldx source
        ldy source + 1
        jsr SETNAM
        ldx DEVICE
        cpx #LAST_DRIVE + 1
        bcs no_drive
        cpx #FIRST_DRIVE
        bcs drive
no_drive:
        ldx #FIRST_DRIVE
drive:  lda #1
        ldy #0                  ; to the address that we give
        jsr SETLFS
        ldy part_now
        ldx parts + Part::start,y
        lda parts + Part::start + 1,y
        tay
        lda #0
        jsr LOAD
        lda #1
        bcs done

        ldx part_now
        lda parts + Part::stamp_place,x
        sta source
        lda parts + Part::stamp_place + 1,x
        sta source + 1
        ldy #0
        lda (source),y
        cmp #<STAMP
        bne done
        iny
        lda (source),y
        cmp #>STAMP
done:   rts
.endproc

; In: Y = part_now. Out: source. Clobbers: A
.proc point_at_name
        lda parts + Part::name,y
        sta source
        lda parts + Part::name + 1,y
        sta source + 1
        rts
.endproc

; In: Y = the message's offset. Clobbers: A, Y, source
print:  set_word source, messages
print_from_source:
        lda (source),y
        beq printed
        jsr CHROUT
        iny
        bne print_from_source
printed:
        rts

messages:
loading:        .byte "LOADING...", RETURN, 0
cannot_load:    .byte RETURN, "CANNOT LOAD ", 0
put_it_back:    .byte RETURN, "PUT IN THE CORRIDOR DISK; PRESS A KEY", RETURN, 0

.macro part_entry name, start, size
        .addr name
        .byte .sizeof(name) - 1
        .word start, start + size - STAMP_SIZE
.endmacro

        .include "names.inc"
parts:  part_entry shared_name, shared_part, SHARED_SIZE
        part_entry own_name, own_part, OWN_SIZE
parts_end:
part_now:
        .byte 0
