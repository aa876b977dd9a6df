; Loads a program's packed parts, by the fast loader or else by the KERNAL. A part is a load address,
; its bytes, and a stamp, which shows up one that was cut short or is of another release.
; make-starters.sh lists them in parts-list.inc.

KERNAL_IRQ      = $0314
KERNAL_NMI      = $0318
device          = $BA           ; the one that was used last
MESSAGE_PLACE   = 17 * COLUMNS + 3
STAMP_SIZE      = 2
LONGEST_LIST    = 36            ; what the drive takes after M-E; the message is no longer

.delmacro kernal                ; a starter has the KERNAL in, and nothing to go back to
.macro kernal entry
        jsr entry
.endmacro

.struct Part
        name            .addr
        name_length     .byte
        start           .addr
        stamp_place     .addr
.endstruct

        .segment "BASIC"

.proc load_parts
        set_word KERNAL_IRQ, interrupt
        set_word KERNAL_NMI, interrupt_done
        set_word STOP_VECTOR, stop_after_error
        lda #0
        jsr SETMSG
        ldx device
        cpx #LAST_DRIVE + 1
        bcs no_drive
        cpx #FIRST_DRIVE
        bcs again
no_drive:
        lda #FIRST_DRIVE
        sta device

again:  ldx #LONGEST_LIST
hide:   lda #BLANK
        sta PICTURE + MESSAGE_PLACE,x
        lda file_list,x
        sta NAME_BUFFER,x
        dex
        bpl hide
        .assert file_list_end - 1 - file_list <= LONGEST_LIST, error
        jsr read_keys
        cli
        jsr try_quickly
        bcc loaded
        jsr try_quickly         ; an old drive may misread once
        bcs slowly
loaded: ldx #0
check:  jsr check_part
        bne slowly
        bcc check
        rts

slowly: ldx #0
        stx filled + 1
next:   jsr load_part
        bcs failed
        jsr check_part
        bne failed
        bcc next
        stx KERNAL_ONLY         ; where only the KERNAL works, the modes need not try
        rts

failed: ldx #message_end - message - 1
show:   lda message,x
        sta PICTURE + MESSAGE_PLACE,x
        dex
        bpl show
await_key:
        jsr read_keys
        bpl quit
        .assert KEY_STOP = $80, error
        and #KEY_SPACE
        bne await_key
        sta filled + 1
        beq again
quit:   inc CPU_PORT            ; MAP_ROMS
        jmp (RESET_VECTOR)
.endproc

.proc try_quickly
        set_word LOAD_END, first_part
        lda #>part_end + 1
        jmp fast_load
.endproc

; In: X = the part's index in `parts`, which is kept. Out: C set if it failed. Clobbers: A, Y
.proc load_part
        txa
        pha
        lda parts + Part::start,x
        pha
        lda parts + Part::start + 1,x
        pha
        lda parts + Part::name_length,x
        pha
        ldy parts + Part::name + 1,x
        lda parts + Part::name,x
        tax
        pla
        jsr SETNAM
        ldx device
        ldy #0                  ; to the address that we give
        sty KERNAL_STATUS
        jsr SETLFS
        pla
        tay
        pla
        tax
        lda #0
        inc CPU_PORT            ; MAP_ROMS, for a cartridge's hook
        jsr LOAD
        lda #MAP_KERNAL
        sta CPU_PORT
        jsr choose_bank         ; a cartridge's loader may be careless of it
        cli
        pla
        tax
        rts
.endproc

; In: X = the part's index. Out: Z set if it is whole; X = the next, and C set if there is none.
; Clobbers: A, Y, source
.proc check_part
        lda parts + Part::stamp_place,x
        sta source
        lda parts + Part::stamp_place + 1,x
        sta source + 1
        txa
        clc
        adc #.sizeof(Part)
        tax
        cpx #parts_end - parts
        ldy #0
        lda (source),y
        eor #<STAMP
        bne done
        iny
        lda (source),y
        eor #>STAMP
done:   rts
.endproc

; The Commodore key turns the fast loader off, until the machine is reset.
; Out: A = the row, with a 0 for each key that is down; N follows it
.proc read_keys
        lda #KEY_ROW
        sta CIA1_PRA
        lda CIA1_PRB
        and #KEY_COMMODORE
        bne done
        lda #KEY_COMMODORE
        sta KERNAL_ONLY
done:   lda CIA1_PRB
        rts
.endproc

interrupt:
        move_bar LOADING_CELLS * 256 / PACKED_PAGES
        jsr read_keys
        pla
        tay
        pla
        tax
        pla
interrupt_done:
        rti

mend_byte:                      ; see drive.s; other ROMs use $A4 only while they receive
        lda BUFFERED_BYTE
        sta SENT_BYTE
        rts

        .include "../stop_hook.inc"
KEYS_ARE_WATCHED = 1
        .include "../fast/fast_load.inc"

.macro screen_text text
        .repeat .strlen(text), index
        .if .strat(text, index) >= 'a'
        .byte .strat(text, index) - 'a' + 1
        .else
        .byte .strat(text, index)
        .endif
        .endrepeat
.endmacro

message:
        screen_text "Cannot load. Space:again Stop:quit"
message_end:

.macro part_entry name, start, end
        .addr name
        .byte .sizeof(name)
        .word start, end - STAMP_SIZE
.endmacro

        .include "parts-list.inc"
parts:
.ifdef HAS_BASE
        part_entry shared_name, first_part, own_part
        part_entry own_name, own_part, part_end
.else
        part_entry own_name, first_part, part_end
.endif
parts_end:
